import type { Listing } from "../../../core/ports/source";

interface Pay {
  min?: number | string;
  max?: number | string;
  currency?: string;
  /** Any wording that holds the unit, such as "1 YEAR" or "per-hour-wage". */
  interval?: string;
}

const AMOUNT = new Intl.NumberFormat("en-US", { maximumFractionDigits: 2 });
const WORKPLACES = ["hybrid", "remote", "onsite"] as const;

/** As in "USD 90,000–120,000 per year". */
export function salaryText({ min, max, currency, interval }: Pay): string | undefined {
  const amounts = [...new Set([Number(min), Number(max)])].filter((amount) => amount > 0);
  if (amounts.length === 0) return undefined;
  const unit = interval?.match(/year|month|week|day|hour/i)?.[0].toLowerCase();
  return [currency, amounts.map(AMOUNT.format).join("–"), unit && `per ${unit}`].filter(Boolean).join(" ");
}

/** Reads "OnSite", "on_site" and "On-site" alike. */
export function workplaceNamed(name: string | undefined): Listing["workplace"] {
  const letters = name?.toLowerCase().replace(/[^a-z]/g, "");
  return WORKPLACES.find((workplace) => workplace === letters);
}

export function placeList(places: string[]): string {
  return [...new Set(places.map((place) => place.trim()).filter(Boolean))].join("; ");
}
