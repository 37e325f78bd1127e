/** What replies say, as tables of `Phrases`. */
export interface Statements {
  rejection: string;
  offer: string;
  interview: string;
  assessment: string;
  request: string;
  verify: string;
  received: string;
  /** No application stands: it was withdrawn, or never taken. This outweighs words of receipt. */
  unsent: string;
  /** The review is still to come, so kind words about the future are no farewell. */
  pending: string;
  /** Opens receipts and rejections alike. */
  thanks: string;
  /** Leads up to bad news, without being it. */
  regret: string;
  farewell: string;
  /** The review is over, whatever came of it. */
  reviewed: string;
  /** Bare mentions of each step. They decide only where nothing is said outright and the reader is called on. */
  offerHint: string;
  assessmentHint: string;
  interviewHint: string;
  requestHint: string;
}

/** What keeps a statement from counting, and what tells a reply from other mail. */
export interface Context {
  /** Short words that tell the language. */
  common: string;
  /** Whatever follows it is only supposed. */
  condition: string;
  /** Undoes good news from anywhere in its sentence. */
  proviso: string;
  /** After a refusal, shows that it is not final. */
  reprieve: string;
  /** Puts a step to the reader, rather than describing it. */
  direct: string;
  /** Calls on the reader in looser words than `direct`. */
  call: string;
  /** What it mentions is over, or is only described. */
  bygone: string;
  /** Ends the reach of a condition or a denial. */
  turn: string;
  denial: string;
  /** Sounds like a condition or a refusal and is neither. It is struck out before reading. */
  aside: string;
  /** A sentence that holds this is not part of the message. */
  footer: string;
  signOff: string;
  /** Said of jobs and hardly anything else. */
  hiring: string;
  /** Said of applications of any sort. */
  applying: string;
  /** An application, interview or offer that is not for a job. */
  otherBusiness: string;
  advert: string;
  /** The test that a message speaks of is over. */
  taken: string;
  unfinished: string;
  /** Subjects that name the kind of message. */
  interviewTitle: string;
  assessmentTitle: string;
  offerTitle: string;
}

export type Wording = Statements & Context;
