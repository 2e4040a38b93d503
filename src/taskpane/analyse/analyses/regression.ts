import { callOf, SETTINGS, type Operand } from "../calls";
import type { Form } from "../form";
import { checkCautions, explainCoefficients } from "../meaning/models";
import type { Analysis, Recipe, Step } from "../recipe";
import { regressionCharts } from "./charts";
import { bootstrapInstead } from "./clusters";
import { askLevel, askModel, namesOf, need, numberTyped, slopeLabel } from "./variables";

export const regression: Analysis = {
  title: "Regression",
  purpose: "How does one column change with the others?",
  forClusters: bootstrapInstead("Regression coefficients"),
  plan(form) {
    const family = form.word("family", "Kind", {
      linear: "Linear (a measurement)",
      binomial: "Logistic (yes or no)",
      poisson: "Poisson (a count)",
    });
    return family === "linear" ? planLinear(form) : planGeneralised(form, family);
  },
};

/** The step that checks a model's assumptions. With robust errors, unequal variance needs no warning. */
export function checksStep(operands: Operand[], robust = false): Step {
  return {
    title: "Checks of the assumptions",
    call: callOf("LINCHECK", ...operands),
    pictured: null,
    cautions: (report) => checkCautions(report, robust ? ["equal variance"] : []),
  };
}

function planLinear(form: Form): Recipe {
  const model = askModel(form);
  const level = askLevel(form);
  const robust = form.flag("robust", "Allow for unequal spread (hc3 errors)", false);
  const options = [level && `level=${level}`, robust && "hc3"].filter(Boolean).join(", ");
  const fit: Step = {
    title: `Regression of ${model.response.name} on ${namesOf(model.predictors)}`,
    call: callOf("LINFIT", ...model.operands, options || null),
    explain: (report) => explainCoefficients(report, model, "linear"),
  };
  return { steps: [fit, checksStep(model.operands, robust)], charts: regressionCharts(form.data, model) };
}

function planGeneralised(form: Form, family: "binomial" | "poisson"): Recipe {
  const logistic = family === "binomial";
  const responses = form.data.columns.filter(({ levels, isCategory, isCount }) =>
    logistic ? (isCategory ? levels?.length === 2 : /^(0,1|FALSE,TRUE)$/.test(String(levels))) : isCount,
  );
  need(
    responses.length > 0,
    logistic
      ? "Logistic regression needs a column of 0 and 1, or of two labels, and these data have none."
      : "Poisson regression needs a column of counts (0, 1, 2…), and these data have none.",
  );
  const model = askModel(form, responses);
  const fit: Step = {
    title: `${logistic ? "Logistic" : "Poisson"} regression of ${model.response.name} on ${namesOf(model.predictors)}`,
    call: callOf("GLMFIT", ...model.operands, family, askLevel(form)),
    explain: (report) => explainCoefficients(report, model, family),
  };
  return { steps: [fit], charts: [] };
}

export const coefficientTest: Analysis = {
  title: "Test a coefficient",
  purpose: "Could a slope really be 0, or some other value?",
  forClusters: bootstrapInstead("Regression coefficients"),
  plan(form) {
    const model = askModel(form);
    const terms = model.predictors.flatMap((predictor) => {
      const { modelName, isCategory, levels = [] } = predictor;
      return isCategory ? levels.slice(1).map((level) => `${modelName}: ${level}`) : [slopeLabel(predictor)];
    });
    const options = [...terms, "intercept"].map((term): [string, string] => [term, term]);
    const term = form.one("term", "Coefficient", options, terms[0]);
    const typed = form.text("null", "Null value", "0");
    const side = form.word("alternative", "Alternative", {
      "two-sided": "It differs from that",
      greater: "It is greater",
      less: "It is less",
    });
    const level = askLevel(form);
    const value = form.blaming("null", () => numberTyped("Null value", typed));
    const operands = [...model.operands, term, value, side];
    const steps: Step[] = [
      {
        title: `Student's test of ${term}`,
        call: callOf("COEFTEST", ...operands, level),
      },
      {
        title: "The same test by simulation",
        call: callOf("SIMTEST", ...operands, SETTINGS),
      },
      checksStep(model.operands),
    ];
    return { steps, charts: regressionCharts(form.data, model) };
  },
};
