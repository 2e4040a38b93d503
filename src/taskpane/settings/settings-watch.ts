import type { Watch } from "../shell/refresher";
import { readHeldOptions } from "./held-options";
import { listResamplingFormulas, type ResamplingFormula } from "./resampling-formulas";
import { findBlock, type Block } from "./settings-block";
import type { Workbook } from "../../workbook/workbook";

export interface SettingsSurvey {
  block: Block;
  formulas: ResamplingFormula[];
}

/** Follows the block and the formulas that could take it, with one scan of the workbook for both. */
export function watchSettings(
  workbook: Workbook,
  onBlockRead: (before: Block, after: Block) => void,
): Watch<SettingsSurvey> {
  let previous: Block | undefined;
  return {
    subscribe: (listener) => workbook.onChange(listener),
    async read() {
      const formulas = await workbook.formulas();
      const block = await findBlock(workbook, formulas);
      if (previous) onBlockRead(previous, block);
      previous = block;
      const area = block.state === "found" ? block.area : null;
      return { block, formulas: listResamplingFormulas(formulas, area, await readHeldOptions(workbook, formulas)) };
    },
  };
}
