/** A saved question, and the only employer and job location that its answer is for, where it has them. */
export interface ScopedQuestion {
  question: string;
  employer?: string;
  location?: string;
}

/** For messages: "Why us? (for Acme) (in Oslo)". */
export function describeScoped({ question, employer, location }: ScopedQuestion): string {
  return [question, employer && `(for ${employer})`, location && `(in ${location})`].filter(Boolean).join(" ");
}
