import type { Reading } from "./spelling";

const THREE_DECIMALS_OR_THOUSANDS = /^[1-9]\d{0,2}\.\d{3}$/;
const NOTATIONS = [
  /^(?<whole>\d+)(\.(?<fraction>\d+))?$/,
  /^(?<whole>\d+),(?<fraction>\d{1,2})$/,
  // The groups of two are Indian lakhs and crores: 12,00,000.
  /^(?<whole>[1-9]\d{0,2}(,\d{2,3})*,\d{3})(\.(?<fraction>\d+))?$/,
  /^(?<whole>[1-9]\d{0,2}(\.\d{3})+)(,(?<fraction>\d{1,2}))?$/,
  /^(?<whole>[1-9]\d{0,2}([\s'’_]\d{3})+)([.,](?<fraction>\d{1,2}))?$/,
];

/** Reads an amount as people write it: 185000, 185,000, 185 000, 185k, $185,000.00 or 2,5. */
export function readNumber(typed: string): Reading<number> {
  const amount = typed.replace(/^[A-Z]{0,2}\p{Sc}|\p{Sc}$/u, "").trim();
  const digits = amount.replace(/\s*k$/i, "");
  if (THREE_DECIMALS_OR_THOUSANDS.test(amount)) {
    return {
      problem: `"${typed}" can be read two ways. Write ${amount.replace(".", "")}, or use two decimals at most.`,
    };
  }
  const match = NOTATIONS.map((notation) => notation.exec(digits)?.groups).find((groups) => groups !== undefined);
  if (match?.whole === undefined)
    return { problem: `"${typed}" is not a number. Write one number, such as 4 or 85000.` };
  const exponent = digits === amount ? 0 : 3;
  return { value: Number(`${match.whole.replace(/\D/g, "")}.${match.fraction ?? 0}e${exponent}`) };
}
