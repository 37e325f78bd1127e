// A saved answer is known by its question, so where it holds is written there too: "Why us? [for Acme] [in Oslo]".

/** A saved question, and the only employer and job location that its answer is for, where it has them. */
export interface ScopedQuestion {
  question: string;
  employer?: string;
  location?: string;
}

const SCOPED = /^(?<question>.*?)(?: ?\[for (?<employer>[^[\]]+)\])?(?: ?\[in (?<location>[^[\]]+)\])?$/s;

export function readScope(saved: string): ScopedQuestion {
  const { question = saved, employer, location } = SCOPED.exec(saved)?.groups ?? {};
  return { question, employer, location };
}

export function writeScope({ question, employer, location }: ScopedQuestion): string {
  const tag = (word: string, name = ""): string =>
    name.trim() ? ` [${word} ${name.replace(/[[\]]/g, " ").trim()}]` : "";
  // A form's own "[in years]" must not be taken for a place.
  const own = question.trim().replace(/\[((?:for|in) [^[\]]+)\]/g, "($1)");
  return (own + tag("for", employer) + tag("in", location)).replace(/\s+/g, " ");
}
