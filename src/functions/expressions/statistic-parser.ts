// Statistic text is arithmetic on summaries, such as mean(a where b > 0) / mean(a) as ratio. It is never run as code.
import { spaced } from "../../cells/content";
import { uniqueNames } from "../../cells/names";
import { shown } from "../../cells/wording";
import { InputError } from "../../core/input-error";
import { partsOf, speltName, type Expression, type Formula } from "./formula";
import { ExpressionParser } from "./parse-expression";
import { parseInnerModel } from "./parse-model";
import { checkCalls, SUMMARY_ARGUMENTS, SUMMARY_NAMES, type SummaryName } from "./statistic-calls";
import { Tokens } from "./tokens";

/** What messages call the text. */
export const STATISTIC_NOUN = "statistic";

type Arguments =
  | { name: "mean" | "median" | "sd" | "variance" | "iqr" | "sum" | "cov" | "cor" | "slope"; values: Expression[] }
  | { name: "quantile"; values: Expression[]; probability: number }
  | { name: "r2"; formula: Formula }
  | { name: "coef"; formula: Formula; term: string };

/** One call of a summary. `label` is the call as it was typed. */
export type SummaryCall = Arguments & { label: string; condition?: Expression };

export interface ParsedStatistics {
  calls: SummaryCall[];
  /** Arithmetic alone, in which a "column" stands for the call with that index. */
  statistics: Expression[];
  /** Each statistic's name or else its text. No two are alike. */
  labels: string[];
}

class CallParser {
  private readonly rows: ExpressionParser;

  constructor(
    private readonly tokens: Tokens,
    private readonly names: readonly string[],
    private readonly aside?: number[],
  ) {
    this.rows = new ExpressionParser(tokens, names);
  }

  /** What stands between a summary's parentheses. */
  call(name: SummaryName): SummaryCall {
    const { tokens } = this;
    const start = tokens.peek();
    const given = this.arguments(name);
    const condition = tokens.takeWord("where") ? this.rows.condition() : undefined;
    if (!tokens.sees(")")) {
      const isName = ["word", "number"].includes(tokens.peek().kind);
      tokens.unexpected('")"', isName ? " Put a name that holds spaces in [brackets]." : this.usage(name));
    }
    return { ...given, condition, label: `${name}(${spaced(tokens.textFrom(start))})` };
  }

  private usage(name: SummaryName): string {
    const given = SUMMARY_ARGUMENTS[name];
    return ` Write ${name}(${given}), or ${name}(${given} where g = 'a').`;
  }

  private arguments(name: SummaryName): Arguments {
    const afterComma = <Value>(parse: () => Value): Value => {
      this.tokens.expect(",", this.usage(name));
      return parse();
    };
    if (name === "r2") return { name, formula: this.model(name) };
    if (name === "coef") return { name, formula: this.model(name), term: afterComma(() => this.term()) };
    const values = [this.rows.variable()];
    if (name === "quantile") return { name, values, probability: afterComma(() => this.probability()) };
    if (name === "cov" || name === "cor" || name === "slope") values.push(afterComma(() => this.rows.variable()));
    return { name, values };
  }

  private model(name: SummaryName): Formula {
    const { tokens } = this;
    if (tokens.sees(",", 1) || tokens.sees(")", 1)) {
      tokens.next();
      tokens.unexpected('"~"', this.usage(name));
    }
    return parseInnerModel(tokens, this.names, this.aside);
  }

  private probability(): number {
    const { tokens } = this;
    const { kind, text } = tokens.peek();
    const value = kind === "number" ? Number(text) : NaN;
    // The bootstrap does not work for a minimum or a maximum.
    if (!(value > 0 && value < 1)) tokens.unexpected("a number above 0 and below 1, such as 0.9,");
    tokens.next();
    return value;
  }

  /** A coefficient's label, such as a:b or sex: male, in quotes or as it stands. */
  private term(): string {
    const { tokens } = this;
    const start = tokens.peek();
    const seesEnd = (): boolean => tokens.sees(")") || tokens.sees(",");
    if (seesEnd() || start.kind === "end") tokens.unexpected("a term's name", this.usage("coef"));
    let [depth, count] = [0, 0];
    do {
      depth += Number(tokens.sees("(")) - Number(tokens.sees(")"));
      tokens.next();
      count++;
    } while (tokens.peek().kind !== "end" && (depth > 0 || !(seesEnd() || tokens.seesWord("where"))));
    return count === 1 ? (start.asLabel ?? start.text) : tokens.textFrom(start);
  }
}

function checkArithmetic(expression: Expression): void {
  if (!["column", "number", "operation", "transform"].includes(expression.kind)) {
    throw new InputError(
      "Join summaries with + - * / ^, log, sqrt and exp, and put conditions inside them, as in mean(a > b). " +
        `${shown(expression.label)} is no such arithmetic.`,
    );
  }
  partsOf(expression).forEach(checkArithmetic);
}

/** Parses statistic text against a table's column names. "." in a model passes over the columns `aside`. */
export function parseStatistics(text: string, names: readonly string[], aside?: number[]): ParsedStatistics {
  const tokens = new Tokens(text, STATISTIC_NOUN);
  checkCalls(tokens);
  const parser = new CallParser(tokens, names, aside);
  const calls: SummaryCall[] = [];
  const items = new ExpressionParser(tokens, names, {
    names: SUMMARY_NAMES,
    parse(name) {
      const call = parser.call(name as SummaryName);
      return { kind: "column", label: call.label, index: calls.push(call) - 1 };
    },
    refuseColumn: (token, index) =>
      tokens.fail(
        token,
        `write a summary, such as mean(${speltName(names[index])}). A column has a value in each row.`,
      ),
  }).list();
  const statistics = items.map(({ expression }) => expression);
  statistics.forEach(checkArithmetic);
  return { calls, statistics, labels: uniqueNames(items.map((item) => spaced(item.name ?? item.text))) };
}
