import type { Mail } from "../../ports/mail";
import type { MailKind } from "./kinds";
import { holds } from "./languages";
import { spelt } from "./phrases";
import type { Sentence } from "./sentences";
import { type Statement, stating } from "./statements";

export interface Verdict {
  kind: MailKind;
  quote: string | null;
  /** False for a best guess, which a model may overrule. */
  isPlain: boolean;
}

const TITLES = [
  ["offer", "offerTitle"],
  ["assessment", "assessmentTitle"],
  ["interview", "interviewTitle"],
] as const;
const REPLY = /^(?:re|aw|res) ?:/i;
const FAREWELLS_OF_A_REJECTION = 2;

/** The weightiest thing that a message says outright is its kind. Only then do its tone and its subject count. */
export function sortByWording(mail: Mail, body: Sentence[]): Verdict {
  // The subject of a reply was written for an earlier message.
  const title = REPLY.test(mail.subject) ? [] : [{ text: mail.subject, words: spelt(mail.subject) }];
  const all = [...body, ...title];
  const first = (statement: Statement, among = all): Sentence | undefined => stating(statement, among)[0];
  const titled = TITLES.find(([, table]) => title.some(({ words }) => holds(words, table)))?.[0];

  const decision = plain("rejection", first("rejection")) ?? plain("offer", first("offer"));
  if (decision) return decision;

  const [interview, assessment] = [first("interview", body), first("assessment", body)];
  if (interview && assessment) {
    const isTest = titled ? titled === "assessment" : body.indexOf(assessment) <= body.indexOf(interview);
    return isTest ? guess("assessment", assessment) : guess("interview", interview);
  }
  const step = plain("assessment", assessment) ?? plain("interview", interview) ?? plain("verify", first("verify"));
  if (step) return step;

  const [request, received, pending] = [first("request", body), first("received"), first("pending")];
  if (request) return titled ? guess(titled, request) : { ...guess("request", request), isPlain: !received };
  const unfinished = all.find(({ words }) => holds(words, "unfinished"));
  if (unfinished && !received && !pending) return { kind: "other", quote: unfinished.text, isPlain: true };

  const [regret, farewells] = [first("regret"), stating("farewell", body)];
  const isGoodbye = regret
    ? farewells.length > 0 || !(received || titled || mail.calendar)
    : !received && farewells.length >= FAREWELLS_OF_A_REJECTION;
  if (isGoodbye && !pending && (farewells.length > 0 || first("thanks")))
    return guess("rejection", regret ?? farewells[0]);

  if (mail.calendar) return guess("interview", title[0]);
  if (titled && !received && !pending) return guess(titled, title[0]);
  if (received) return { kind: "received", quote: received.text, isPlain: !regret };
  const thanks = first("thanks");
  if (pending) return { kind: "received", quote: pending.text, isPlain: thanks !== undefined };
  return guess(thanks ? "received" : "other", thanks);
}

function plain(kind: MailKind, sentence?: Sentence): Verdict | undefined {
  return sentence && { kind, quote: sentence.text, isPlain: true };
}

function guess(kind: MailKind, sentence?: Sentence): Verdict {
  return { kind, quote: sentence?.text ?? null, isPlain: false };
}
