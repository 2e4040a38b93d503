import { AS_TYPED, experiment, figure, figures, row, spill, table, type Lesson } from "../lesson";

const header = ["hours", "sleep", "score"];
const students = [
  [2, 8, 52],
  [4, 6.5, 60],
  [5, 7.5, 71],
  [7, 6, 68],
  [9, 7, 85],
  [12, 5.5, 90],
];
const ofEachColumn = (statistic: string): string[] => header.map((column) => `=${statistic}(@data.${column})`);

export const scaling: Lesson = {
  id: "scaling",
  sheet: "Scaling",
  title: "Scaling, covariance and correlation",
  summary: "Put columns on one scale, then build a covariance matrix with MMULT.",
  steps: [
    {
      heading: "Columns in different units",
      parts: [
        "Six made-up students: hours of study a week, hours of sleep a night, and an exam score. A row is an observation and a column is a variable.",
        row(table("data", "Data", students, { header })),
        {
          header,
          figures: [
            figure("low", "smallest", ofEachColumn("MIN")),
            figure("high", "largest", ofEachColumn("MAX")),
            figure("mean", "mean", ofEachColumn("AVERAGE")),
            figure("sd", "standard deviation", ofEachColumn("STDEV.S")),
          ],
        },
      ],
    },
    {
      heading: "Scale to [0, 1]",
      parts: [
        "Subtract each column's smallest value and divide by its range. The smallest value becomes 0 and the largest 1.",
        row(
          spill("unitByHand", "By hand", "=(@data.values - @low.values) / (@high.values - @low.values)", [6, 3], {
            header,
          }),
          spill("unit", "MINMAX", "=MINMAX(@data)", [7, 3], { header: true }),
        ),
      ],
    },
    {
      heading: "Broadcasting",
      parts: [
        "That formula took one row from a table of six. The row was repeated down the table to fit, which is called broadcasting. Taking away the row of means centres the data: each column then sums to 0.",
        row(
          spill("centred", "Centred, by hand", "=@data.values - @mean.values", [6, 3], { header }),
          spill("broadcast", "BROADCAST", '=BROADCAST(@data.values, "-", @mean.values)', [6, 3], { header }),
        ),
      ],
    },
    {
      heading: "Z-scores",
      parts: [
        "Divide the centred values by the standard deviation. A z-score counts standard deviations from the mean, so each column has mean 0 and standard deviation 1. The shape of its distribution stays as it was: z-scores do not make data normal.",
        row(
          spill("zByHand", "By hand", "=@centred / @sd.values", [6, 3], { header }),
          spill("z", "ZSCORE", "=ZSCORE(@data)", [7, 3], { header: true }),
        ),
      ],
    },
    {
      heading: "Covariance",
      parts: [
        "With the centred data as C, the product C'C sums the products of every pair of columns (' is the transpose). Divide by the number of rows less one, not the number of columns. The diagonal holds the variances.",
        figures(figure("divisor", "rows less one", "=ROWS(@centred) - 1", AS_TYPED)),
        row(
          spill("covByHand", "By hand", "=MMULT(TRANSPOSE(@centred), @centred) / @divisor", [3, 3], {
            header,
            labels: header,
          }),
          spill("cov", "COVMAT", "=COVMAT(@data.values)", [3, 3], { header }),
        ),
      ],
    },
    {
      heading: "Correlation",
      parts: [
        "Correlation is the covariance of the z-scores. It has no units and lies between −1 and 1. It measures how close the points are to a straight line, and does not say that one variable causes the other.",
        row(
          spill("corrByHand", "By hand", "=MMULT(TRANSPOSE(@zByHand), @zByHand) / @divisor", [3, 3], {
            header,
            labels: header,
          }),
          spill("corr", "CORRMAT", "=CORRMAT(@data.values)", [3, 3], { header }),
        ),
        experiment(
          "type 120 for the hours in @data.hours.6. One outlier squeezes the other five scaled hours of step 2 below 0.1, and weakens the correlation of hours with score.",
          { "data.hours.6": 120 },
        ),
      ],
    },
  ],
};
