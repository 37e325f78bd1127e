export const MAIL_KINDS = [
  "received",
  "rejection",
  "interview",
  "assessment",
  "offer",
  "request",
  "verify",
  "other",
] as const;
export type MailKind = (typeof MAIL_KINDS)[number];

export interface Sorted {
  kind: MailKind;
  /** The words of the message that show its kind. */
  quote: string | null;
  by: "wording" | "model";
}
