import { fillExponentials, tabledExponential } from "../../../src/core/numeric/tabled-exponential";

beforeAll(fillExponentials);

// Reference: the engine's own exponential, which is right to about a unit in the last place.
test("the tabled exponential keeps its digits over the normal numbers", () => {
  let worst = 0;
  for (let x = -708; x < 709; x += 0.01237) worst = Math.max(worst, Math.abs(tabledExponential(x) / Math.exp(x) - 1));
  expect(worst).toBeLessThan(3e-15);
});

test("it ends in 0 and infinity, and passes NaN on", () => {
  const given = [-Infinity, -1e300, -746, 0, 710, 1e300, Infinity, NaN];
  expect(given.map(tabledExponential)).toEqual([0, 0, 0, 1, Infinity, Infinity, Infinity, NaN]);
});
