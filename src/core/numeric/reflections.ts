// A long series of Householder reflections, applied to three columns at a time while they stay in the column buffers.
import { bufferLoader, firstBuffer as a, secondBuffer as b, thirdBuffer as c } from "./column-buffers";
import { prime } from "./prime";
import { dot } from "./vector";

/** I − weight × axis axisᵀ, where the axis is 0 before `start`. */
export interface Mirror {
  axis: Float64Array;
  weight: number;
  start: number;
}

/** Two reflections that share a pass: about x, and then about y. */
interface Pair {
  x: Float64Array;
  y: Float64Array;
  ofX: number;
  ofY: number;
  /** xᵀy, by which the second allows for what the first has yet to take. */
  overlap: number;
  top: number;
}

/** Reflects the three buffers twice. With a loop over the pairs in this function, V8 takes nearly twice as long. */
function reflectBuffers({ x, y, ofX, ofY, overlap, top }: Pair): void {
  const end = x.length;
  let xInA = 0;
  let xInB = 0;
  let xInC = 0;
  let yInA = 0;
  let yInB = 0;
  let yInC = 0;
  for (let i = top; i < end; i++) {
    const alongX = x[i];
    const alongY = y[i];
    xInA += alongX * a[i];
    yInA += alongY * a[i];
    xInB += alongX * b[i];
    yInB += alongY * b[i];
    xInC += alongX * c[i];
    yInC += alongY * c[i];
  }
  xInA *= ofX;
  xInB *= ofX;
  xInC *= ofX;
  yInA = ofY * (yInA - overlap * xInA);
  yInB = ofY * (yInB - overlap * xInB);
  yInC = ofY * (yInC - overlap * xInC);
  for (let i = top; i < end; i++) {
    const alongX = x[i];
    const alongY = y[i];
    a[i] -= xInA * alongX + yInA * alongY;
    b[i] -= xInB * alongX + yInB * alongY;
    c[i] -= xInC * alongX + yInC * alongY;
  }
}

/** Applies each reflection in turn to every column, in place. */
export function reflectColumns(columns: Float64Array[], mirrors: Mirror[]): void {
  const pairs: Pair[] = [];
  for (let k = 0; k < mirrors.length; k += 2) {
    const first = mirrors[k];
    const second = mirrors[k + 1] ?? { ...first, weight: 0 };
    const [x, y, top] = [first.axis, second.axis, Math.min(first.start, second.start)];
    pairs.push({ x, y, ofX: first.weight, ofY: second.weight, overlap: dot(x, y), top });
  }
  const rows = columns[0].length;
  const results = [a, b, c].map((buffer) => buffer.subarray(0, rows));
  for (let j = 0; j < columns.length; j += 3) {
    const panel = columns.slice(j, j + 3);
    bufferLoader(panel)(0, rows);
    pairs.forEach(reflectBuffers);
    panel.forEach((column, k) => column.set(results[k]));
  }
}
prime(() => {
  const mirror = { axis: new Float64Array(3).fill(0.5), weight: 0.5, start: 0 };
  reflectColumns([mirror.axis.slice()], [mirror, mirror]);
});
