import type { Address, MailProblem } from "./mail";

export interface OutgoingMail {
  /** Angle brackets included. */
  messageId: string;
  from: Address;
  to: string;
  subject: string;
  text: string;
  attachments: { name: string; bytes: Uint8Array }[];
}

export type Handover =
  /** `reply` is the server's 250 to the message itself. */
  | { is: "accepted"; reply: string }
  /** The server said no, and will say so again. */
  | { is: "refused"; reply: string }
  /** The message never left, or the server put it off. */
  | { is: "unsent"; why: string }
  /** The message left, and no answer came. */
  | { is: "unanswered"; why: string };

/** A connection that is signed in, and has sent nothing yet. */
export interface OutboxLine {
  /** Tries once, and never throws. */
  send(mail: OutgoingMail): Promise<Handover>;
  close(): void;
}

export interface Outbox {
  /** The server's host and port. */
  readonly name: string;
  connect(): Promise<OutboxLine | MailProblem>;
}
