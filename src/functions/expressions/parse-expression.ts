// From loosest to tightest: or, and, not, comparisons, + and -, * and /, a sign, ^. Text is parsed, never run as code.
import { folded, trimmed } from "../../cells/content";
import { namesMatching } from "../../cells/names";
import { listed, shown } from "../../cells/wording";
import {
  columnsIn,
  isCondition,
  powerOf,
  speltLabel,
  speltName,
  TRANSFORMS,
  type Comparator,
  type Expression,
  type NamedExpression,
  type Operator,
} from "./formula";
import { columnExpression, columnNamed, nameTypedAt } from "./names";
import { Tokens, type Token } from "./tokens";

const COMPARATORS: Comparator[] = ["=", "<>", "<", "<=", ">", ">="];
const ARITHMETIC: Operator[] = ["+", "-", "*", "/", "^"];
/** The words that can follow a whole expression. */
const JOINING_WORDS = ["and", "or", "as", "where"];
const SPACES_ADVICE = " Put a name that holds spaces in [brackets].";

/**
 * Calls that a caller adds to the language. Each stands for a value that the caller supplies, so `parse` usually
 * records the call and gives a "column" whose index is that of the record.
 */
export interface OwnCalls {
  /** The calls' names, in lower case. */
  names: readonly string[];
  /** Parses what stands between the parentheses, with another `ExpressionParser` on the same tokens. */
  parse(name: string): Expression;
  /** Refuses a column that stands outside every call, where that has no meaning. */
  refuseColumn?(token: Token, index: number): never;
}

/** Whether an expression has an operator at its top, and so needs parentheses within another. */
function isCompound({ kind }: Expression): boolean {
  return ["operation", "comparison", "logic", "not"].includes(kind);
}

/** Parses conditions and new columns, and in model text the response and whatever stands inside I() or log(). */
export class ExpressionParser {
  constructor(
    private readonly tokens: Tokens,
    private readonly names: readonly string[],
    private readonly own?: OwnCalls,
  ) {}

  /** The whole text, as expressions parted by commas. Each may end in `as name`. */
  list(): NamedExpression[] {
    const { tokens } = this;
    const items: NamedExpression[] = [];
    do {
      const start = tokens.peek();
      const expression = this.variable();
      items.push({
        expression,
        text: tokens.textFrom(start),
        name: tokens.takeWord("as") ? this.newName() : undefined,
      });
    } while (tokens.take(","));
    if (tokens.peek().kind !== "end") tokens.unexpected("a comma", SPACES_ADVICE);
    return items;
  }

  /** An expression that is true or false on each row. */
  condition(): Expression {
    return this.variable(() => this.truthFrom(() => this.expression()));
  }

  /** What `parse` gives, which has to depend on a column. */
  variable(parse = (): Expression => this.expression()): Expression {
    const start = this.tokens.peek();
    const expression = parse();
    if (columnsIn(expression).length > 0) return expression;
    const meant = nameTypedAt(start, this.tokens, this.names);
    const fault = isCondition(expression) ? "names no column" : "is a number, not a column";
    const name = speltName(meant ?? (start.kind === "number" ? start.text : expression.label));
    this.tokens.fail(start, `${expression.label} ${fault}. Write ${name} for a column of that name.`);
  }

  /** Any expression. It ends at the first token that cannot continue it, such as a comma or the word `where`. */
  expression(): Expression {
    return this.joined("or", () => this.joined("and", () => this.negation()));
  }

  /** A name, a number, a call or a parenthesis, with any power of it. */
  power(): Expression {
    const base = this.atom();
    if (!this.tokens.take("^")) return base;
    const exponent = this.tokens.nested(() => this.signed());
    this.tokens.countOperation();
    return exponent.kind === "number" ? powerOf(base, exponent.value) : this.operation(base, "^", exponent);
  }

  private newName(): string {
    const { kind, text } = this.tokens.peek();
    if (kind === "symbol" || trimmed(text) === "") this.tokens.unexpected("a name after as");
    return trimmed(this.tokens.next().text);
  }

  private isColumn({ text }: Token): boolean {
    return namesMatching(this.names, text).length > 0;
  }

  /** Refuses what cannot be true or false. A column or an if() is checked later, by its values. */
  private checkTruth(expression: Expression, start: Token): Expression {
    if (!["number", "text", "operation", "transform"].includes(expression.kind)) return expression;
    this.tokens.fail(
      start,
      `${expression.label} is not true or false. Write each comparison in full, as in x = 1 or x = 2.`,
    );
  }

