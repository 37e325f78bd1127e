const SPELLINGS = [
  /^(?<year>\d{4})-(?<month>\d\d?)-(?<day>\d\d?)$/,
  /^(?<month>\d\d?)\/(?<day>\d\d?)\/(?<year>\d{4})\b/,
];

/** Standard time, which in summer puts a deadline an hour late and never early. */
export const CALIFORNIA = "-08:00";

function isoDay(text: string | undefined): string | undefined {
  const { year, month, day } = SPELLINGS.map((spelling) => text?.match(spelling)?.groups).find(Boolean) ?? {};
  return month && day ? `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}` : undefined;
}

/** Of `2026-4-1` or `4/1/2026`, whatever zone the computer is in. */
export function startOfDay(text: string | undefined, zone = "Z"): string | undefined {
  const day = isoDay(text);
  return day && `${day}T00:00:00${zone}`;
}

/** A deadline that is only a date lasts through that day. */
export function endOfDay(text: string | undefined, zone = "Z"): string | undefined {
  const day = isoDay(text);
  return day && `${day}T23:59:59${zone}`;
}
