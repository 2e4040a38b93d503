import fc from "fast-check";
import { completeRows } from "../../../src/cells/reading/complete-rows";
import { InputError } from "../../../src/core/input-error";
import { fastSummaries } from "../../../src/core/resampling/bootstrap/fast/summaries";
import { summariesStatistic, tableOfSummaries } from "../../../src/core/resampling/bootstrap/summaries";
import { prepareSummaries } from "../../../src/core/resampling/bootstrap/summaries-prepared";
import { acceleration } from "../../../src/core/resampling/intervals/bca";
import { isStatisticText } from "../../../src/functions/expressions/statistic-calls";
import { checkDefined, readStatisticText } from "../../../src/functions/bootstrap/statistic-text";
import { sampleTable } from "../../../src/functions/tables/sample-data";
import { answer, expectClose, filled, notesOf } from "../../support/grids";

const NAMES = ["species", "island", "bill", "depth", "flipper", "mass", "sex", "year"];
const penguins = [NAMES, ...sampleTable("penguins").slice(1)];

const small = [
  ["a", "b", "g", "flat", "body mass", "where"],
  ...[3, 1, 4, 1.5, 9, 2, 6, 5, 3.5, 8, 9.5, 7].map((a, i) => [
    a,
    [2, -7, 1, 8, -2, -8, 1, 3, -4, 5, 9, -8][i],
    i === 4 ? "rare" : ["u", "v"][i % 2],
    5,
    (7 * i) % 11,
    (5 * i) % 7,
  ]),
];

function read(range, text) {
  const { table, variables, on } = readStatisticText(range, text);
  const sample = completeRows(table, variables, 2);
  const { terms, statistic, notes } = on(sample);
  const prepared = prepareSummaries(statistic);
  checkDefined(prepared);
  const estimates = summariesStatistic(prepared)(tableOfSummaries(prepared)).map(({ estimate }) => estimate);
  return { n: sample.n, terms, notes, prepared, estimates };
}

// Reference: R, by the expression above each row on the complete rows, and BCa's a from leaving out each row in turn.
test.each([
  // mean(mass[sex == "male"]) / mean(mass)
  ["mean(mass where sex = 'male') / mean(mass)", 333, 1.08049034328746, -0.0001404005808],
  // mean(mass > 4000)
  ["mean(mass > 4000)", 342, 0.502923976608187, -0.0001054088337],
  // exp(mean(log(mass)))
  ["exp(mean(log(mass)))", 342, 4127.78747706514, 0.001523098388],
  // mean(log(mass[mass > 4000] - 4000))
  ["mean(log(mass - 4000) where mass > 4000)", 342, 6.45617479595774, -0.01315828647],
  // median(bill) / sd(bill)
  ["median(bill) / sd(bill)", 342, 8.14164638351732, -0.008881986351],
  // -sqrt(var(depth[year != 2008])) + IQR(bill)^2
  ["-sqrt(variance(depth where year <> 2008)) + iqr(bill)^2", 342, 84.0578883317333, 0.01032520894],
  // sum(mass[island == "Dream" | flipper > 220]) / 1000
  ["sum(mass where island = 'Dream' or flipper > 220) / 1000", 342, 654.575, 0.003449291204],
  // quantile(bill[species == "Gentoo"], 0.9)
  ["quantile(bill, 0.9 where species = 'gentoo')", 342, 50.8, 0.04176037645],
  // cov(bill, depth)
  ["cov(bill, depth)", 342, -2.53423393527808, 0.007752825665],
  // cor(bill[species == "Adelie"], depth[species == "Adelie"]) - cor(bill, depth)
  ["cor(bill, depth where species = 'Adelie') - cor(bill, depth)", 342, 0.626544562191409, -0.0006447722209],
  // coef(lm(mass ~ log(flipper)))[2]
  ["slope(mass, log(flipper))", 342, 10010.9605189811, -0.002942443304],
  // summary(lm(mass ~ flipper + species))$r.squared
  ["r2(mass ~ flipper + species)", 342, 0.782647901554025, -0.0114018636],
  // summary(lm(bill ~ depth - 1, subset = sex == "female"))$r.squared
  ["r2(bill ~ depth - 1 where sex = 'female')", 333, 0.964614317617315, -0.004708880162],
  // with(as.list(coef(lm(mass ~ bill + depth))), bill / `(Intercept)`)
  ["coef(mass ~ bill + depth, bill) / coef(mass ~ bill + depth, intercept)", 342, 0.0225180242589057, -0.01421097001],
  // coef(lm(mass ~ flipper * sex))["flipper:sexmale"]
  ["coef(mass ~ flipper * sex, flipper:sex: male)", 333, -0.294218396916018, 0.001519049264],
  // coef(lm(mass ~ species, subset = species != "Adelie"))["speciesGentoo"]
  ["coef(mass ~ species, 'species: Gentoo' where species <> 'Adelie')", 342, 1342.92802486848, -0.001452919743],
  // coef(lm(mass ~ factor(year)))[3]
  ["coef(mass ~ factor(year), year: 2009)", 342, 85.7528332433897, -0.002388111251],
])("%s agrees with R", (text, rows, estimate, a) => {
  const { n, estimates, prepared } = read(penguins, text);
  const fast = fastSummaries(prepared);
  expectClose([n, estimates[0], fast.originals()[0].estimate], [rows, estimate, estimate]);
  expect(acceleration(fast.jackknife()[0])).toBeCloseTo(a, 8);
});

