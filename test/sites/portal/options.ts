import type { History, Step } from "./draft";

export interface PortalOptions {
  company?: string;
  /** The tenant's path, where tenants share an origin. */
  base?: string;
  /** Applying needs an account. */
  accounts?: boolean;
  /** The review always follows them. */
  steps?: Step[];
  /** `steps` has Next and Back. `sections` has tabs, a Save in each, and a Certify tab that starts grey. */
  layout?: "steps" | "sections";
  entries?: "inline" | "dialog";
  /** Where a draft opens. */
  reopens?: "at the start" | "where it was left";
  /** What the site makes of an uploaded resume. */
  parsed?: Partial<History>;
  /** Fields that the review shows in place of what was typed. */
  misprints?: Record<string, string>;
  /** Goes wrong on saving a step, `times` times or else always. */
  fault?: { at: Step; kind: Fault; times?: number };
  /** Called once a sign-up or a step is stored. The reply waits for it. */
  stored?: (what: Step | "account") => unknown;
  /** Called as a sign-up arrives. Returning false drops the sign-up. */
  signingUp?: (password: string) => boolean | Promise<boolean>;
}

export type Fault = "lost save" | "expired session" | "server error" | "invalid postcode" | "large file" | "loop";

export const WORDS = {
  taken: "This e-mail address already has an account.",
  refused: "The e-mail address or password is incorrect.",
  expired: "Your session has expired. Please sign in again.",
  "server error": "Something went wrong on our side (error LF-503). Please try again.",
  "invalid postcode": "We do not recognise this postcode.",
  "large file": "The file is too large. The limit is 200 bytes.",
};
