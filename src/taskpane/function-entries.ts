// All that the pane knows of a function beyond its declaration. A function needs no entry to be listed and searched.
import type { Grid } from "../cells/cell";
import { MEANINGS } from "./analyse/meaning/descriptions";
import { explainChecks, explainCriteria, explainCrossValidation } from "./analyse/meaning/models";
import { explainCoefficientTest, explainSimulatedTest } from "./analyse/meaning/tests";
import type { Picture, Shown } from "./pictures/figure";
import type { NamedArguments, Recipe } from "./pictures/recipe";
import { bootstrapPictures } from "./pictures/recipes/bootstrap";
import { complexityPictures } from "./pictures/recipes/complexity";
import { correlationPictures, covariancePictures } from "./pictures/recipes/correlations";
import { coverageFigure } from "./pictures/recipes/coverage";
import { permutationFigure, simulationFigure } from "./pictures/recipes/null-distribution";
import { histogramPictures, normalPlotPictures } from "./pictures/recipes/one-variable";
import { pValueCurve } from "./pictures/recipes/p-value-curve";
import { bootstrapBandPictures, generalisedPictures, linearPictures } from "./pictures/recipes/regression";
import { screePictures } from "./pictures/recipes/scree";

export interface PaneEntry {
  picture?: {
    /** What it shows, for the Picture tab's guide. Functions that give the same words are listed together. */
    shows: string;
    recipe: Recipe;
  };
  /** What a result means, where that can be said from the result alone. An analysis may have more to say. */
  reading?(result: Grid): string;
  /** Words that a student may search for, and that the function's help lacks. */
  searchWords?: string;
}

const FIT = "The data with the fit and its bands; residuals";
const BOOTSTRAP = "The bootstrap distribution with its interval";
const NULL_DISTRIBUTION = "The null distribution with the observed value";
const HEAT_MAP = "A heat map of the correlations";
const SHAPE = "The shape of one variable";

const linear = { shows: FIT, recipe: linearPictures };
const generalised = { shows: FIT, recipe: generalisedPictures };

/** The picture of two functions that take the same arguments: a report, and the list of the values behind it. */
function ofPair(
  shows: string,
  ids: [report: string, list: string],
  draw: (report: Grid, list: Grid, args: NamedArguments) => Picture[] | Shown,
): PaneEntry["picture"] {
  const recipe: Recipe = async ({ id, args, result, run }) => {
    const [report, list] = await Promise.all(ids.map((own) => (own === id ? result : run(own, args))));
    return [draw(report, list, args)].flat();
  };
  return { shows, recipe };
}

const bootstrap = ofPair(BOOTSTRAP, ["BOOTCI", "BOOTDIST"], bootstrapPictures);
const difference = ofPair(BOOTSTRAP, ["BOOTDIFF", "BOOTDIFFDIST"], bootstrapPictures);
const simulation = ofPair(NULL_DISTRIBUTION, ["SIMTEST", "SIMDIST"], simulationFigure);
const permutation = ofPair(NULL_DISTRIBUTION, ["PERMTEST", "PERMDIST"], permutationFigure);

export const PANE_ENTRIES: Partial<Record<string, PaneEntry>> = {
  LINFIT: { picture: linear, searchWords: "ols linest trend line best fit" },
  LINPREDICT: { picture: linear, searchWords: "forecast" },
  LINRESID: { picture: linear },
  LINCHECK: { picture: linear, reading: explainChecks, searchWords: "diagnostics" },
  LINANOVA: { picture: linear },
  GLMFIT: { picture: generalised, searchWords: "logit" },
  GLMPREDICT: { picture: generalised },
  LINCOMPARE: { reading: explainCriteria, searchWords: "model selection" },
  CROSSVAL: {
    picture: { shows: "Error against model complexity", recipe: complexityPictures },
    reading: explainCrossValidation,
    searchWords: "overfitting train test",
  },

  BOOTCI: { picture: bootstrap, searchWords: "margin of error" },
  BOOTDIST: { picture: bootstrap },
  BOOTDIFF: { picture: difference },
  BOOTDIFFDIST: { picture: difference },
  BOOTPREDICT: { picture: { shows: FIT, recipe: bootstrapBandPictures } },

  SIMTEST: { picture: simulation, reading: explainSimulatedTest, searchWords: "monte carlo" },
  SIMDIST: { picture: simulation },
  PERMTEST: { picture: permutation, searchWords: "randomization randomisation" },
  PERMDIST: { picture: permutation },
  COEFTEST: {
    picture: { shows: "The null values that survive", recipe: pValueCurve },
    reading: explainCoefficientTest,
  },
  COVERAGE: { picture: { shows: "The intervals that miss", recipe: ({ result }) => [coverageFigure(result)] } },

  ZSCORE: { reading: () => MEANINGS.standardScores, searchWords: "standardize standardise normalize normalise" },
  MINMAX: { reading: () => MEANINGS.fromZeroToOne, searchWords: "normalize normalise" },
  DEMEAN: { reading: () => MEANINGS.centred, searchWords: "center centre" },
  CORRMAT: { picture: { shows: HEAT_MAP, recipe: correlationPictures } },
  COVMAT: { picture: { shows: HEAT_MAP, recipe: covariancePictures }, reading: () => MEANINGS.covariances },
  PRINCOMP: { picture: { shows: "A scree plot", recipe: screePictures }, searchWords: "pca" },
  HISTBINS: { picture: { shows: SHAPE, recipe: histogramPictures } },
  QQPOINTS: { picture: { shows: SHAPE, recipe: normalPlotPictures } },

  KEEPROWS: { searchWords: "subset where select" },
  KEEPCOLS: { searchWords: "select mutate transform recode derive new variable" },
  STACKCOLS: { searchWords: "unpivot melt reshape wide long" },

  EIGVALS: { searchWords: "eigen value" },
  EIGVECS: { searchWords: "eigen vector eigenspace" },
  MATEIG: { searchWords: "diagonalize diagonalization diagonalisation" },
  MATRANK: { searchWords: "linearly independent dependent independence dependence determinant" },
  MATBASIS: { searchWords: "kernel eigenspace linearly independent independence" },
  CHARPOLY: { searchWords: "determinant" },
};