  private truthFrom(parse: () => Expression): Expression {
    const start = this.tokens.peek();
    return this.checkTruth(start.asLabel !== undefined && this.isLoneLabel() ? this.text() : parse(), start);
  }

  /** Whether quoted text that names no column is all there is, as the 'b' of g = 'a' or 'b'. */
  private isLoneLabel(): boolean {
    return (
      !this.isColumn(this.tokens.peek()) && ![...COMPARATORS, ...ARITHMETIC].some((sign) => this.tokens.sees(sign, 1))
    );
  }

  private joined(operator: "and" | "or", operand: () => Expression): Expression {
    const start = this.tokens.peek();
    let left = operand();
    while (this.tokens.takeWord(operator)) {
      this.tokens.countOperation();
      this.checkTruth(left, start);
      const right = this.truthFrom(operand);
      left = { kind: "logic", label: `${left.label} ${operator} ${right.label}`, operator, left, right };
    }
    return left;
  }

  /** Where a column is called "not", the word is a keyword only before something that could not follow a name. */
  private seesNot(): boolean {
    const { tokens } = this;
    if (!tokens.seesWord("not")) return false;
    if (tokens.sees("(", 1) || !this.isColumn(tokens.peek())) return true;
    return !["symbol", "end"].includes(tokens.peek(1).kind) && !JOINING_WORDS.some((word) => tokens.seesWord(word, 1));
  }

  private negation(): Expression {
    if (!this.seesNot()) return this.comparison();
    this.tokens.next();
    this.tokens.countOperation();
    const argument = this.tokens.nested(() => this.truthFrom(() => this.negation()));
    return { kind: "not", label: `not ${argument.label}`, argument };
  }

  private comparison(): Expression {
    const { tokens } = this;
    const left = this.seesLabelFirst() ? this.text() : this.sum();
    const operator = tokens.take(...COMPARATORS);
    if (!operator) return left;
    tokens.countOperation();
    const isOrder = operator !== "=" && operator !== "<>";
    const right = isOrder && this.isColumn(tokens.peek()) ? this.sum() : this.labelOr(() => this.sum());
    const label = `${left.label} ${operator} ${right.label}`;
    if (COMPARATORS.some((sign) => tokens.sees(sign))) {
      tokens.fail(tokens.peek(), "comparisons cannot be chained. Join them with and, as in 1 < x and x < 5.");
    }
    return { kind: "comparison", label, operator, left, right };
  }

  /** Quoted text before = is a label if a name follows, as in 'Gentoo' = species. Elsewhere it names a column. */
  private seesLabelFirst(): boolean {
    const { tokens } = this;
    if (tokens.peek().asLabel === undefined || !(tokens.sees("=", 1) || tokens.sees("<>", 1))) return false;
    const after = tokens.peek(2);
    return after.kind !== "number" && after.asLabel === undefined && this.isColumn(after);
  }

  private text(): Expression {
    const { asLabel = "" } = this.tokens.next();
    return { kind: "text", label: speltLabel(asLabel), text: asLabel };
  }

  /** A label, if quoted text stands here outside arithmetic. Otherwise what `parse` gives. */
  private labelOr(parse: () => Expression, signs: string[] = ARITHMETIC): Expression {
    const { tokens } = this;
    const token = tokens.peek();
    if (signs.some((sign) => tokens.sees(sign, 1))) return parse();
    if (token.asLabel !== undefined) return this.text();
    const isBareWord =
      token.kind === "word" && !tokens.sees("(", 1) && !["true", "false", "not"].includes(folded(token.text));
    if (isBareWord) columnNamed(token, tokens, this.names, ` Put a label in single quotes: ${speltLabel(token.text)}.`);
    return parse();
  }

  private sum(): Expression {
    return this.chain(["+", "-"], () => this.chain(["*", "/"], () => this.signed()));
  }

  private operation(left: Expression, operator: Operator, right: Expression): Expression {
    this.tokens.countOperation();
    const label = [left.label, operator, right.label].join(operator === "/" || operator === "^" ? "" : " ");
    return { kind: "operation", label, operator, left, right };
  }

