// The summaries that statistic text may call, and what to write for the calls that it may not.
import { folded } from "../../cells/content";
import type { Token, Tokens } from "./tokens";

/** Each summary's arguments, as a message shows them. */
export const SUMMARY_ARGUMENTS = {
  mean: "x",
  median: "x",
  sd: "x",
  variance: "x",
  iqr: "x",
  sum: "x",
  quantile: "x, 0.9",
  cov: "x, y",
  cor: "x, y",
  slope: "y, x",
  r2: "y ~ a + b",
  coef: "y ~ a + b, a",
};
export type SummaryName = keyof typeof SUMMARY_ARGUMENTS;
export const SUMMARY_NAMES = Object.keys(SUMMARY_ARGUMENTS) as SummaryName[];

/** Other names, mostly Excel's, and what to write for them. */
const OTHER_NAMES: [names: string, instead: string][] = [
  ["average avg", "mean(x)"],
  ["averageif averageifs", "mean(x where g = 'a')"],
  ["sumif sumifs", "sum(x where g = 'a')"],
  ["count countif countifs", "sum(x > 0), which counts the rows where it is true,"],
  ["proportion prop", "mean(g = 'a')"],
  ["stdev stdev.s std", "sd(x)"],
  ["var var.s", "variance(x)"],
  ["percentile percentile.inc quartile quartile.inc", "quantile(x, 0.25)"],
  ["covar covariance covariance.s", "cov(x, y)"],
  ["correl pearson corr correlation", "cor(x, y)"],
  ["rsq", "r2(y ~ x)"],
  ["intercept", "coef(y ~ x, intercept)"],
  ["lm linest", "coef(y ~ a + b, a)"],
  ["ln", "log(x)"],
  ["abs", "sqrt(x^2)"],
];

function refuseOtherName(token: Token, tokens: Tokens, isInSummary: boolean): void {
  const name = folded(token.text);
  if (name === "min" || name === "max") {
    const [sign, probability, noun] = name === "min" ? ["<", 0.1, "minimum"] : [">", 0.9, "maximum"];
    tokens.fail(
      token,
      isInSummary
        ? `write if(a ${sign} b, a, b) for the ${noun} of two values in a row.`
        : `write a quantile, such as quantile(x, ${probability}). The bootstrap does not work for a ${noun}.`,
    );
  }
  const other = OTHER_NAMES.find(([names]) => names.split(" ").includes(name));
  if (other) tokens.fail(token, `write ${other[1]} in place of ${token.text}().`);
}

/** Refuses a summary inside another, a where outside any, and calls by other names. It leaves the cursor in place. */
export function checkCalls(tokens: Tokens): void {
  /** For each open parenthesis, whether a summary opened it. */
  const open: boolean[] = [];
  let opensSummary = false;
  for (let ahead = 0; tokens.peek(ahead).kind !== "end"; ahead++) {
    const token = tokens.peek(ahead);
    if (tokens.sees("(", ahead)) open.push(opensSummary);
    if (tokens.sees(")", ahead)) open.pop();
    if (tokens.sees(")", ahead) && tokens.seesWord("where", ahead + 1) && !open.includes(true)) {
      tokens.fail(tokens.peek(ahead + 1), "put where inside a summary's parentheses, as in mean(x where g = 'a').");
    }
    const isCall = token.kind === "word" && tokens.sees("(", ahead + 1);
    if (isCall) refuseOtherName(token, tokens, open.includes(true));
    opensSummary = isCall && SUMMARY_NAMES.some((name) => tokens.seesWord(name, ahead));
    if (opensSummary && open.includes(true)) {
      tokens.fail(token, "a summary cannot stand inside another. Write them side by side, as in mean(a) / mean(b).");
    }
  }
}

/**
 * Whether a cell is statistic text, right or wrong: it has a call, and no ~ outside parentheses, as model text has.
 * Names in brackets or quotes are passed over.
 */
export function isStatisticText(cell: unknown): cell is string {
  if (typeof cell !== "string") return false;
  const bare = cell.replace(/\[(?:[^\]]|\]\])*\]?|`[^`]*`|'[^']*'|"[^"]*"/g, "?");
  const [start, ...afterTilde] = bare.split("~");
  const isOpen = start.split("(").length > start.split(")").length;
  return /[\p{L}\d]\s*\(/u.test(start) && (afterTilde.length === 0 || isOpen);
}
