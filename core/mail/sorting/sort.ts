import type { Models } from "../../models/models";
import type { Mail } from "../../ports/mail";
import { sortByModel } from "./by-model";
import { sortByWording, type Verdict } from "./by-wording";
import type { Sorted } from "./kinds";
import { type Sentence, sentencesOf } from "./sentences";
import { stating } from "./statements";
import { type Topic, topicOf } from "./topic";

export { MAIL_KINDS, type MailKind, type Sorted } from "./kinds";

const UNRELATED: Verdict = { kind: "other", quote: null, isPlain: true };

/** Whether a message is about a job application of the user's, by its words and sender alone. */
export function isAboutApplication(mail: Mail): boolean {
  const body = sentencesOf(mail);
  const topic = topicOf(mail, body);
  if (!topic.isHiring && !topic.isApplying) return false;
  const verdict = verdictOn(mail, body, topic);
  if (verdict === UNRELATED) return false;
  return verdict.kind !== "other" || (topic.isHiring && topic.isApplying);
}

/** The decider is asked only about a reply to an application, and only where its wording is not plain. */
export async function sortMail(mail: Mail, models?: Models): Promise<Sorted> {
  const body = sentencesOf(mail);
  const { kind, quote, isPlain } = verdictOn(mail, body, topicOf(mail, body));
  const mayAsk = !isPlain && models?.has("decider") && isAboutApplication(mail);
  return (mayAsk && models && (await sortByModel(mail.subject, body, models))) || { kind, quote, by: "wording" };
}

function verdictOn(mail: Mail, body: Sentence[], topic: Topic): Verdict {
  if (mail.bounce || topic.isOtherBusiness) return UNRELATED;
  // Receipts from job boards advertise too, but an advert never thanks anyone for applying.
  if (topic.isAdvert) {
    const signs = topic.hasAdvertSubject ? (["received"] as const) : (["received", "thanks"] as const);
    if (signs.every((sign) => stating(sign, body).length === 0)) return UNRELATED;
  }
  const verdict = sortByWording(mail, body);
  return verdict.isPlain || topic.isHiring || topic.isApplying ? verdict : UNRELATED;
}