  private chain(operators: Operator[], operand: () => Expression): Expression {
    let left = operand();
    for (let operator; (operator = this.tokens.take(...operators));) left = this.operation(left, operator, operand());
    return left;
  }

  private signed(): Expression {
    if (!this.tokens.take("-")) return this.power();
    const operand = this.tokens.nested(() => this.signed());
    const label = `-${operand.label}`;
    if (operand.kind === "number") return { kind: "number", label, value: -operand.value };
    return { ...this.operation({ kind: "number", label: "0", value: 0 }, "-", operand), label };
  }

  private enclosed(parse = (): Expression => this.expression()): Expression {
    this.tokens.expect("(");
    const inner = this.tokens.nested(parse);
    this.tokens.expect(")");
    return inner;
  }

  private atom(): Expression {
    const { tokens, names } = this;
    if (tokens.sees("(")) {
      const inner = this.enclosed();
      return isCompound(inner) ? { ...inner, label: `(${inner.label})` } : inner;
    }
    if (["symbol", "end"].includes(tokens.peek().kind)) tokens.unexpected("a column's name");
    const token = tokens.next();
    if (token.kind === "number") return { kind: "number", label: token.text, value: Number(token.text) };
    if (token.kind === "word" && tokens.sees("(")) return this.call(token);
    const word = token.kind === "word" ? folded(token.text) : "";
    if ((word === "true" || word === "false") && !this.isColumn(token))
      return { kind: "truth", label: word.toUpperCase(), value: word === "true" ? 1 : 0 };
    const index = columnNamed(token, tokens, names);
    if (token.kind === "word" && tokens.noun !== "model") this.refuseLongerName(token);
    this.own?.refuseColumn?.(token, index);
    return columnExpression(names, index);
  }

  /** Refuses arithmetic that spells another column's name, as Q1-2 does beside Q1. */
  private refuseLongerName(token: Token): void {
    const { tokens, names } = this;
    if (!ARITHMETIC.some((sign) => tokens.sees(sign))) return;
    const longer = nameTypedAt(token, tokens, names);
    if (longer === undefined || longer.length <= token.text.length) return;
    tokens.fail(token, `write ${speltName(longer)} for the column of that name, or [${token.text}] to calculate.`);
  }

  private choice(): Expression {
    const condition = this.truthFrom(() => this.expression());
    const [left, right] = [0, 1].map(() => {
      this.tokens.expect(",", " Write if(condition, value if true, value if false).");
      return this.labelOr(() => this.expression(), [...ARITHMETIC, ...COMPARATORS]);
    });
    return { kind: "choice", label: `if(${condition.label}, ${left.label}, ${right.label})`, condition, left, right };
  }

  private call(token: Token): Expression {
    const { tokens, own } = this;
    const name = folded(token.text);
    if (name === "i") {
      const inner = this.enclosed();
      const isPower = inner.kind === "operation" && inner.operator === "^" && inner.right.kind === "number";
      return isCompound(inner) && !isPower ? { ...inner, label: `I(${inner.label})` } : inner;
    }
    tokens.countOperation();
    if (own?.names.includes(name)) return this.enclosed(() => own.parse(name));
    if (name === "if") return this.enclosed(() => this.choice());
    const transform = TRANSFORMS.find((known) => known === name) ?? this.refuseCall(token);
    const argument = this.enclosed();
    return { kind: "transform", label: `${transform}(${argument.label})`, transform, argument };
  }

  private refuseCall(token: Token): never {
    const { tokens, own } = this;
    const name = folded(token.text);
    if (name === "and" || name === "or") tokens.fail(token, `write ${name} between conditions: a > 1 ${name} b > 2.`);
    const known = [...(own?.names ?? []), ...TRANSFORMS, "if"];
    const choices =
      tokens.noun === "model" ? `${known.join(", ")} and I, and as terms poly and factor` : listed(known, "and");
    return tokens.fail(
      token,
      `${shown(token.text)} is no function here. There are ${choices}. Put a name that holds parentheses in [brackets].`,
    );
  }
}

/** Parses text that is one condition and nothing more. */
export function parseCondition(text: string, names: readonly string[]): Expression {
  const tokens = new Tokens(text, "condition");
  const condition = new ExpressionParser(tokens, names).condition();
  if (tokens.peek().kind !== "end") tokens.unexpected('"and" or "or"', SPACES_ADVICE);
  return condition;
}