test("a gap in a column of one statistic skips the row for all", () => {
  expect(read(penguins, "mean(year)").n).toBe(344);
  // Reference: exact arithmetic. 168 of the 333 birds whose sex is known are male.
  expect(read(penguins, "sum(year > 0), mean(sex = 'male')").estimates).toEqual([333, 168 / 333]);
});

test("a statistic is labelled by its name or its text, and no two alike", () => {
  const { terms } = read(small, "MEAN(a)/2,\n sd( a ) as 'the  spread', sd(b) as x, iqr(b) as x, MEAN(a)/2");
  expect(terms).toEqual(["MEAN(a)/2", "the spread", "x", "x (2)", "MEAN(a)/2 (2)"]);
});

test("like calls are computed once, and calls that only look alike are not", () => {
  const count = (range, text) => read(range, text).prepared.summaries.length;
  expect(count(small, "mean(a) / Mean( a ), coef(a ~ b, b) - coef(a ~ b, intercept)")).toBe(2);
  expect(count(small, "quantile(a, 0.1) - quantile(a, 0.2) + mean(a where b > 0) - mean(a where b > 1)")).toBe(4);
  expect(count([["a", "log(a)"], ...small.slice(1).map(([a, b]) => [a, b])], "mean(log(a)) - mean([log(a)])")).toBe(2);
});

// Reference: exact arithmetic.
test("the table may have a title, odd names, markers of gaps, truth values and labels in mixed case", () => {
  const untidy = [
    ["Lab 3", null, null, null],
    ["where", "mass (g)", "Sex", "ill"],
    [1, 10, "Male", true],
    [4, "NA", "male", true],
    [2, 40, "female", false],
    [9, 25, "male ", false],
    [3, 13, "Female", true],
  ];
  const text = "mean([mass (g)] where sex = 'MALE'), sum(where where where > 1), mean(ill), sum(where where not ill)";
  expect(read(untidy, text).estimates).toEqual([17.5, 14, 0.5, 11]);
});

test("a condition that leaves few rows gets a note", () => {
  expect(notesOf(answer("BOOTCI", small, "mean(a) - mean(a where g = 'u')", 500))).toMatch(/g = 'u'.*only 5 rows/);
  expect(notesOf(answer("BOOTCI", penguins, "mean(mass where sex = 'male')", 500))).toBe("");
});

