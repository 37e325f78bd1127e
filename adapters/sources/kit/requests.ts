import type { SourceContext } from "../../../core/ports/source";
import type { Trouble, WebReply, WebRequest } from "../../../core/ports/web";

/** A request that got a status other than success. What 404 means is for each source to say. */
export interface Refusal extends Trouble {
  reply?: WebReply;
}

function at(baseUrl: string | undefined, url: string): string {
  if (!baseUrl) return url;
  const { pathname, search } = new URL(url);
  return `${baseUrl.replace(/\/$/, "")}${pathname}${search}`;
}

/** `request.url` is the service's real address. */
export async function fetchPage({ web, settings }: SourceContext, request: WebRequest): Promise<WebReply | Refusal> {
  const reply = await web.fetch({ ...request, url: at(settings.baseUrl, request.url) });
  if ("problem" in reply || (reply.status >= 200 && reply.status < 300)) return reply;
  const { status } = reply;
  if (status === 404) return { kind: "settings", problem: "It answers 404. Check the board's name.", reply };
  const isDown = status === 429 || (status >= 500 && status < 600);
  return { kind: isDown ? "outage" : "refused", problem: `It answers ${status}. Try again later.`, reply };
}

export async function fetchJson(context: SourceContext, request: WebRequest): Promise<{ json: unknown } | Refusal> {
  const headers = { accept: "application/json", ...(request.body && { "content-type": "application/json" }) };
  const reply = await fetchPage(context, { ...request, headers: { ...headers, ...request.headers } });
  if ("problem" in reply) return reply;
  try {
    return { json: JSON.parse(reply.text) };
  } catch {
    if (/^\s*</.test(reply.text)) return { kind: "schema", problem: "It sent a web page where JSON was due." };
    return { kind: "outage", problem: "Its JSON is cut off or malformed." };
  }
}
