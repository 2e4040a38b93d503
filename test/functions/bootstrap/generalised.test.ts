// Expected values: R's glm, run to convergence on the rows that BOOTSAMPLE shows, with quantiles of type 7.
import {
  answer,
  column,
  expectClose,
  filled,
  footerOf,
  itemsOf,
  NA,
  notesOf,
  refusalOf,
  rowOf,
} from "../../support/grids";

const pupils = [
  ["passed", "visits", "hours", "group", "class"],
  ...Array.from({ length: 36 }, (_, i) => {
    const hours = ((7 * i) % 19) / 2;
    const passed = hours + ((11 * i) % 13) > 10 ? "yes" : "no";
    return [passed, Math.floor(hours / 3) + ((5 * i) % 4), hours, "abc"[i % 3], `c${Math.floor(Math.sqrt(3 * i))}`];
  }),
];
const MODELS = { binomial: "passed ~ hours + group", poisson: "visits ~ hours + group" };
const boot = (id, family, resamples, options) =>
  answer(id, pupils, MODELS[family], resamples, `family=${family}, ${options}`);

test.each([
  ["binomial", "seed=1", [-1.481501510835, 0.5907047900636, -0.846920209355, -0.08465826991757]],
  ["binomial", "cluster=class", [-1.384538257496, 0.350327293823, -0.06877237182611, 0.0793816138622]],
  ["binomial", "block=4", [-1.505049371552, 0.4036295382476, 0.1313831431573, -0.4240168640841]],
  ["poisson", "seed=1", [0.02193832264308, 0.1809326851187, 0.2541977835015, 0.004103048462329]],
  ["poisson", "cluster=class", [0.5547099463836, 0.09907889143058, 0.0736166615007, -0.2514233796918]],
  ["poisson", "block=4", [0.4598060286656, 0.1306739824844, -0.2813509755204, -0.2111298192271]],
])("a %s replicate with %s is the fit to its rows", (family, design, expected) => {
  expectClose(boot("BOOTDIST", family, 1, design)[1], expected, 0, 1e-9);
});

test.each([
  ["binomial", "percentile", [0.3977835109442, 0.1986163713166, 0.8520599012732]],
  ["binomial", "studentized", [0.3977835109442, 0.1619852314308, 0.6058518461288]],
  ["binomial", "bca", [0.3977835109442, 0.1003350768251, 0.6702269906169]],
  ["poisson", "percentile", [0.09504241042899, 0.04500527958774, 0.1457178957039]],
  ["poisson", "studentized", [0.09504241042899, 0.04674310530029, 0.1429289634641]],
  ["poisson", "bca", [0.09504241042899, 0.04786613150572, 0.1514516860761]],
])("the %s %s interval", (family, method, expected) => {
  const { estimate, lower, upper } = rowOf(boot("BOOTCI", family, 300, `${method}, level=0.9`), "hours");
  expectClose([estimate, lower, upper], expected, 0, 1e-9);
});

test("resamples with separation are #N/A and count as failed", () => {
  // In R these have standard errors above 1000, and all the others below 3.
  const separated = [2, 19, 100, 163, 173, 180, 241, 257, 264, 265, 285];
  const replicates = boot("BOOTDIST", "binomial", 300, "seed=1");
  expect([...replicates.keys()].filter((k) => replicates[k][0].error)).toEqual(separated);
  expect(replicates[2]).toMatchObject([NA, NA, NA, NA]);
  const report = boot("BOOTCI", "binomial", 300, "seed=1");
  expect(footerOf(report)).toMatchObject({ family: "binomial", success: "yes", n: 36, failed: separated.length });
  expect(notesOf(report)).toMatch(/4% of resamples could not be fitted.*separation/);
});

test("a replicate that ties with the estimate does so to the last digits", () => {
  // The intercept is the log odds where x is 0, which is ln(1/2) in the sample and in many resamples.
  const [y, x] = [filled(36, 1, (i) => Number(i % 3 === 0)), filled(36, 1, (i) => Number(i >= 18))];
  const gaps = answer("BOOTDIST", y, x, 2000, "binomial").map(([intercept]) => Math.abs(intercept - Math.log(0.5)));
  const ties = gaps.filter((gap) => gap < 1e-6);
  expect(ties.length).toBeGreaterThan(50);
  expect(Math.max(...ties)).toBeLessThan(1e-14);
});

test("counts that are all equal give intervals without width", () => {
  const report = answer(
    "BOOTCI",
    filled(20, 1, () => 3),
    filled(20, 1, (i) => (i * i) % 7),
    200,
    "poisson",
  );
  expect(notesOf(report)).toMatch(/intercept and slope has no width/);
});

test("the estimates are GLMFIT's, also beside a redundant term", () => {
  const model = "visits ~ hours + I(2 * hours) + group";
  const estimates = (report) => itemsOf(report).map((row) => row.slice(0, 2));
  const report = answer("BOOTCI", pupils, model, 50, "poisson, bca");
  expect(estimates(report)).toEqual(estimates(answer("GLMFIT", pupils, model, "poisson")));
  expect(footerOf(report)).not.toHaveProperty("success");
});

test.each([
  ["separation", column([0, 0, 0, 1, 1, 1]), column([1, 2, 3, 4, 5, 6])],
  ["a response of other numbers", column([0, 2, 0, 1, 1, 0]), column([1, 2, 3, 4, 5, 6])],
  ["three labels", pupils, "group ~ hours"],
])("%s is refused as GLMFIT refuses it", (_, y, x) => {
  expect(refusalOf("BOOTCI", y, x, "family=binomial, bca")).toBe(refusalOf("GLMFIT", y, x, "binomial"));
});

test("a sample whose resamples mostly fail is refused, without advice to change the scheme", () => {
  const message = refusalOf("BOOTCI", column([0, 0, 1, 0, 1, 1]), column([1, 2, 3, 4, 5, 6]), "family=binomial");
  expect(message).toMatch(/separation.*remove a term, or add rows\.$/);
  expect(message.length).toBeLessThanOrEqual(255);
});

test("another scheme is refused as an argument, and passed over in a block of settings", () => {
  expect(refusalOf("BOOTCI", pupils, MODELS.poisson, "family=poisson, wild")).toMatch(
    /wild scheme is for least squares/,
  );
  const block = [
    ["resamples", 50],
    ["scheme", "residual"],
  ];
  const report = answer("BOOTCI", pupils, MODELS.poisson, block, "family=poisson");
  expect(footerOf(report).scheme).toBe("pairs");
  expect(notesOf(report)).toMatch(/rows are resampled instead/);
});

test.each([null, "median", "mean(hours)"])("family is refused with %s for x", (x) => {
  expect(refusalOf("BOOTCI", pupils, x, "family=poisson")).toMatch(/^Give x as predictors or as model text/);
});

test("BOOTPREDICT has no family", () => {
  expect(refusalOf("BOOTPREDICT", pupils, "visits ~ hours", 3, "family=poisson")).toMatch(/no option "family"/);
});

test("too much work is refused before any fit", () => {
  const [y, x] = [filled(20_000, 1, (i) => i % 2), filled(20_000, 1, (i) => (i % 2) + ((i * i) % 97) / 100)];
  expect(refusalOf("BOOTCI", y, x, 1_000_000, "family=binomial")).toMatch(/two minutes' work/);
});
