import { AS_TYPED, experiment, figure, figures, row, spill, table, type Lesson } from "../lesson";

export const eigenvectors: Lesson = {
  id: "eigenvectors",
  sheet: "Eigenvectors",
  title: "Eigenvectors and decompositions",
  summary: "Find the directions that a matrix only stretches, and take a matrix apart in three ways.",
  steps: [
    {
      heading: "A stretch",
      parts: [
        "A matrix A moves each vector v to Av. An eigenvector stays on its own line: Av = λv, and the factor λ is its eigenvalue. This matrix triples one diagonal direction and leaves the other as it is. The eigenvectors are the columns of Q.",
        row(
          table("stretch", "A", [
            [2, 1],
            [1, 2],
          ]),
          spill("values", "Eigenvalues", "=EIGVALS(@stretch)", [2, 1]),
          spill("Q", "Eigenvectors Q", "=EIGVECS(@stretch)", [2, 2]),
        ),
        row(
          spill("moved", "A times each one", "=MMULT(@stretch, @Q)", [2, 2]),
          spill("scaled", "λ times each one", "=@Q * TRANSPOSE(@values)", [2, 2]),
        ),
        experiment(
          "type 3 in both @stretch.2.1 and @stretch.1.2. The eigenvalues become 5 and −1: a negative one flips its direction.",
          { "stretch.2.1": 3, "stretch.1.2": 3 },
        ),
      ],
    },
    {
      heading: "A rotation",
      parts: [
        "A quarter turn moves every direction off its line, so it has no real eigenvector. Its eigenvalues are the complex numbers i and −i.",
        row(
          table("rotation", "A", [
            [0, -1],
            [1, 0],
          ]),
          spill("rotationValues", "Eigenvalues", "=EIGVALS(@rotation)", [2, 1]),
        ),
      ],
    },
    {
      heading: "A shear",
      parts: [
        "A shear slides layers sideways, and only the horizontal direction stays put. The eigenvalue 1 occurs twice but has one independent eigenvector, so the second column is #N/A. Without a basis of eigenvectors, a matrix cannot be diagonalised.",
        row(
          table("shear", "A", [
            [1, 1],
            [0, 1],
          ]),
          spill("shearValues", "Eigenvalues", "=EIGVALS(@shear)", [2, 1]),
          spill("shearVectors", "Eigenvectors", "=EIGVECS(@shear)", [2, 2]),
        ),
        figures(
          figure("diagonalizable", "can it be diagonalised?", '=GETSTAT(EIGINFO(@shear), "diagonalizable")', AS_TYPED),
        ),
        experiment("type 2 in @shear.2.2. With two different eigenvalues, the second eigenvector appears.", {
          "shear.2.2": 2,
        }),
      ],
    },
    {
      heading: "The eigendecomposition, M = Q D Q^-1",
      parts: [
        "Read it from the right: change to the coordinates of the eigenvectors, stretch each by its eigenvalue, and change back.",
        row(
          table("M", "M", [
            [3, 0],
            [4, 5],
          ]),
        ),
        row(
          spill("eigenQ", "Q", '=MATEIG(@M, "Q")', [2, 2]),
          spill("eigenD", "D", '=MATEIG(@M, "D")', [2, 2]),
          spill("eigenProduct", "Q D Q^-1", "=MMULT(MMULT(@eigenQ, @eigenD), MINVERSE(@eigenQ))", [2, 2]),
        ),
      ],
    },
    {
      heading: "The polar decomposition, M = U P",
      parts: [
        "Every square matrix is a stretch P along perpendicular directions, followed by a rotation or reflection U. This holds even for a shear.",
        row(
          spill("polarU", "U", '=MATPOLAR(@M, "U")', [2, 2]),
          spill("polarP", "P", '=MATPOLAR(@M, "P")', [2, 2]),
          spill("polarProduct", "U P", "=MMULT(@polarU, @polarP)", [2, 2]),
        ),
      ],
    },
    {
      heading: "The singular value decomposition, M = U S V'",
      parts: [
        "Every matrix, of any shape, turns or reflects (V', the transpose of V), stretches along the axes (S), and turns or reflects again (U). The singular values on the diagonal of S are the eigenvalues of the polar stretch P, and the square roots of those of M'M.",
        row(
          spill("U", "U", '=MATSVD(@M, "U")', [2, 2]),
          spill("S", "S", '=MATSVD(@M, "S")', [2, 2]),
          spill("V", "V", '=MATSVD(@M, "V")', [2, 2]),
        ),
        row(
          spill("singularProduct", "U S V'", "=MMULT(MMULT(@U, @S), TRANSPOSE(@V))", [2, 2]),
          spill("ofP", "From P", "=EIGVALS(@polarP)", [2, 1]),
          spill("roots", "From M'M", "=SQRT(EIGVALS(MMULT(TRANSPOSE(@M), @M)))", [2, 1]),
        ),
        experiment("type 0 in @M.2.2. M now flattens the plane onto a line, and its second singular value is 0.", {
          "M.2.2": 0,
        }),
      ],
    },
  ],
};
