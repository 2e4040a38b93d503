import type { Correction } from "../../cells/options";
import { isSingleCell } from "../../cells/range";
import { shown } from "../../cells/wording";
import { looksLikeSettingsBlock, SETTING_KINDS, SETTING_NAMES, type SettingName } from "../settings";
import { STATISTIC } from "./statistic-word";

/** The settings in the order that a stray value is tried: 0.9 and 90 are levels before they are counts. */
const GUESSES: SettingName[] = ["method", "scheme", "level", "resamples"];

function settingFor(cell: unknown): SettingName | undefined {
  const guess = GUESSES.find((name) => SETTING_KINDS[name].parse(cell) !== undefined);
  // Nobody wants as few as 42 resamples.
  return guess === "resamples" && Number(cell) < 50 ? "seed" : guess;
}

/** Suggests where a misplaced argument of BOOTCI or BOOTDIST belongs. `x` is what stands second in the suggestion. */
export function correctionFor(id: string, x: string): Correction {
  return (argument) => {
    if (!isSingleCell(argument)) return looksLikeSettingsBlock(argument) ? `=${id}(y, ${x}, BootSettings)` : undefined;
    const cell = argument[0][0];
    if (STATISTIC.parse(cell)) return `=${id}(y, ${shown(cell)})`;
    const setting = settingFor(cell);
    return setting && `=${id}(y, ${x}, ${", ".repeat(SETTING_NAMES.indexOf(setting))}${shown(cell)})`;
  };
}
