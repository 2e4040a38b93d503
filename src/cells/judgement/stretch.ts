/** Sums of a run of numbers. They are taken about `shift`, one of the column's values, so that no digits cancel. */
interface Sums {
  count: number;
  sum: number;
  squares: number;
  min: number;
  max: number;
}

interface Resolution {
  scale: number;
  step: number;
  finest: number;
}

const NO_SUMS: Sums = { count: 0, sum: 0, squares: 0, min: Infinity, max: -Infinity };
/** Ties and digits are judged on about this many evenly spread rows. */
const SAMPLE_ROWS = 1024;
/** A median is tried on a small sample first, and then on ever larger ones. */
const FIRST_SAMPLE = 64;
const SAMPLE_GROWTH = 8;
/** A value is common if, among about GLANCE_ROWS rows, at least one in COMMON_ONE_IN holds it. */
const GLANCE_ROWS = 48;
const COMMON_ONE_IN = 14;
/** The share of a column's values that sets its usual number of decimals. */
const MOST_VALUES = 0.7;
const MOST_DECIMALS = 22;

/** The power of ten that makes a value whole: 100 for 3.25. */
export function scaleOf(value: number): number {
  if (Math.abs(value) >= 1e15 || (Math.abs(value) < 1e-6 && value !== 0)) {
    const [digits, exponent] = Math.abs(value).toExponential(14).split("e");
    return Number(`1e${digits.replace(/\.?0*$/, "").replace(".", "").length - 1 - Number(exponent)}`);
  }
  let scale = 1;
  for (let decimals = 0; decimals < MOST_DECIMALS; decimals++, scale *= 10) {
    const scaled = value * scale;
    if (Math.abs(scaled - Math.round(scaled)) <= 1e-15 * Math.abs(scaled)) break;
  }
  return scale;
}

function withRowsAdded(start: Sums, values: Float64Array, from: number, to: number, shift: number): Sums {
  let { count, sum, squares, min, max } = start;
  for (let row = from; row < to; row++) {
    const value = values[row];
    if (Number.isNaN(value)) continue;
    count++;
    sum += value - shift;
    squares += (value - shift) * (value - shift);
    if (value < min) min = value;
    if (value > max) max = value;
  }
  return { count, sum, squares, min, max };
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** The numbers of a column from row `from` up to `to`, as a row beside them might summarise them. */
export class Stretch {
  private readonly shift: number;
  private readonly sums: Sums;
  private readonly stride: number;
  private known?: Resolution;

  /** The rows of `inner`, which lies within this stretch, are not added up again. */
  constructor(
    private readonly values: Float64Array,
    private readonly from: number,
    private readonly to: number,
    inner?: Stretch,
  ) {
    const known = inner?.count ? inner : undefined;
    this.shift = known?.shift ?? values.subarray(from, to).find((value) => !Number.isNaN(value)) ?? 0;
    const upper = withRowsAdded(known?.sums ?? NO_SUMS, values, from, known?.from ?? to, this.shift);
    this.sums = known ? withRowsAdded(upper, values, known.to, to, this.shift) : upper;
    this.stride = this.strideFor(SAMPLE_ROWS);
  }

  /**
   * The stride that samples about this many rows. `| 1` makes it odd, so as not to fall in step with data that
   * alternate.
   */
  private strideFor(rows: number): number {
    return Math.floor((this.to - this.from) / rows) | 1;
  }

  get count(): number {
    return this.sums.count;
  }

  get min(): number {
    return this.sums.min;
  }

  get max(): number {
    return this.sums.max;
  }

  get sum(): number {
    return this.sums.sum + this.shift * this.count;
  }

  get mean(): number {
    return this.shift + this.sums.sum / this.count;
  }

  /** The sum of squared distances from the mean. */
  get scatter(): number {
    const { squares, sum, count } = this.sums;
    return Math.max(0, squares - (sum * sum) / count);
  }

  /** Whether a value turns up again and again in a few rows spread over the stretch. */
  isCommon(value: number): boolean {
    const stride = this.strideFor(GLANCE_ROWS);
    let count = 0;
    for (let row = this.from; row < this.to; row += stride) count += Number(this.values[row] === value);
    return count >= 2 && count * stride * COMMON_ONE_IN >= this.to - this.from;
  }

  /** The shares of the values that lie below `low` and above `high`. */
  sharesOutside(low: number, high: number, stride = this.stride): { below: number; above: number } {
    let [below, above, count] = [0, 0, 0];
    for (let row = this.from; row < this.to; row += stride) {
      const value = this.values[row];
      below += Number(value < low);
      above += Number(value > high);
      count += Number(!Number.isNaN(value));
    }
    return { below: below / count, above: above / count };
  }

  /** Whether the median is within `tolerance` of a value. Most values are ruled out by counting in samples, without a sort. */
  hasMedian(value: number, tolerance: number): boolean {
    const [low, high] = [value - tolerance, value + tolerance];
    let side = 0.5;
    for (let rows = FIRST_SAMPLE, stride = Infinity; stride > 1; rows *= SAMPLE_GROWTH) {
      stride = this.strideFor(rows);
      const { below, above } = this.sharesOutside(low, high, stride);
      side = Math.max(below, above);
      // A sample's share is within four standard errors of the true one.
      if (Math.abs(side - 0.5) > 2 / Math.sqrt(rows)) break;
    }
    if (side !== 0.5) return side < 0.5;
    // With half on one side, the median is midway between the two values around the middle.
    const sorted = this.values.slice(this.from, this.to).sort();
    return Math.abs((sorted[this.count / 2 - 1] + sorted[this.count / 2]) / 2 - value) <= tolerance;
  }

  /**
   * How finely the values are recorded. `scale` is the power of ten that makes most of them whole, and `step` the
   * largest number of which those are multiples. `finest` is the scale of the value with most decimals: a few such, as
   * means filled into gaps are, do not make the others less likely to tie.
   */
  resolution(): Resolution {
    return (this.known ??= this.findResolution());
  }

  private findResolution(): Resolution {
    const sample: number[] = [];
    for (let row = this.from; row < this.to; row += this.stride) {
      if (this.values[row]) sample.push(Math.abs(this.values[row]));
    }
    const scales = new Float64Array(sample.length);
    for (let k = 0; k < sample.length; k++) scales[k] = scaleOf(sample[k]);
    const sorted = scales.slice().sort();
    const scale = sorted[Math.floor(MOST_VALUES * sorted.length)] ?? 1;
    let divisor = 0;
    for (let k = 0; k < sample.length && divisor !== 1; k++) {
      if (scales[k] > scale) continue;
      const whole = Math.round(sample[k] * scale);
      divisor = Number.isSafeInteger(whole) ? commonDivisor(divisor, whole) : 1;
    }
    return { scale, step: (divisor || 1) / scale, finest: sorted.at(-1) ?? 1 };
  }
}
