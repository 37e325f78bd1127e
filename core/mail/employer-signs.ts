import { getDomain, getDomainWithoutSuffix } from "tldts";
import { bareCompanyName } from "../../facts/reader/clause";
import { fold } from "../../facts/text";
import { isSameEmployer } from "../contract/employer";
import type { Address } from "../ports/mail";
import type { SentApplication } from "./applications";

/** A message's words, folded once for all the applications that it is held against. */
export interface Folded {
  from: Address;
  /** The sender's name and address. */
  sender: string;
  subject: string;
  text: string;
}

/**
 * How plainly a message is from an employer: it is the `sender`; it is `named` as the one applied to; its name, or
 * part of it, is `mentioned`; or the mail only comes from the `site` of the form, which many employers may share.
 */
export type EmployerSign = "sender" | "named" | "mentioned" | "site";

const SHORTEST_PART = 4;
const APPLIED_TO =
  "(?:(?:applying|applied|application|candidatura|bewerbung) (?:to|with|at|a|na|no|para a|en|bei)|interest in|(?:position|role|job|opening|career|here) (?:at|with)|joining|behalf of) (?:the )?";
const HIRES = " (?:recruit\\w+|talent|hiring|careers|people team|hr|team)";
/** Tools that an invitation names, whoever sends it. */
const TOOLS =
  /\b(?:google (?:meet|calendar|docs?|forms?)|microsoft teams|(?:via|on|over) zoom|zoom (?:call|link|meeting))\b/g;
const TRADE = /^(?:the|jobs?|careers?|mail|talent|team|group|global|national|united|first|city|county|university)$/;

export function foldMail(from: Address, subject: string, text: string): Folded {
  const withoutTools = (words: string): string => fold(words).replaceAll(TOOLS, "");
  return {
    from,
    sender: fold(`${from.name} ${from.address}`),
    subject: withoutTools(subject),
    text: withoutTools(text),
  };
}

/** Whole words, however they are spaced: "Acme Robotics" is also acmerobotics.com. */
function spelt(name: string): string {
  return `(?<![^ ])${[...name].map(RegExp.escape).join(" ?")}s?(?![^ ])`;
}

export function employerSigns({ company, urls }: SentApplication): (mail: Folded) => EmployerSign | undefined {
  const name = company ? bareCompanyName(company) || fold(company).replaceAll(" ", "") : "";
  const part =
    fold(company ?? "")
      .split(" ")
      .find((word) => word !== "the") ?? "";
  const isTelling = part.length >= SHORTEST_PART && !TRADE.test(part);
  const whole = new RegExp(spelt(name));
  const named = new RegExp(`${APPLIED_TO}${spelt(name)}|${spelt(name)}${HIRES}`);
  const short = new RegExp(spelt(isTelling ? part : name));
  const mailboxes = urls.filter((url) => url.startsWith("mailto:"));
  const sites = urls.flatMap((url) => (url.startsWith("http") && getDomain(url)) || []);
  // With no name known, the address of the form may hold one, as in acme.example/jobs or board.example/acme.
  const isInAddress = (other: string): boolean =>
    urls.some((url) => isSameEmployer({ url }, { company: other, url: "" }));

  return ({ from, sender, subject, text }) => {
    const isFromSite = sites.includes(getDomain(from.address) ?? "");
    if (mailboxes.some((url) => isSameEmployer({ url }, { url: `mailto:${from.address}` }))) return "sender";
    if (!name) {
      const [firstWord = ""] = sender.split(" ");
      if (from.name && isInAddress(firstWord)) return "sender";
      return isFromSite ? "site" : undefined;
    }
    const label = getDomainWithoutSuffix(from.address) ?? "";
    if (whole.test(sender) || (isFromSite && short.test(label))) return "sender";
    if (whole.test(subject) || named.test(text)) return "named";
    if (whole.test(text) || short.test(`${sender} ${subject}`)) return "mentioned";
    return isFromSite ? "site" : undefined;
  };
}
