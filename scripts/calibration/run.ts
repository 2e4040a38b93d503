// Measures every interval's coverage and every test's false positives, and rewrites the tables in the docs.
// Usage: npm run calibrate -- [studies]
import { readFileSync, writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { uniforms } from "../workloads/inputs";
import { TABLES, type Measure } from "./measures";
import { ERRORS, simulateStudy, SIZES, type Study } from "./study";

const PAGE = "docs/calibration.md";
const MARKER = "<!-- npm run calibrate rewrites everything below. -->";
const STUDIES = Number(process.argv[2] ?? 2000);

/** A percentage of the studies that got an answer, starred if more than 1% got none. */
function rate(measure: Measure, studies: Study[]): string {
  const answers = studies.map(measure).filter((answer) => answer !== undefined);
  const percent = (100 * answers.filter(Boolean).length) / answers.length;
  return `${percent.toFixed(1)}${answers.length < 0.99 * studies.length ? "\\*" : ""}`;
}

async function calibrate(): Promise<void> {
  const random = uniforms(20270102);
  const settings = ERRORS.flatMap((errors) =>
    SIZES.map((n) => ({
      title: `${errors} ${n}`,
      studies: Array.from({ length: STUDIES }, (_, seed) => simulateStudy(n, errors, random, seed)),
    })),
  );
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const sections = Object.entries(TABLES).map(([title, measures]) => {
    const rows = Object.entries(measures).map(([name, measure]) => {
      const row = line([name, ...settings.map(({ studies }) => rate(measure, studies))]);
      console.log(row);
      return row;
    });
    const header = [
      line(["%", ...settings.map((setting) => setting.title)]),
      line(["---", ...settings.map(() => "--:")]),
    ];
    return `## ${title}\n\n${[...header, ...rows].join("\n")}`;
  });
  const [advice] = readFileSync(PAGE, "utf8").split(MARKER);
  const page = [advice + MARKER, ...sections].join("\n\n");
  writeFileSync(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
}

void calibrate();
