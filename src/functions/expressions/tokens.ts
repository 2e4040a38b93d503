import { folded } from "../../cells/content";
import { grouped, shown } from "../../cells/wording";
import { InputError } from "../../core/input-error";
import { NAME_PATTERN } from "./formula";

/** The longest text: Excel's limit on the length of a formula. */
const MAX_LENGTH = 8192;
const MAX_DEPTH = 20;
/** The most operations in one text. Each costs a pass over the rows. */
const MAX_OPERATIONS = 200;
const CONTEXT = 20;

export interface Token {
  /** A word may name a function or a column; a quoted name is never a function. */
  kind: "word" | "quoted" | "number" | "symbol" | "end";
  text: string;
  at: number;
  /** For text in quotation marks, the label that it is wherever it does not name a column. */
  asLabel?: string;
}

/** Other spellings of the comparisons. */
const SYNONYMS: Record<string, string> = { "==": "=", "!=": "<>", "≠": "<>", "≤": "<=", "≥": ">=" };
/** The words for what other languages write as a sign. */
const WORDS_FOR: Record<string, string> = { "&": "and", "|": "or", "!": "not" };

const TOKEN = new RegExp(
  [
    `(?<word>${NAME_PATTERN.source})`,
    String.raw`(?<number>(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)`,
    String.raw`\[(?<bracketed>(?:[^\]]|\]\])*)\]`,
    String.raw`\x60(?<ticked>.*?)\x60`,
    String.raw`'(?:[^']|'')*'|"(?:[^"]|"")*"|‘.*?’(?!\p{L})|“.*?”`,
    String.raw`(?<symbol><>|[<>=!]=|[~+\-*/:^().,=<>≠≤≥])`,
    String.raw`(?<other>\S)`,
  ].join("|"),
  "gu",
);

/** Text as tokens, with a cursor and errors that point at a place in it. */
export class Tokens {
  private readonly tokens: Token[];
  private position = 0;
  private depth = 0;
  private operations = 0;

  /** `noun` is what messages call the text: "model", "condition", "columns". */
  constructor(
    readonly source: string,
    readonly noun = "model",
  ) {
    if (source.length > MAX_LENGTH) {
      const remedy = noun === "model" ? 'Use "." for all other columns.' : "Do the work in steps.";
      throw new InputError(`The ${noun} text is longer than the limit of ${grouped(MAX_LENGTH)} characters. ${remedy}`);
    }
    this.tokens = Array.from(source.replaceAll("−", "-").matchAll(TOKEN), (match) => this.tokenOf(match));
    this.tokens.push({ kind: "end", text: "", at: source.length });
  }

  private tokenOf({ 0: whole, groups = {}, index: at }: RegExpExecArray): Token {
    const { word, number, bracketed, ticked, symbol, other } = groups;
    if (other) {
      const instead = other in WORDS_FOR && this.noun !== "model" ? ` Write the word ${WORDS_FOR[other]}.` : "";
      const remedy = "[`\"'‘“".includes(other)
        ? "is never closed."
        : `has no meaning here.${instead} Put a name that holds it in [brackets].`;
      this.fail({ at }, `${shown(other)} ${remedy}`);
    }
    if (symbol) return { kind: "symbol", text: SYNONYMS[symbol] ?? symbol, at };
    if (word ?? number) return { kind: word ? "word" : "number", text: whole, at };
    // Within brackets or quotes, a typographic minus stays as it was typed.
    const inner = this.source.slice(at + 1, at + whole.length - 1);
    if (ticked !== undefined) return { kind: "quoted", text: inner, at };
    if (bracketed !== undefined) return { kind: "quoted", text: inner.replaceAll("]]", "]"), at };
    const unquoted = (text: string): string => text.slice(1, -1).replaceAll(text[0] + text[0], text[0]);
    return { kind: "quoted", text: unquoted(whole), at, asLabel: unquoted(this.source.slice(at, at + whole.length)) };
  }

  peek(ahead = 0): Token {
    return this.tokens[Math.min(this.position + ahead, this.tokens.length - 1)];
  }

  next(): Token {
    const token = this.peek();
    this.position++;
    return token;
  }

  sees(symbol: string, ahead = 0): boolean {
    return this.peek(ahead).kind === "symbol" && this.peek(ahead).text === symbol;
  }

  /** Moves past the next token if it is one of these symbols, and gives it. */
  take<Mark extends string>(...symbols: Mark[]): Mark | undefined {
    const found = symbols.find((symbol) => this.sees(symbol));
    if (found) this.position++;
    return found;
  }

  seesWord(word: string, ahead = 0): boolean {
    return this.peek(ahead).kind === "word" && folded(this.peek(ahead).text) === word;
  }

  /** Moves past a keyword. Call it only where a name could not stand. */
  takeWord(word: string): boolean {
    const found = this.seesWord(word);
    if (found) this.position++;
    return found;
  }

  /** The text from a token up to the cursor, as it was typed. */
  textFrom({ at }: Token): string {
    return this.source.slice(at, this.peek().at).trim();
  }

  /** Counts an operation, and refuses text that has too many. */
  countOperation(): void {
    if (++this.operations > MAX_OPERATIONS)
      this.fail(this.peek(), `it has more than ${MAX_OPERATIONS} operations. Compute some in columns of their own.`);
  }

  expect(symbol: string, advice = ""): void {
    if (!this.take(symbol)) this.unexpected(`"${symbol}"`, advice);
  }

  /** Runs `parse` one level of nesting deeper, and refuses text that is nested too deep. */
  nested<Result>(parse: () => Result): Result {
    if (++this.depth > MAX_DEPTH)
      this.fail(this.peek(), `it is nested more than ${MAX_DEPTH} deep. Compute a part in a column of its own.`);
    const result = parse();
    this.depth--;
    return result;
  }

  unexpected(wanted: string, advice = ""): never {
    const token = this.peek();
    this.fail(
      token,
      `expected ${wanted} but ${token.kind === "end" ? "the text ends" : `found ${shown(token.text)}`}.${advice}`,
    );
  }

  fail({ at }: { at: number }, fault: string): never {
    const before = `${at > CONTEXT ? "…" : ""}${this.source.slice(Math.max(0, at - CONTEXT), at)}`;
    const after = `${this.source.slice(at, at + CONTEXT)}${at + CONTEXT < this.source.length ? "…" : ""}`;
    throw new InputError(`In the ${this.noun} at character ${at + 1} ("${before}▶${after}"): ${fault}`);
  }
}
