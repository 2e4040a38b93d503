/** Four running sums, so that no addition waits for the one before. */
export function dot(a: Float64Array, b: Float64Array): number {
  const n = a.length;
  let s0 = 0;
  let s1 = 0;
  let s2 = 0;
  let s3 = 0;
  let i = 0;
  for (; i + 3 < n; i += 4) {
    s0 += a[i] * b[i];
    s1 += a[i + 1] * b[i + 1];
    s2 += a[i + 2] * b[i + 2];
    s3 += a[i + 3] * b[i + 3];
  }
  for (; i < n; i++) s0 += a[i] * b[i];
  return s0 + s1 + (s2 + s3);
}

/** The length of a vector whose entries are near 1 in size: see `binaryScale`. */
export function norm(values: Float64Array): number {
  return Math.sqrt(dot(values, values));
}

/** target += factor * source, over the length of source. */
export function addMultiple(target: Float64Array, factor: number, source: Float64Array): void {
  for (let i = 0; i < source.length; i++) target[i] += factor * source[i];
}

export function divided(values: Float64Array, divisor: number): Float64Array {
  const result = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) result[i] = values[i] / divisor;
  return result;
}

export function gatherInto(out: Float64Array, values: Float64Array, indices: Int32Array): Float64Array {
  for (let i = 0; i < indices.length; i++) out[i] = values[indices[i]];
  return out;
}

/** The entries at the given indices, repeats included. */
export function gathered(values: Float64Array, indices: Int32Array): Float64Array {
  return gatherInto(new Float64Array(indices.length), values, indices);
}

export interface Extremes {
  min: number;
  max: number;
}

export function extremes(values: Float64Array): Extremes {
  let min = Infinity;
  let max = -Infinity;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < min) min = values[i];
    if (values[i] > max) max = values[i];
  }
  return { min, max };
}

const bits = new DataView(new ArrayBuffer(8));

/**
 * The power of two just below the largest size among some values. Dividing by it is exact,
 * and keeps their squares from overflowing or vanishing.
 */
export function binaryScale({ min, max }: Extremes): number {
  bits.setFloat64(0, Math.max(Math.abs(min), Math.abs(max)));
  const smallestNormalExponent = 0x00100000;
  bits.setUint32(0, bits.getUint32(0) & 0x7ff00000 || smallestNormalExponent);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}
