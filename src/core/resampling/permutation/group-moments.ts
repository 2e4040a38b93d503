// Statistics of two groups that need each group's own spread: Welch's t, and differences of sds or variances.

/** One pass serves while it keeps this share of its sum of squares. */
const KEPT_SHARE = 1 / 64;
/** Spread below this share of the values' size is rounding, as between 0.3 and 0.1 + 0.2. */
const ROUNDING = 2 * Number.EPSILON;

/** The moments of whichever values `members` now points to. Their mean is `pivot` + `offset`, unrounded. */
export class GroupMoments {
  pivot = NaN;
  offset = NaN;
  /** On n − 1. */
  variance = NaN;

  constructor(
    private readonly values: Float64Array,
    readonly members: Int32Array,
  ) {}

  /** Sums about the first member, and again about the mean if that member was too far out to keep the digits. */
  update(): this {
    if (!this.sumAbout(this.values[this.members[0]])) this.sumAbout(this.pivot + this.offset);
    if (Math.sqrt(this.variance) <= ROUNDING * Math.abs(this.pivot)) this.variance = 0;
    return this;
  }

  private sumAbout(pivot: number): boolean {
    const { values, members } = this;
    const n = members.length;
    let sum = 0;
    let squares = 0;
    let i = 0;
    for (; i + 1 < n; i += 2) {
      const a = values[members[i]] - pivot;
      const b = values[members[i + 1]] - pivot;
      sum += a + b;
      squares += a * a + b * b;
    }
    const last = i < n ? values[members[i]] - pivot : 0;
    sum += last;
    squares += last * last;
    const aboutMean = squares - (sum * sum) / n;
    this.pivot = pivot;
    this.offset = sum / n;
    this.variance = Math.max(0, aboutMean) / (n - 1);
    return aboutMean >= KEPT_SHARE * squares;
  }
}

/** The standard error of the difference in means, from each group's own variance. */
export function welchError(first: GroupMoments, second: GroupMoments): number {
  return Math.sqrt(first.variance / first.members.length + second.variance / second.members.length);
}

/**
 * Welch's t. Where both groups are constant it is infinite, with the sign of their difference: the limit as their
 * spread shrinks, and more extreme than any other arrangement. It is NaN only if all the values are equal.
 */
export function welchT(first: GroupMoments, second: GroupMoments): number {
  return (first.pivot - second.pivot + (first.offset - second.offset)) / welchError(first, second);
}
