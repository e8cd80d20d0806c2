// One number, as a programming language or a debugger writes it.

import { Problem, quoted } from "../problem.js";
import {
  bitsText,
  doubleFromBits,
  doubleText,
  fromBits,
  nearestBinary32,
  onceRoundedText,
  shortestText,
} from "./binary32.js";
import { Digits } from "./json.js";

/** A real on the wire (WIRE-9): its digits, or "nan", "inf" or "-inf". */
export type Real = Digits | string;

const DECIMAL = /^([+-]?)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?(f|_?f32|d|l|_?f64)?$/;
const HEX_FLOAT = /^([+-]?)0x([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)(f|l)?$/;
const BITS = /^0x([\da-f]{8}|[\da-f]{16})(?:u|ul|ull)?$/;
const NOT_FINITE = /^([+-]?)(?:\w+(?:\.|::))*(nan|(negative_?|neg_)?(?:positive_?)?inf(?:inity)?|∞)$/;
/** The largest float in C, C# and Rust, which games often pass as a ray's length. */
const LARGEST = /^([+-]?)(?:flt_max|(?:float|single)\.maxvalue|f32::max)$/;
const LARGEST_BITS = 0x7f7fffff;
const SINGLE_SUFFIX = /^(f|_?f32)$/;

/** No double needs a binary exponent beyond this, and the exact digits of one grow with it. */
const LARGEST_HEX_EXPONENT = 1200;

function normalized(text: string): string {
  return text
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/(\d)[_'](?=\d)/g, "$1");
}

function realOf(value: number): Real {
  return Number.isFinite(value) ? new Digits(onceRoundedText(value)) : doubleText(value);
}

/** Decimal digits are passed on untouched, unless a suffix says that they are a binary32. */
function withSuffix(digits: string, suffix = ""): Real {
  return SINGLE_SUFFIX.test(suffix) ? realOf(nearestBinary32(digits)) : new Digits(digits);
}

function decimal(typed: string, [, sign, whole, fraction, exponent, suffix]: string[]): Real {
  if (/^0\d/.test(whole) && fraction === undefined && exponent === undefined) {
    throw new Problem(`${quoted(typed)} could be octal, or bits without their 0x. Remove the leading zero, or add 0x.`);
  }
  const mantissa = (whole.replace(/^0+/, "") || "0") + (fraction ? `.${fraction}` : "");
  return withSuffix((sign === "-" ? "-" : "") + mantissa + (exponent ? `e${exponent}` : ""), suffix);
}

function hexFloat(typed: string, [, sign, whole, fraction = "", exponent, suffix]: string[]): Real {
  if (Math.abs(Number(exponent)) > LARGEST_HEX_EXPONENT) {
    throw new Problem(`The exponent of ${quoted(typed)} is out of range.`);
  }
  const mantissa = BigInt(`0x${whole}${fraction}`);
  const power = BigInt(Number(exponent) - 4 * fraction.length);
  // Exact, since 2^-n is 5^n * 10^-n.
  const digits = power < 0n ? `${mantissa * 5n ** -power}e${power}` : `${mantissa << power}`;
  return withSuffix((sign === "-" ? "-" : "") + digits, suffix);
}

export function readReal(typed: string): Real {
  const text = normalized(typed);
  let parts = DECIMAL.exec(text);
  if (parts && (parts[2] || parts[3])) return decimal(typed, parts);
  parts = HEX_FLOAT.exec(text);
  if (parts && (parts[2] || parts[3])) return hexFloat(typed, parts);
  parts = BITS.exec(text);
  if (parts) {
    const bits = `0x${parts[1]}`;
    return realOf(parts[1].length === 8 ? fromBits(Number(bits)) : doubleFromBits(BigInt(bits)));
  }
  parts = LARGEST.exec(text);
  if (parts) return realOf((parts[1] === "-" ? -1 : 1) * fromBits(LARGEST_BITS));
  parts = NOT_FINITE.exec(text);
  if (parts?.[2] === "nan") return "nan";
  if (parts) return (parts[1] === "-") !== (parts[3] !== undefined) ? "-inf" : "inf";

  if (/^[+-]?0x|^[\da-f]{8}$/.test(text)) {
    throw new Problem(
      `${quoted(typed)} is not a number. Write a float's bits as 0x and eight digits with no sign, ` +
        "such as 0x3dcccccd, and a hex float with its exponent, such as 0x1.8p1.",
    );
  }
  throw new Problem(`${quoted(typed)} is not a number. Write one such as 1.5, 0.1f, 1e-3 or 0x3dcccccd.`);
}

/** WIRE-11 gives an int 32 bits. */
const INTEGER_LIMIT = 2 ** 31;

export function readInteger(typed: string): Digits {
  const parts = /^([+-]?(?:0|[1-9]\d*))(?:\.0*|u|l)?$/.exec(normalized(typed));
  if (!parts) throw new Problem(`${quoted(typed)} is not a whole number in decimal digits, such as 3.`);
  const value = Number(parts[1]);
  if (value < -INTEGER_LIMIT || value >= INTEGER_LIMIT) {
    throw new Problem(`${quoted(typed)} does not fit in a 32-bit integer.`);
  }
  return new Digits(String(value));
}

/** The value that a real has as an argument (WIRE-7). */
export function binary32Of(real: Real): number {
  return real instanceof Digits ? nearestBinary32(real.text) : Number(real.replace("inf", "Infinity"));
}

/** A binary32 value in the style of the literal that it replaces: as bits, or with an f, or plain. */
export function writtenLike(typed: string, value: number): string {
  const text = normalized(typed);
  if (BITS.test(text)) return bitsText(value);
  const plain = shortestText(value);
  if (!Number.isFinite(value) || DECIMAL.exec(text)?.[5] !== "f") return plain;
  return /[.e]/.test(plain) ? `${plain}f` : `${plain}.0f`;
}
