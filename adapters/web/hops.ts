import { isPublicAddress, isPublicUrl, mayFollow } from "../../core/ports/addresses";
import type { Trouble, WebReply, WebRequest } from "../../core/ports/web";

/** The addresses that a host's name stands for. */
export type Lookup = (hostname: string) => Promise<string[]>;

const REDIRECTS = [301, 302, 303, 307, 308];
const REPEATS_THE_REQUEST = [307, 308];
/** Any other header may hold a key or an e-mail address that was meant for the first origin alone. */
const HARMLESS_HEADER = /^(accept|accept-language|content-type)$/i;

const NOT_PUBLIC: Trouble = {
  kind: "refused",
  problem: "The link leads to a private address or a local file, so it was not followed.",
};

/** Why a request may not be made, if there is a reason. */
export async function objectionTo({ url, untrusted }: WebRequest, lookup: Lookup): Promise<Trouble | undefined> {
  if (untrusted && !isPublicUrl(url)) return NOT_PUBLIC;
  const parsed = URL.parse(url);
  if (!parsed || !/^https?:$/.test(parsed.protocol)) {
    return { kind: "settings", problem: `"${url}" is not a web address. Begin it with https://.` };
  }
  if (!untrusted) return undefined;
  const addresses = await lookup(parsed.hostname.replace(/^\[|\]$/g, "")).catch(() => []);
  if (addresses.length === 0) {
    return { kind: "outage", problem: `${parsed.host} cannot be found. Check the address and your connection.` };
  }
  return addresses.every(isPublicAddress) ? undefined : NOT_PUBLIC;
}

/** The request that a redirect asks for. Nothing, where the reply is the last. */
export function nextHop(request: WebRequest, { status, headers }: WebReply): WebRequest | Trouble | undefined {
  const location = headers.get("location");
  if (request.redirect === "manual" || !location || !REDIRECTS.includes(status)) return undefined;
  const from = new URL(request.url);
  const to = URL.parse(location, request.url);
  if (!to || !mayFollow(from.href, to.href)) return NOT_PUBLIC;
  const kept = Object.entries(request.headers ?? {}).filter(
    ([name]) => to.origin === from.origin || HARMLESS_HEADER.test(name),
  );
  return {
    ...request,
    ...(!REPEATS_THE_REQUEST.includes(status) && { method: "GET", body: undefined }),
    url: to.href,
    headers: Object.fromEntries(kept),
    untrusted: request.untrusted || (to.hostname !== from.hostname && isPublicUrl(from.origin)),
  };
}
