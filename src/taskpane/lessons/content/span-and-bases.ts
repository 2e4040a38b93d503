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
  WHOLE,
  type Lesson,
} from "../lesson";

const temperatures = [
  [1, 3],
  [3, 7],
  [4, 11],
  [6, 18],
  [7, 20],
  [9, 16],
  [10, 11],
  [12, 4],
];
const bills = [
  [2, 1, 3, 8.1],
  [3, 4, 7, 18.2],
  [5, 2, 7, 16.7],
  [6, 5, 11, 26.8],
  [8, 3, 11, 25.4],
  [9, 7, 16, 39.5],
];
const r2 = (features: string): string => `=GETSTAT(LINFIT(@weather.temp, ${features}), "r2")`;

export const spanAndBases: Lesson = {
  id: "span-and-bases",
  sheet: "Span and bases",
  title: "Dot products, span and bases",
  summary: "See an inverse as a change of coordinates, features as a basis, and collinearity as a column too many.",
  steps: [
    {
      heading: "The dot product",
      parts: [
        "Multiply matching entries and add. The result is the two lengths times the cosine of the angle between the vectors, so it is 0 when they are perpendicular.",
        row(
          table(
            "uv",
            "Vectors",
            [
              [1, 2],
              [2, 0],
              [2, 1],
            ],
            { header: ["u", "v"] },
          ),
          table("w", "", [[4], [4], [5]], { header: ["w"], joined: true }),
        ),
        byHandBeside(
          "Spillstat",
          figure("dot", "u · v", ["=SUMPRODUCT(@uv.u, @uv.v)", "=VECDOT(@uv.u, @uv.v)"]),
          figure("length", "length of u", ["=SQRT(SUMSQ(@uv.u))", "=VECNORM(@uv.u)"]),
          figure("angle", "angle in degrees", [
            "=DEGREES(ACOS(@dot / (@length * SQRT(SUMSQ(@uv.v)))))",
            "=VECANGLE(@uv.u, @uv.v)",
          ]),
        ),
      ],
    },
    {
      heading: "Span",
      parts: [
        "The span of u and v is every combination of them: here a plane. The vector w is 2u + v, so it lies in that plane and adds no direction. The rank counts the independent directions.",
        figures(
          figure("inSpan", "is w in the span?", "=INSPAN(@uv.values, @w.values)", AS_TYPED),
          figure("rank", "rank of u, v and w", "=MATRANK(@uv.u.1:@w.w.3)", WHOLE),
        ),
        experiment(
          "type -1 in @uv.v.3. Now u · v is 0 and the angle 90. The plane has tilted away from w, so the rank is 3.",
          { "uv.v.3": -1 },
        ),
      ],
    },
    {
      heading: "A basis, and the inverse as coordinates",
      parts: [
        "A basis is a set of independent vectors that span a space. Every point of it is then one combination of them, and the weights are its coordinates. With the basis as the columns of B, B turns coordinates into a point, and the inverse of B turns the point back into coordinates.",
        row(
          table("B", "Basis B", [
            [2, 1],
            [1, 3],
          ]),
          table("point", "Point", [[7], [11]]),
          spill("inverse", "Inverse of B", "=MATINV(@B)", [2, 2]),
        ),
        row(
          spill("coordinates", "Coordinates", "=MMULT(@inverse, @point)", [2, 1]),
          spill("solved", "MATSOLVE", "=MATSOLVE(@B, @point)", [2, 1]),
          spill("back", "Back again", "=MMULT(@B, @coordinates)", [2, 1]),
        ),
        experiment(
          "type 2 in @point.1.1 and 1 in @point.1.2. That is the first basis vector itself, so its coordinates are 1 and 0.",
          { "point.1.1": 2, "point.1.2": 1 },
        ),
      ],
    },
    {
      heading: "Functions as a basis",
      parts: [
        "Regression finds the closest point to y in the span of its features, and any function of x can be a feature. The model stays linear in its coefficients while the curve bends. These made-up temperatures follow the seasons, so a sine and a cosine suit them better than a line or a parabola.",
        row(
          table("weather", "Data", temperatures, { header: ["month", "temp"] }),
          spill("powers", "Powers", "=POLYBASIS(@weather.month, 2)", [8, 2], {
            header: ["x", "x^2"],
            format: AS_TYPED,
          }),
          spill("waves", "Waves", "=FOURIERBASIS(@weather.month, 1, 12)", [8, 2], { header: ["sin", "cos"] }),
        ),
        figures(
          figure("lineFit", "R² of a line", r2("@weather.month")),
          figure("powersFit", "R² with the powers", r2("@powers")),
          figure("wavesFit", "R² with the waves", r2("@waves")),
        ),
      ],
    },
    {
      heading: "Collinearity",
      parts: [
        "In these made-up bills, total is adults plus children. It lies in their span, so the three columns are no basis: many sets of coefficients give the same fit. LINFIT leaves out the column that adds nothing, and shows #N/A for it.",
        row(table("bills", "Data", bills, { header: ["adults", "children", "total", "bill"] })),
        figures(figure("billsRank", "rank of the three predictors", "=MATRANK(@bills.adults.1:@bills.total.6)", WHOLE)),
        experiment(
          "type 3.1 in @bills.total.1. The rank is now 3 and every term has an estimate, but the columns are so nearly dependent that the standard errors of adults and children grow more than tenfold.",
          { "bills.total.1": 3.1 },
        ),
        row(
          spill("fit", "LINFIT", '=LINFIT(@bills, "bill ~ .")', [5, 7], {
            header: true,
            footer: 20,
            format: LINFIT_COLUMNS,
          }),
        ),
      ],
    },
  ],
};
