import { ExpressionParser } from "../../../src/functions/expressions/parse-expression";
import { parseInnerModel } from "../../../src/functions/expressions/parse-model";
import { Tokens } from "../../../src/functions/expressions/tokens";

const names = ["y", "a", "g", "where"];

function parsed(text) {
  const tokens = new Tokens(text, "statistic");
  const rows = new ExpressionParser(tokens, names);
  const calls: (string | undefined)[][] = [];
  const items = new ExpressionParser(tokens, names, {
    names: ["mean", "r2"],
    parse(name) {
      const argument = name === "r2" ? parseInnerModel(tokens, names).text : rows.variable().label;
      const condition = tokens.takeWord("where") ? rows.condition().label : undefined;
      return { kind: "column", label: `${name}(${argument})`, index: calls.push([argument, condition]) - 1 };
    },
    refuseColumn: (token) => tokens.fail(token, "write mean()."),
  }).list();
  return { calls, items: items.map(({ expression, name, text }) => [expression.label, name, text]) };
}

test("a caller's own calls take part in arithmetic, and parse their own arguments", () => {
  expect(parsed("MEAN(where where g=='x')/mean(a) as ratio, r2(y ~ a + g where not a>1)")).toEqual({
    calls: [
      ["where", "g = 'x'"],
      ["a", undefined],
      ["y ~ a + g", "not a > 1"],
    ],
    items: [
      ["mean(where)/mean(a)", "ratio", "MEAN(where where g=='x')/mean(a)"],
      ["r2(y ~ a + g)", undefined, "r2(y ~ a + g where not a>1)"],
    ],
  });
});

test.each([
  ["mean(a) / a", /In the statistic at character 11.*write mean/],
  ["average(a)", /There are mean, r2, log, sqrt, exp and if\./],
  [`mean(a${"+a".repeat(150)}) + mean(a${"+a".repeat(150)})`, /more than 200 operations/],
])("%# is refused", (text, message) => {
  expect(() => parsed(text)).toThrow(message);
});
