import ipaddr from "ipaddr.js";

/** Endings of names that only a private network can answer for. */
const PRIVATE_NAME = /\.(localhost|localdomain|local|internal|intranet|private|corp|home|lan|arpa|onion)$/;
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

function webUrl(text: string): URL | undefined {
  const url = URL.parse(text);
  return url?.protocol === "http:" || url?.protocol === "https:" ? url : undefined;
}

/** `URL` has by now turned every spelling of an address (decimal, octal, hex, short, full-width) into the usual one. */
function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$|\.+$/g, "");
}

function hasPublicHost(url: URL): boolean {
  const host = hostOf(url);
  return ipaddr.isValid(host) ? isPublicAddress(host) : host.includes(".") && !PRIVATE_NAME.test(host);
}

export function isPublicAddress(ip: string): boolean {
  if (!ipaddr.isValid(ip)) return false;
  const address = ipaddr.parse(ip);
  return address.range() === "unicast" && (address.kind() === "ipv4" || address.match(GLOBAL_IPV6));
}

/** Judges the link as it is written. What its name resolves to is checked when a request is made. */
export function isPublicUrl(url: string): boolean {
  const parsed = webUrl(url);
  return parsed !== undefined && !parsed.username && !parsed.password && hasPublicHost(parsed);
}

export function isLoopbackUrl(url: string): boolean {
  const parsed = webUrl(url);
  return parsed !== undefined && isLoopbackHost(hostOf(parsed));
}

export function isLoopbackHost(host: string): boolean {
  return ipaddr.isValid(host) ? ipaddr.process(host).range() === "loopback" : /(^|\.)localhost$/.test(host);
}

/** Only a private page, which is the user's own proxy, intranet or test server, may lead to a private one. */
export function mayFollow(from: string, to: string): boolean {
  const origin = webUrl(from);
  return isPublicUrl(to) || (origin !== undefined && !hasPublicHost(origin) && webUrl(to) !== undefined);
}