test.each([
  ["mean(a) / b", /character 11 .*write a summary, such as mean\(b\)/],
  ["log([body mass])", /mean\(\[body mass\]\)/],
  ["mean(a - mean(a))", /character 10 .*cannot stand inside another/],
  ["r2(a ~ I(b / sd(b)))", /cannot stand inside another/],
  ["mean(a where b > median(b))", /cannot stand inside another/],
  ["max(a) - min(a)", /quantile\(x, 0.9\).*does not work for a maximum/],
  ["mean(MIN(a, b))", /write if\(a < b, a, b\)/],
  ["AVERAGE(a)", /write mean\(x\) in place of AVERAGE/],
  ["STDEV.S(a)", /write sd\(x\)/],
  ["1 - CORREL(a, b)", /write cor\(x, y\)/],
  ["mode(a)", /"mode" is no function here. There are mean, median/],
  ["mean(a) where g = 'u'", /put where inside/],
  ["quantile(a where g = 'u', 0.5)", /Write quantile\(x, 0.9\), or quantile\(x, 0.9 where/],
  ["quantile(a, 90)", /above 0 and below 1/],
  ["quantile(a, 1)", /above 0 and below 1/],
  ["mean(a, b)", /Write mean\(x\)/],
  ["slope(a ~ b)", /Write slope\(y, x\)/],
  ["r2(a, b)", /Write r2\(y ~ a \+ b\)/],
  ["coef(a ~ b)", /Write coef\(y ~ a \+ b, a\)/],
  ["coef(a ~ b, )", /a term's name/],
  ["coef(a ~ b + g, g)", /no term "g".*g: u and g: v/],
  ["mean(g)", /such as g = '/],
  ["mean(c)", /no column "c"/],
  ["mean(a", /expected "\)" but the text ends/],
  ["mean(a) > mean(b)", /put conditions inside them/],
  ["mean(a where g = 'w')", /no label 'w'/],
  ["mean(a where b > 99)", /"b > 99": none of the complete rows/],
  ["sum(a where b > 99)", /none of the complete rows/],
  ["sd(a where g = 'rare')", /has 1 complete row, and needs at least 2/],
  ["r2(a ~ b where a > 8)", /has 2 complete rows, and needs at least 3/],
  ["mean(log(b) where a < 2)", /log\(b\) has no value at row 3, column 2/],
  ["mean(a), 1 + mean(a) / mean(b / 10)", /"mean\(a\)\/mean\(b \/ 10\)" has no value.*divides by 0/],
  ["log(-mean(a))", /log needs a value above 0/],
  ["sqrt(-sd(a))", /sqrt needs/],
  ["(-mean(a))^0.5", /root of a negative/],
  ["exp(sum(a) * 100)", /too large/],
  ["variance(a * 1e200)", /too large/],
  ["cor(a, flat)", /columns is constant/],
  ["r2(flat ~ a)", /response is constant/],
  ["slope(a, flat)", /constant or a combination/],
  ["coef(a ~ b + I(2 * b), 2 * b)", /constant or a combination/],
  [`mean(a)${"+1".repeat(300)}`, /more than 200 operations/],
  [`${"(".repeat(3000)}mean(a)`, /nested more than 20 deep/],
  [`mean(a)${" ".repeat(9000)}`, /8,192 characters/],
])("%# is refused, with the cause", (text, message) => {
  expect(() => read(small, text)).toThrow(message);
  expect(() => read(small, text)).toThrow(/^.{1,255}$/);
});

test("more summaries than memory allows are refused before any is evaluated", () => {
  const tall = [["a"], ...filled(260_000, 1, (i) => (i * 7919) % 1009)];
  const text = Array.from({ length: 99 }, (_, k) => `quantile(a, ${(k + 1) / 100})`).join();
  expect(() => read(tall, text)).toThrow(/limit of 25,000,000 values/);
});

test.each([
  ["mean(a) / mean(b)", true],
  ["AVERAGE (a)", true],
  ["r2(y ~ a), coef(log(y) ~ a, a)", true],
  ["mean([a ~ b] where g = '~')", true],
  ["y ~ log(a)", false],
  ["log(y) ~ a", false],
  ["[mean (kg] ~ a", false],
  ["median", false],
  ["cluster=[school (id)]", false],
  [5, false],
])("whether %j is statistic text: %s", (cell, expected) => {
  expect(isStatisticText(cell)).toBe(expected);
});

test("any text gives numbers or a clear refusal", () => {
  const value = fc.constantFrom("a", "b", "flat", "g", "[body mass]", "where", "log(a)", "b > 0", "a / b", "g = 'u'");
  const model = fc.constantFrom("a ~ b", "a ~ g * b", "b ~ .", "a ~ 1", "flat ~ a - 1", "a ~ poly(b, 2)");
  const where = fc.constantFrom("", "", " where g <> 'u'", " where g = 'rare'", " where a > 8", " where not b < 0");
  const joined = (...parts) =>
    fc.tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part))).map((all) => all.join(""));
  const opening = fc.oneof(
    joined(fc.constantFrom("mean", "median", "sd", "variance", "iqr", "sum"), "(", value),
    joined(fc.constantFrom("cov", "cor", "slope"), "(", value, ",", value),
    joined("quantile(", value, ", .3"),
    joined("r2(", model),
    joined("coef(", model, ",", fc.constantFrom("b", "intercept", "'g: v'")),
  );
  const call = joined(opening, where, ")");
  const noise = fc.constantFrom(..."()[]^~,/`'=<0 é\u0000", " as ", " where ", "log(", "coef(", "__proto__(", "1e999");
  const piece = fc.oneof({ weight: 4, arbitrary: joined(fc.constantFrom(..."+-*/^,"), call) }, noise);
  let answered = 0;
  const property = fc.property(
    call,
    fc.array(piece, { maxLength: 2 }),
    fc.nat(400),
    noise,
    (first, rest, at, stray) => {
      const whole = first + rest.join("");
      try {
        const { estimates, prepared } = read(
          small,
          whole.slice(0, at) + (at < whole.length ? stray : "") + whole.slice(at),
        );
        expect(estimates.every(Number.isFinite)).toBe(true);
        expect(fastSummaries(prepared).jackknife()).toHaveLength(estimates.length);
        answered++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.message).toMatch(/^(?!.*undefined).*[.?]$/s);
      }
    },
  );
  fc.assert(property, { seed: 5, numRuns: 2000 });
  expect(answered).toBeGreaterThan(300);
});
