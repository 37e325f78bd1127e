import { endOfDay, startOfDay } from "./days";
import { linkedData, listAt, wordsAt } from "./json-ld";
import { linkFrom, type Markup } from "./markup";
import type { Row } from "./rows";
import { plainText } from "./text";

export interface JobPosting extends Row {
  url?: string;
}

function nameOf(node: unknown): string | undefined {
  return wordsAt({ node }, "node.name", "node");
}

/** Decodes entities. A name is not HTML, so "List<T>" keeps its brackets. */
function decoded(name: string | undefined): string | undefined {
  return name && plainText(name.replaceAll("<", "&lt;"));
}

function description(html = ""): string {
  const isEscaped = /&lt;\/?[a-z]/i.test(html) && !/<\/?[a-z]/i.test(html);
  return plainText(isEscaped ? plainText(html) : html);
}

function placeName(place: unknown): string | undefined {
  const [address = place] = listAt(place, "address");
  const parts = ["addressLocality", "addressRegion", "addressCountry"].map((key) => nameOf(listAt(address, key)));
  return [...new Set(parts.filter(Boolean))].join(", ") || nameOf(address) || nameOf(place);
}

function salary(posting: object): string | undefined {
  const [pay] = listAt(posting, "baseSalary");
  const amounts = ["minValue", "maxValue", "value"].map((key) => wordsAt(pay, `value.${key}`, key));
  const range = [...new Set(amounts.filter((amount) => amount && amount !== "0"))].slice(0, 2).join("-");
  const currency = wordsAt(posting, "baseSalary.currency", "salaryCurrency");
  const unit = wordsAt(pay, "value.unitText", "unitText")?.toLowerCase();
  return range ? [currency, range, unit && `per ${unit}`].filter(Boolean).join(" ") : undefined;
}

/** The schema.org JobPostings on a page. */
export function jobPostings($: Markup, pageUrl: string): JobPosting[] {
  const nodes = linkedData($);
  const defined = new Map(nodes.filter((node) => Object.keys(node).length > 1).map((n) => [wordsAt(n, "@id"), n]));
  const listItems = new Map(nodes.map((node) => [listAt(node, "item")[0], node]));
  const referredTo = (node: unknown): unknown => {
    const id = wordsAt(node, "@id");
    return (id && !nameOf(node) && defined.get(id)) || node;
  };
  const isPosting = (node: object): boolean => listAt(node, "@type").some((type) => /\bJobPosting$/.test(`${type}`));

  return nodes.filter(isPosting).map((posting) => {
    const places = listAt(posting, "jobLocation").map(referredTo).map(placeName).filter(Boolean);
    const openTo = listAt(posting, "applicantLocationRequirements").map(nameOf).filter(Boolean);
    const posted = wordsAt(posting, "datePosted");
    const closes = wordsAt(posting, "validThrough");
    return {
      id: wordsAt(posting, "identifier.value", "identifier"),
      url: linkFrom(wordsAt(posting, "url") ?? wordsAt(listItems.get(posting), "url"), pageUrl),
      title: decoded(wordsAt(posting, "title", "name")),
      company: decoded(nameOf(listAt(posting, "hiringOrganization").map(referredTo))),
      location: decoded([...new Set([...places, ...openTo])].join("; ")),
      description: description(wordsAt(posting, "description")),
      workplace: wordsAt(posting, "jobLocationType")?.toUpperCase() === "TELECOMMUTE" ? "remote" : undefined,
      salary: salary(posting),
      postedAt: startOfDay(posted) ?? posted,
      closesAt: endOfDay(closes) ?? closes,
    };
  });
}
