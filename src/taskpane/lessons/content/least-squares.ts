import {
  AS_TYPED,
  byHandBeside,
  experiment,
  figure,
  figures,
  LINFIT_COLUMNS,
  row,
  spill,
  table,
  type Lesson,
} from "../lesson";

const points = [
  [1, 2],
  [2, 4],
  [3, 3],
  [4, 6],
  [5, 7],
  [6, 6],
  [7, 9],
  [8, 12],
];

export const leastSquares: Lesson = {
  id: "least-squares",
  sheet: "Least squares",
  title: "The least-squares line",
  summary: "Find the line with the smallest squared errors in three ways: by sums, by matrices and with LINFIT.",
  steps: [
    {
      heading: "Guess a line",
      parts: [
        "A residual is an observed y less the line's value at that x. SSE, the sum of the squared residuals, says how badly the line fits these eight made-up points.",
        figures(figure("guessIntercept", "your intercept", 2), figure("guessSlope", "your slope", 1)),
        row(
          table("data", "Data", points, { header: ["x", "y"] }),
          spill("line", "Your line", "=@guessIntercept + @guessSlope * @data.x", [8, 1], {
            header: ["a + bx"],
            joined: true,
          }),
          spill("miss", "Residual", "=@data.y - @line", [8, 1], { header: ["y − line"], joined: true }),
        ),
        figures(figure("guessSse", "SSE of your line", "=SUMSQ(@miss)")),
        experiment(
          "change @guessIntercept and @guessSlope to bring the SSE down. No line beats the one in the next step: intercept 0.5, slope 1.25.",
          { guessIntercept: 0.5, guessSlope: 1.25 },
        ),
      ],
    },
    {
      heading: "The best line, from two sums",
      parts: [
        "Sxy sums the products of the centred x and y, and Sxx sums the squares of the centred x. The slope is Sxy/Sxx, and the line passes through the point of the two means.",
        figures(
          figure("sxy", "Sxy", "=SUMPRODUCT(@data.x - AVERAGE(@data.x), @data.y - AVERAGE(@data.y))"),
          figure("sxx", "Sxx", "=SUMPRODUCT((@data.x - AVERAGE(@data.x))^2)"),
        ),
        byHandBeside(
          "LINFIT",
          figure("slope", "slope", ["=@sxy / @sxx", '=GETSTAT(@fit, "x", "estimate")']),
          figure("intercept", "intercept", [
            "=AVERAGE(@data.y) - @slope * AVERAGE(@data.x)",
            '=GETSTAT(@fit, "intercept", "estimate")',
          ]),
          figure("sse", "SSE", ["=SUMPRODUCT((@data.y - @intercept - @slope * @data.x)^2)", '=GETSTAT(@fit, "sse")']),
          figure("r2", "R², the share of variation fitted", ["=1 - @sse / DEVSQ(@data.y)", '=GETSTAT(@fit, "r2")']),
        ),
      ],
    },
    {
      heading: "The same line, from matrices",
      parts: [
        "The matrix X has a column of ones, for the intercept, and a column of x. The coefficients are b = (X'X)^-1 X'y, where ' is the transpose. This formula serves for any number of predictors, so long as none is a combination of the others.",
        row(
          spill("X", "X", "={1,0} + {0,1} * @data.x", [8, 2], { format: AS_TYPED }),
          spill("XtX", "X'X", "=MMULT(TRANSPOSE(@X), @X)", [2, 2], { format: AS_TYPED }),
          spill("Xty", "X'y", "=MMULT(TRANSPOSE(@X), @data.y)", [2, 1], { format: AS_TYPED }),
          spill("b", "b", "=MMULT(MINVERSE(@XtX), @Xty)", [2, 1]),
        ),
      ],
    },
    {
      heading: "Fitting is projecting",
      parts: [
        "Of all combinations of the columns of X, the fitted values Xb are the one closest to y: its projection. What is left over is perpendicular to each column, so X' times the residuals is 0.",
        row(
          spill("fitted", "Xb", "=MMULT(@X, @b)", [8, 1]),
          spill("projection", "MATPROJECT", "=MATPROJECT(@X, @data.y)", [8, 1]),
          spill("residuals", "Residuals", "=@data.y - @fitted", [8, 1]),
          spill("perpendicular", "X' residuals", "=MMULT(TRANSPOSE(@X), @residuals)", [2, 1]),
        ),
      ],
    },
    {
      heading: "All of it in one formula",
      parts: [
        experiment(
          "type 0 in @data.y.8. Squaring gives a large miss much weight, so this one point pulls the slope from 1.25 to 0.25.",
          { "data.y.8": 0 },
        ),
        row(
          spill("fit", "LINFIT", '=LINFIT(@data, "y ~ x")', [3, 7], {
            header: true,
            footer: 20,
            format: LINFIT_COLUMNS,
          }),
        ),
      ],
    },
  ],
};
