import "./busy-sign.css";
import { watchCalculation } from "./patches/calculation";
import type { Spreadsheet } from "./spreadsheet";

/** Most calculations are over by then, and the sign would only flicker. */
const DELAY_MS = 250;

/** Univer shows no result until it has them all. Meanwhile this fades the grid and says why. */
export function showWhenBusy(container: HTMLElement, { univer }: Spreadsheet): void {
  const sign = Object.assign(document.createElement("p"), { className: "busy-sign", role: "status" });
  function show(isBusy: boolean): void {
    // React empties the container when it first draws the grid.
    if (!sign.isConnected) container.append(sign);
    sign.textContent = isBusy ? "Calculating… The results shown are out of date." : "";
    container.classList.toggle("stale", isBusy);
  }

  let timer: number | undefined;
  watchCalculation(univer.__getInjector(), (isCalculating) => {
    clearTimeout(timer);
    if (isCalculating) timer = window.setTimeout(show, DELAY_MS, true);
    else show(false);
  });
}
