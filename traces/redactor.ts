import { type Contact, patternOf, withoutAnyContacts, withoutLinkSecrets } from "./contacts";

export const HIDDEN = "[hidden]";

/** Replaces known secrets in any text that is about to be stored or shown, and contact details too for a model. */
export class Redactor {
  private readonly standIns = new Map<string, string>();
  private pattern: RegExp | undefined;
  private readonly contacts: { pattern: RegExp; standIn: string }[] = [];

  hide(secret: string, standIn = HIDDEN): void {
    if (secret === "") return;
    for (const spelling of spellings(secret)) this.standIns.set(spelling, standIn);
    // Longest first, so that a secret that holds another is hidden whole.
    const known = [...this.standIns.keys()].sort((a, b) => b.length - a.length);
    this.pattern = new RegExp(known.map(RegExp.escape).join("|"), "g");
  }

  redact(text: string): string {
    return this.pattern ? text.replace(this.pattern, (found) => this.standIns.get(found) ?? "") : text;
  }

  /** Kept from models alone: the user's own traces and evidence show what was typed. */
  withhold(contact: Contact): void {
    const pattern = patternOf(contact);
    if (!pattern) return;
    this.contacts.push({ pattern, standIn: `[${contact.kind}]` });
    // The longer first, or a postal code inside a phone number would leave the rest of that number showing.
    this.contacts.sort((a, b) => b.pattern.source.length - a.pattern.source.length);
  }

  forModel(text: string): string {
    const withoutKnown = this.contacts.reduce(
      (rest, { pattern, standIn }) => rest.replace(pattern, standIn),
      withoutLinkSecrets(this.redact(text)),
    );
    return withoutAnyContacts(withoutKnown);
  }
}

function spellings(secret: string): string[] {
  const encodable = secret.toWellFormed();
  const inUrls = [
    encodeURIComponent(encodable),
    encodeURI(encodable),
    new URLSearchParams({ "": encodable }).toString().slice(1),
  ];
  const withLowerCaseEscapes = inUrls.map((text) => text.replaceAll(/%../g, (code) => code.toLowerCase()));
  return [secret, JSON.stringify(secret).slice(1, -1), ...inUrls, ...withLowerCaseEscapes];
}
