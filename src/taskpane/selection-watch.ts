import { areaAt, contains, fullReference, offset } from "./areas";
import type { Watch } from "./refresher";
import { isOneCell, readSelection, type SelectionReading } from "./selected-data";
import type { Area, Workbook } from "./workbook";

export interface Selected {
  selection: Area[];
  reading: SelectionReading;
}

export interface SelectionWatch extends Watch<Selected> {
  /** The latest inserted result. While it is selected, the watch stays with the data that it came from. */
  result?: Area;
  /** Selects a new result and scrolls all its columns into view. */
  showResult(area: Area): Promise<void>;
}

/** Follows the selection. Moving about inside one table reads it only once. */
export function watchSelection(workbook: Workbook): SelectionWatch {
  let latest: Selected | undefined;
  let changed = true;

  function isResult(selection: Area[]): boolean {
    const selected = selection.map(fullReference).join();
    return watch.result !== undefined && revealSteps(watch.result).map(fullReference).includes(selected);
  }

  function knownReading(selection: Area[]): SelectionReading | undefined {
    const reading = changed ? undefined : latest?.reading;
    const table = reading && "table" in reading ? reading.table : undefined;
    return table && isOneCell(selection) && contains(table, selection[0]) ? reading : undefined;
  }

  const watch: SelectionWatch = {
    async showResult(area) {
      watch.result = area;
      for (const step of revealSteps(area)) await workbook.select(step);
    },
    subscribe(listener) {
      changed = true;
      const stops = [
        workbook.onSelect(listener),
        workbook.onChange(() => {
          changed = true;
          listener();
        }),
      ];
      return () => stops.forEach((stop) => stop());
    },
    async read() {
      const current = await workbook.selection();
      const previous = latest;
      const selection = previous && isResult(current) ? previous.selection : current;
      const known = knownReading(selection);
      // Cleared first, so that neither a change during the read nor a failed read leaves a stale table on record.
      [latest, changed] = [undefined, false];
      latest = { selection, reading: known ?? (await readSelection(workbook, selection)) };
      return latest;
    },
  };
  return watch;
}

/** A host may scroll only as far as a selection's first cell, so the last column is visited first. */
function revealSteps(area: Area): Area[] {
  return [areaAt(offset(area, 0, area.columns - 1)), area];
}
