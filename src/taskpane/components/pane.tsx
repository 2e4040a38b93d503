import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { listResamplingFormulas, type ResamplingFormula } from "../resampling-formulas";
import { findBlock, type Block } from "../settings-block";
import { draftsAfterEdit, type Drafts } from "../settings-form";
import type { PaneHost, Workbook } from "../workbook";
import { ReadFailure } from "./action";
import { FormulaList } from "./formula-list";
import { SettingsPanel } from "./settings-panel";
import { Tabs } from "./tabs";
import { useWatched, type Watch } from "./use-watched";

interface Survey {
  block: Block;
  formulas: ResamplingFormula[];
}

function watchSettings(workbook: Workbook, onBlockRead: (before: Block, after: Block) => void): Watch<Survey> {
  let previous: Block | undefined;
  return {
    subscribe: (listener) => workbook.onChange(listener),
    async read() {
      const formulas = await workbook.formulas();
      const block = await findBlock(workbook, formulas);
      if (previous) onBlockRead(previous, block);
      previous = block;
      return { block, formulas: listResamplingFormulas(formulas, block.state === "found" ? block.area : null) };
    },
  };
}

export function Pane({ host, theme }: { host: PaneHost; theme: "light" | "dark" }): JSX.Element {
  const { workbook } = host;
  const [drafts, updateDrafts] = useState<Drafts>({});
  const watch = useMemo(
    () => watchSettings(workbook, (before, after) => updateDrafts((latest) => draftsAfterEdit(latest, before, after))),
    [workbook],
  );
  const { value: survey, error, refresh } = useWatched(watch);

  const settingsTab = (): JSX.Element => (
    <>
      {error && <ReadFailure error={error} retry={refresh} />}
      {!error && !survey && <p class="help">Reading the workbook…</p>}
      {survey && (
        <>
          <SettingsPanel {...{ workbook, drafts, updateDrafts, refresh }} block={survey.block} />
          <FormulaList workbook={workbook} formulas={survey.formulas} refresh={refresh} />
        </>
      )}
    </>
  );

  return (
    <div class="spillstat-pane" data-theme={theme}>
      <Tabs tabs={[{ title: "Settings", render: settingsTab }]} />
    </div>
  );
}
