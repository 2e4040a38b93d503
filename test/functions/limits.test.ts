import { answer, filled, refusalOf, uniforms } from "../support/grids";

const random = uniforms(4);
const repeated = (rows, row) => new Array(rows).fill(row);
const varied = (rows, columns) => filled(rows, columns, random);
/** 2 x 2 Jordan blocks down the diagonal: each eigenvalue is repeated, and short of an eigenvector. */
const shears = (n) => filled(n, n, (i, j) => (i === j ? 1 + (i >> 1) : Number(j === i + 1 && i % 2 === 0)));

test.each([
  ["rows", () => ["ZSCORE", repeated(1048577, [1])], /limit is 1,048,576 rows/],
  ["rows out", () => ["QQPOINTS", repeated(1048576, [1])], /limit is 1,048,576 rows/],
  ["examining eigenvalues", () => ["EIGVECS", shears(450)], /two minutes.*at most 150 x 150/],
  ["cells in", () => ["COVMAT", repeated(500001, new Array(10).fill(1))], /5,000,000 cells. Use at most 500,000 rows/],
  ["cells out", () => ["BROADCAST", varied(3000, 1), "+", varied(1, 2000)], /5,000,000 cells. Use at most 2,500 rows/],
  ["variables", () => ["CORRMAT", varied(3, 2300)], /5,000,000 cells. Use at most 2,235 columns/],
  ["terms", () => ["LINFIT", varied(3, 1), varied(3, 500)], /501 terms; the limit is 500/],
  ["levels", () => ["LINFIT", varied(600, 1), filled(600, 1, (i) => `id${i}`)], /"x" alone makes 599/],
  [
    "a model's size",
    () => ["LINFIT", varied(200000, 1), filled(200000, 1, (i) => `g${i % 200}`)],
    /at most 125,000 rows/,
  ],
  ["shuffling work", () => ["PERMTEST", varied(50000, 2), null, null, null, 1000000], /at most [\d,]+ resamples/],
  [
    "simulating work",
    () => ["SIMTEST", varied(50000, 1), varied(50000, 1), "slope", 0, null, 1000000],
    /at most [\d,]+ resamples/,
  ],
  ["resamples", () => ["BOOTCI", varied(5, 1), null, 1000001], /from 1 to 1,000,000/],
  ["replicates shown", () => ["BOOTDIST", varied(5, 10), null, 500000], /Use at most 499,999 resamples/],
  ["replicates held", () => ["BOOTCI", varied(5, 100), null, 1000000], /Use at most 200,000 resamples/],
  ["resampling work", () => ["BOOTCI", varied(50000, 1), null, 1000000], /two minutes.*at most [\d,]+ resamples/],
  ["fitting work", () => ["LINANOVA", varied(3000, 1), varied(3000, 400)], /two minutes.*at most [\d,]+ rows/],
])("past the limit on %s, the refusal names it and what would fit", (_, makeCall, message) => {
  expect(refusalOf(...makeCall())).toMatch(message);
});

test("limits count what is left of whole columns once their empty rows are trimmed", () => {
  const whole = [...varied(5, 6), ...repeated(1048571, new Array(6).fill(null))];
  expect(answer("ZSCORE", whole)).toHaveLength(5);
});
