import * as Plot from "@observablehq/plot";
import { COLOURS } from "./palette";
import { FONT_FAMILY, FONT_SIZE, LINE_HEIGHT, PLAIN, svgElement, textWidth, wrapped } from "./svg";

export const KEY_SIZE = { width: 20, height: 16 };
const KEY_GAP = 5;
const ENTRY_GAP = 12;

export interface LegendEntry {
  key: SVGSVGElement;
  label: string;
}

/** Plot's drawing without its style sheet, so that it takes the font of the page that it is put on. */
export function plot(options: Plot.PlotOptions): SVGSVGElement {
  const svg = Plot.plot({ ...options, figure: false }) as SVGSVGElement;
  svg.querySelector("style")?.remove();
  for (const name of ["class", "font-family", "font-size"]) svg.removeAttribute(name);
  svg.setAttribute("overflow", "visible");
  return svg;
}

/** Stacks a figure's parts in one image, so that a saved picture has its title, legend and notes. */
export class Page {
  private readonly parts: SVGElement[] = [];
  private height = 0;

  constructor(readonly width: number) {}

  text(text: string, { font = PLAIN, colour = COLOURS.ink, centre = undefined as number | undefined } = {}): void {
    const room = centre === undefined ? this.width : 2 * Math.min(centre, this.width - centre);
    for (const line of wrapped(text, room, font)) {
      this.height += font.size + LINE_HEIGHT - FONT_SIZE;
      const look = { fill: colour, "font-size": font.size, "font-weight": font.weight };
      const place = { x: centre ?? 0, y: this.height - 4, "text-anchor": centre === undefined ? "start" : "middle" };
      this.parts.push(svgElement("text", { ...look, ...place }, line));
    }
  }

  space(height: number): void {
    this.height += height;
  }

  image(svg: SVGSVGElement): void {
    this.place(svg, 0, this.height);
    this.height += svg.height.baseVal.value;
  }

  /** Entries share a line while they fit. */
  legend(entries: LegendEntry[]): void {
    const indent = KEY_SIZE.width + KEY_GAP;
    let [left, top] = [Infinity, 0];
    for (const { key, label } of entries) {
      const lines = wrapped(label, this.width - indent);
      if (left + indent + textWidth(label) > this.width) {
        [left, top] = [0, this.height + 3];
        this.height = top + lines.length * LINE_HEIGHT;
      }
      this.place(key, left, top);
      lines.forEach((line, k) =>
        this.parts.push(svgElement("text", { x: left + indent, y: top + 12 + k * LINE_HEIGHT }, line)),
      );
      left += indent + textWidth(label) + ENTRY_GAP;
    }
  }

  finish(...definitions: SVGElement[]): SVGSVGElement {
    const [width, height] = [this.width, Math.ceil(this.height) + 2];
    const look = { color: COLOURS.ink, fill: COLOURS.ink, "font-family": FONT_FAMILY, "font-size": FONT_SIZE };
    return svgElement(
      "svg",
      { width, height, viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true", ...look },
      svgElement("defs", {}, ...definitions),
      ...this.parts,
    );
  }

  private place(svg: SVGSVGElement, left: number, top: number): void {
    this.parts.push(svgElement("g", { transform: `translate(${left} ${top})` }, svg));
  }
}
