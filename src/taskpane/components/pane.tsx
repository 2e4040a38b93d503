import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { AnalysePanel } from "../analyse/components/analyse-panel";
import { PictureTab } from "../pictures/picture-tab";
import type { PaneHost } from "../workbook";
import { SettingsTab } from "./settings-tab";
import { Tabs } from "./tabs";
import { useVisible } from "./use-visible";

export function Pane({ host, theme }: { host: PaneHost; theme: "light" | "dark" }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const paneVisible = useVisible(host, root);
  const [hasUnappliedSettings, onUnapplied] = useState(false);

  return (
    <div class="spillstat-pane" data-theme={theme} ref={root}>
      <Tabs
        paneVisible={paneVisible}
        tabs={[
          { title: "Analyse", render: (visible) => <AnalysePanel {...{ host, visible, hasUnappliedSettings }} /> },
          { title: "Picture", render: (visible) => <PictureTab host={host} visible={visible} /> },
          {
            title: "Settings",
            render: (visible) => <SettingsTab workbook={host.workbook} {...{ visible, onUnapplied }} />,
          },
        ]}
      />
    </div>
  );
}
