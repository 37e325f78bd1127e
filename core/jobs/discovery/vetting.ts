import { isPublicUrl } from "../../ports/addresses";
import type { Harvest, SourceSettings } from "../../ports/source";
import { peel, unwrap } from "../links/unwrap";

/** Unwraps every link. Only a source that the user put at a private address may lead to one. */
export function vetted(harvest: Harvest, { baseUrl, urls = [] }: SourceSettings): Harvest {
  const reachedAt = baseUrl ? [baseUrl] : urls;
  const isPrivate = reachedAt.length > 0 && !reachedAt.some(isPublicUrl);
  const dropped = { ...harvest.dropped };
  const vet = (link: string, cause: string): string | undefined => {
    const url = unwrap(link);
    // A wrapper that is left over holds an address that it may not lead to.
    if (peel(url).kind !== "wrapper" && (isPrivate ? /^https?:/i.test(url) : isPublicUrl(url))) return url;
    dropped[cause] = (dropped[cause] ?? 0) + 1;
    return undefined;
  };
  const listings = harvest.listings.flatMap((listing) => {
    const url = vet(listing.url, "a private address");
    if (!url) return [];
    return { ...listing, url, applyUrl: listing.applyUrl && vet(listing.applyUrl, "a private apply link") };
  });
  return { ...harvest, listings, dropped };
}
