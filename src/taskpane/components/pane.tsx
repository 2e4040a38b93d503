import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { PictureTab } from "../pictures/picture-tab";
import { draftsAfterEdit, hasUnappliedChanges, type Drafts } from "../settings-form";
import { watchSettings } from "../settings-watch";
import type { PaneHost } from "../workbook";
import { ReadFailure } from "./action";
import { FormulaList } from "./formula-list";
import { InsertPanel } from "./insert-panel";
import { SettingsPanel } from "./settings-panel";
import { Tabs } from "./tabs";
import { useWatched } from "./use-watched";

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

  const hasUnappliedSettings = survey !== undefined && hasUnappliedChanges(survey.block, drafts);
  const insertTab = (visible: boolean): JSX.Element => <InsertPanel {...{ host, visible, hasUnappliedSettings }} />;

  return (
    <div class="spillstat-pane" data-theme={theme}>
      <Tabs
        tabs={[
          { title: "Settings", render: settingsTab },
          { title: "Picture", render: (visible) => <PictureTab host={host} visible={visible} /> },
          { title: "Insert", render: insertTab },
        ]}
      />
    </div>
  );
}
