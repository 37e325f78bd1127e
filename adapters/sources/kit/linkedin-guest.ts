import type { SourceContext } from "../../../core/ports/source";
import type { Trouble, Web, WebReply } from "../../../core/ports/web";
import { HOUR_MS } from "../../../facts/time";
import { type Markup, parseMarkup } from "./markup";
import { fetchPage, type Refusal } from "./requests";

const PACE_MS = { least: 3000, most: 7000 };
const STAY_AWAY_MS = HOUR_MS;
const WALL_STATUSES = [401, 403, 429, 999];
const WALL_PATH = /^\/(authwall|signup|login|uas\/login|checkpoint)\b/;
const WALL_PAGE = /authwall|<title>[^<]*(sign ?(in|up)|log ?in|security verification)/i;

export const WALL: Trouble = {
  kind: "refused",
  problem: "LinkedIn asked for a sign-in or a pause, so Earnest left. Try again in a few hours.",
};
export const NO_CONSENT: Trouble = {
  kind: "settings",
  problem:
    "LinkedIn's terms forbid automation, so it is off. To read it signed out, at your own risk, " +
    "set acceptTerms: true on this source in config.yaml.",
};

/** When each client last met a wall. One wall ends the reading of jobs, details and posts alike. */
const walledAt = new WeakMap<Web, number>();

export function isLinkedIn(url: URL): boolean {
  return /(^|\.)linkedin\.com$/.test(url.hostname);
}

function isWall({ status, url }: WebReply): boolean {
  return WALL_STATUSES.includes(status) || WALL_PATH.test(URL.parse(url)?.pathname ?? "");
}

/** The only way to LinkedIn: with consent, signed out and at a human pace. `content` selects what the page is for. */
export async function visit(context: SourceContext, url: string, content: string): Promise<Markup | Refusal> {
  if (context.settings.acceptTerms !== true) return NO_CONSENT;
  if (Date.now() - (walledAt.get(context.web) ?? 0) < STAY_AWAY_MS) return WALL;
  const leave = (): Trouble => {
    walledAt.set(context.web, Date.now());
    return WALL;
  };

  const paceMs = Math.round(PACE_MS.least + Math.random() * (PACE_MS.most - PACE_MS.least));
  const fetched = await fetchPage(context, { url, paceMs });
  const reply = "problem" in fetched ? fetched.reply : fetched;
  if (reply && isWall(reply)) return leave();
  if ("problem" in fetched) return fetched;
  const $ = await parseMarkup(fetched.text);
  // Open pages invite a sign-in too, so only one without its content is a wall.
  return $(content).length === 0 && WALL_PAGE.test(fetched.text) ? leave() : $;
}
