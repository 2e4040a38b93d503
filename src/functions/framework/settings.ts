import { folded, isEmpty, labelOf } from "../../cells/content";
import { LEVEL, oneOf, readOption, wholeNumber, type OptionKind } from "../../cells/options";
import { cropped, isEmptyRow, isSingleCell, shapeOf, type Range } from "../../cells/range";
import { listed, shown } from "../../cells/wording";
import { InputError } from "../../core/input-error";
import { METHODS, SCHEMES, type Method, type Scheme } from "../../core/resampling/choices";
import { signaturesById } from "./signatures";

export { METHODS, SCHEMES };

export const SETTING_NAMES = ["resamples", "level", "method", "seed", "scheme"] as const;
export type SettingName = (typeof SETTING_NAMES)[number];

export interface Settings {
  resamples: number;
  level: number;
  method: Method;
  seed: number;
  scheme: Scheme;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  resamples: 10_000,
  level: 0.95,
  method: "percentile",
  seed: 1,
  scheme: "pairs",
};

export const MAX_RESAMPLES = 1_000_000;
/** The largest seed has 15 digits, all that Excel keeps of a typed number. */
const MAX_SEED = 999_999_999_999_999;

export const SETTING_KINDS: { [Name in SettingName]: OptionKind<Settings[Name]> } = {
  resamples: wholeNumber(1, MAX_RESAMPLES),
  level: LEVEL,
  method: oneOf(METHODS),
  seed: wholeNumber(0, MAX_SEED),
  scheme: oneOf(SCHEMES),
};

/** The settings of a function that simulates, as its options. */
export const SIMULATION = { resamples: SETTING_KINDS.resamples, seed: SETTING_KINDS.seed };

/** One setting from a cell's value or typed text. Undefined for a blank. */
export function readSetting<Name extends SettingName>(name: Name, cell: unknown): Settings[Name] | undefined {
  return readOption(name, [[cell]], SETTING_KINDS[name]);
}

export function settingLabelled(cell: unknown): SettingName | undefined {
  return SETTING_NAMES.find((name) => name === folded(labelOf(cell)));
}

/** Whether a range is plainly meant as a settings block. */
export function looksLikeSettingsBlock(range: Range): boolean {
  const short = range.length <= SETTING_NAMES.length && range[0].length === 2;
  return short && range.every((row) => isEmptyRow(row) || settingLabelled(row[0]) !== undefined);
}

/** The settings that a label/value block gives. Blank values are left out. */
export function readSettingsBlock(block: Range): Partial<Settings> {
  const rows = cropped(block).filter((row) => !isEmptyRow(row));
  if (rows.some((row) => row.length > 2)) {
    throw new InputError(`The settings block must be two columns, labels then values; got a ${shapeOf(block)} range.`);
  }
  const settings: Partial<Settings> = {};
  const seen = new Set<SettingName>();
  for (const [label, cell] of rows) {
    const name = settingLabelled(label);
    if (name === undefined) {
      const fault = isEmpty(label) ? `the value ${shown(cell)} without a label` : `the unknown label ${shown(label)}`;
      throw new InputError(`The settings block has ${fault}. Its labels can be ${listed(SETTING_NAMES)}.`);
    }
    if (seen.has(name)) throw new InputError(`The settings block has ${name} twice. Remove one of the two rows.`);
    seen.add(name);
    const value = readSetting(name, cell);
    if (value !== undefined) Object.assign(settings, { [name]: value });
  }
  return settings;
}

/** A function's settings arguments. */
export type SettingArguments = { [Name in SettingName]?: Range };

export interface ChosenSettings {
  settings: Settings;
  /** The settings given as arguments. Where one does not apply it is refused, whereas a block's is ignored. */
  explicit: Partial<Settings>;
}

/** A call's settings: the defaults, then a block if its declared parameter holds one, then the arguments themselves. */
export function chooseSettings(id: string, given: SettingArguments): ChosenSettings {
  const takesBlock = signaturesById.get(id)?.settingsBlock;
  let block: Partial<Settings> = {};
  const explicit: Partial<Settings> = {};
  for (const name of SETTING_NAMES) {
    const argument = given[name];
    if (name === takesBlock && argument !== undefined && !isSingleCell(argument)) {
      block = readSettingsBlock(argument);
      continue;
    }
    const value = readOption<unknown>(name, argument, SETTING_KINDS[name]);
    if (value !== undefined) Object.assign(explicit, { [name]: value });
  }
  return { settings: { ...DEFAULT_SETTINGS, ...block, ...explicit }, explicit };
}

/** A confidence level given by itself, outside the resampling settings. */
export function readLevel(argument: Range | undefined): number {
  return readOption("level", argument, LEVEL) ?? DEFAULT_SETTINGS.level;
}
