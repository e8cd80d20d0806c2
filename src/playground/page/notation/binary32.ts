// Binary32 values, held in JavaScript's doubles.

const scratch = new DataView(new ArrayBuffer(8));

/** Where the next binary32 after the largest would be. Rounding treats infinity as this. */
const OVERFLOW = 2 ** 128;
/** Significant digits that always identify a binary32 value. */
const MOST_DIGITS = 9;
/** Every binary32 value, and every midpoint of two, is a whole multiple of 2 to the minus this. */
const MIDPOINT_BITS = 150;

export function bitsOf(value: number): number {
  scratch.setFloat32(0, value);
  return scratch.getUint32(0);
}

export function fromBits(bits: number): number {
  scratch.setUint32(0, bits);
  return scratch.getFloat32(0);
}

export function doubleFromBits(bits: bigint): number {
  scratch.setBigUint64(0, bits);
  return scratch.getFloat64(0);
}

/** Such as "0x3dcccccd". The wire format has one NaN, so every NaN is shown as the usual one. */
export function bitsText(value: number): string {
  return Number.isNaN(value) ? "0x7fc00000" : `0x${bitsOf(value).toString(16).padStart(8, "0")}`;
}

/** The next binary32 above (1) or below (-1), as nextafterf gives it. */
export function neighbour(value: number, direction: 1 | -1): number {
  if (Number.isNaN(value) || value === direction * Infinity) return value;
  if (value === 0) return direction * fromBits(1);
  return fromBits(bitsOf(value) + (value > 0 ? direction : -direction));
}

/** The binary32 nearest to a JSON number, rounded once. */
export function nearestBinary32(digits: string): number {
  if (digits[0] === "-") return -nearestBinary32(digits.slice(1));
  const double = Number(digits);
  const rounded = Math.fround(double);
  if (rounded === double) return rounded;

  // Rounding twice goes wrong only where the double lands exactly between two floats.
  const other = neighbour(rounded, double > rounded ? 1 : -1);
  const [low, high] = [Math.min(rounded, other), Math.max(rounded, other)];
  if (double !== (low + Math.min(high, OVERFLOW)) / 2) return rounded;

  const [mantissa, exponent = "0"] = digits.toLowerCase().split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  const power = Number(exponent) - fraction.length;
  const typed = (BigInt(whole + fraction) << BigInt(MIDPOINT_BITS)) * 10n ** BigInt(Math.max(power, 0));
  const midpoint = BigInt(double * 2 ** MIDPOINT_BITS) * 10n ** BigInt(Math.max(-power, 0));
  if (typed === midpoint) return rounded;
  return typed > midpoint ? high : low;
}

/** The digits of a double, or "nan", "inf" or "-inf". */
export function doubleText(value: number): string {
  if (Number.isNaN(value)) return "nan";
  if (!Number.isFinite(value)) return value > 0 ? "inf" : "-inf";
  return Object.is(value, -0) ? "-0" : String(value);
}

/** The same, in digits that round to the float that the double itself rounds to. */
export function onceRoundedText(value: number): string {
  const text = doubleText(value);
  if (!Number.isFinite(value) || nearestBinary32(text) === Math.fround(value)) return text;
  // The value is midway between two floats, and its short digits are not. 2^-n is 5^n * 10^-n.
  return `${BigInt(value * 2 ** MIDPOINT_BITS) * 5n ** BigInt(MIDPOINT_BITS)}e-${MIDPOINT_BITS}`;
}

/** The fewest digits that read back as this binary32 value. */
export function shortestText(value: number): string {
  if (value === 0 || !Number.isFinite(value)) return doubleText(value);
  for (let count = 1; count < MOST_DIGITS; ++count) {
    const text = String(Number(value.toPrecision(count)));
    if (nearestBinary32(text) === value) return text;
  }
  return String(Number(value.toPrecision(MOST_DIGITS)));
}
