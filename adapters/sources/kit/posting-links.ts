import { dropFurniture, lineOf, linkFrom, type Markup, type Part } from "./markup";
import type { Row } from "./rows";

const anyOf = (...words: string[]): RegExp => new RegExp(`(?<![a-z])(${words.join("|")})(?![a-z])`, "i");
const justOneOf = (...words: string[]): RegExp => new RegExp(`^\\W*(${words.join("|")})\\W*$`, "i");

export const JOBS = anyOf(
  "(view|show)?jobs?(id|details?|postings?)?|careers?|positions?|openings?|vacanc(y|ies)|opportunit(y|ies)",
  "roles?|postings?|requisitions?|recruit(ing|ment)|apply|jid",
  "vagas?|empleos?|vacantes?|emplois?|offres?|stellen(angebote?)?|karriere|vacatures?",
);
const INTAKES = anyOf(
  "intakes?|cohorts?|intern(ship)?s?|fellow(ship)?s?|trainee(ship)?s?|apprentice(ship)?s?|residency|graduates?",
  "program(me|a)?s?|applications? (are |now )?open|call for applications|est[aá]gio|inscri[cç][oõ]es|ausbildung",
);
/** Pages that a careers site has besides its postings. Each is a whole link text or a whole step of a path. */
const SIDE_PAGE = justOneOf(
  "home|about( us)?|contact( us)?|(our )?(benefits|perks|culture|values|teams?|people|story|locations|offices)",
  "life at .*|why .*|how (we hire|to apply)|faqs?|blog|news|press|events?|stories|diversity|accessibility",
  "privacy( policy| notice)?|terms( of (use|service))?|cookies?( policy)?|legal|imprint|sitemap",
  "(log|sign) ?(in|up)|register|subscribe|(job )?alerts?|saved jobs|talent (community|network)|share.*|intent",
  "search( jobs)?|categor(y|ies)|tags?|departments?|page|next( page)?|prev(ious)?|back( to .*)?|rss|feed",
);
const LIST_PAGE = justOneOf("((see|view|browse) )?(all )?(open |current )?(jobs|careers|positions|roles|openings)");
/** A link with these words takes its title from the card that it is in. */
const BUTTON = justOneOf(
  "apply( (now|here|online|today|for this \\w+))?|(read|learn|find out|see) more|more( info\\w*)?|(click )?here",
  "((view|see) )?(details|job|role|posting|position)|view|saiba mais|candidate-se|mehr erfahren",
);
const HEADINGS = "h1, h2, h3, h4, h5, h6, [class*=title i]";

/** A card has no more parts than this. An element with more is the list itself. */
const CARD_PARTS = 20;

function headingBefore(part: Part): string | undefined {
  for (let before = part.prev(), count = 0; before.length > 0 && count < CARD_PARTS; before = before.prev(), count++) {
    const heading = lineOf(before.is(HEADINGS) ? before : before.find(HEADINGS));
    if (heading) return heading;
  }
  return undefined;
}

function placeOf(anchor: Part, card: Part): string | undefined {
  const isOwnCard = card.contents().length <= CARD_PARTS && card.find("a").length <= 2;
  return lineOf((isOwnCard ? card : anchor).find("[class*=location i]"));
}

function titleOf(anchor: Part): string | undefined {
  const words = lineOf(anchor.find(HEADINGS)) ?? lineOf(anchor.children("p, div")) ?? lineOf(anchor);
  if (words && !BUTTON.test(words)) return words;
  for (let part = anchor, level = 0; level < 3; part = part.parent(), level++) {
    const named = part.is("td") ? lineOf(part.siblings("td, th")) : headingBefore(part);
    if (named) return named;
    if (part.is("li, tr, article")) break;
  }
  return undefined;
}

function looksLikePosting(link: URL, title: string, page: URL): boolean {
  const stepsOf = (url: URL): string[] =>
    url.pathname
      .replace(/\.\w+$/, "")
      .split("/")
      .filter(Boolean);
  const own = stepsOf(page);
  const all = stepsOf(link);
  const steps = all.filter((step, index) => step !== own[index]).map((step) => step.replace(/[-_]/g, " "));
  if (LIST_PAGE.test(title) || [title, ...steps].some((words) => SIDE_PAGE.test(words))) return false;
  if (!/\p{L}/u.test(title) || link.searchParams.has("page")) return false;

  const hasId = [...link.searchParams].some(([key, value]) => /(id|job|req)$/i.test(key) && value !== "");
  if (hasId && JOBS.test(link.href)) return true;
  if (steps.length === 0 || LIST_PAGE.test(steps.at(-1) ?? "")) return false;
  const isBelowPage = link.host === page.host && own.length > 0 && own.every((step, index) => step === all[index]);
  const isOnJobHost = JOBS.test(link.hostname) && /\d{4}|\w+-\w+/.test(link.pathname);
  const isCompanyProfile = all[0] === "company" && link.host !== page.host;
  const words = `${link.pathname} ${title}`;
  return !isCompanyProfile && (isBelowPage || isOnJobHost || JOBS.test(link.pathname) || INTAKES.test(words));
}

/** The links in a page's own content that look like postings or intakes. Title screening weeds out what slips in. */
export function postingLinks($: Markup, pageUrl: string): Row[] {
  const base = linkFrom($("base").attr("href"), pageUrl) ?? pageUrl;
  dropFurniture($);
  const rows = new Map<string, Row>();
  const cards = new Map<unknown, string>();
  for (const element of $("a[href]:not([href^='#'])")) {
    const anchor = $(element);
    const url = linkFrom(anchor.attr("href"), base);
    const title = titleOf(anchor);
    if (!url || !title || rows.has(url) || !looksLikePosting(new URL(url), title, new URL(pageUrl))) continue;
    // A card's title and its Apply button are one posting.
    const card = anchor.closest("li, tr, article, section, div");
    if (BUTTON.test(lineOf(anchor) ?? "") && cards.get(card[0]) === title) continue;
    cards.set(card[0], title);
    rows.set(url, { url, title, location: placeOf(anchor, card) });
  }
  return [...rows.values()];
}
