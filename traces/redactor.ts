/** Replaces known secrets in any text that is about to be stored or shown. */
export class Redactor {
  private readonly standIns = new Map<string, string>();
  private pattern: RegExp | undefined;

  hide(secret: string, standIn = "[hidden]"): void {
    if (secret === "") return;
    for (const spelling of spellings(secret)) this.standIns.set(spelling, standIn);
    // Longest first, so that a secret that holds another is hidden whole.
    const known = [...this.standIns.keys()].sort((a, b) => b.length - a.length);
    this.pattern = new RegExp(known.map(RegExp.escape).join("|"), "g");
  }

  redact(text: string): string {
    return this.pattern ? text.replace(this.pattern, (found) => this.standIns.get(found) ?? "") : text;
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
