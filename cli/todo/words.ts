import type { Todo } from "../../core/mail/todo/todos";
import { unique } from "../../facts/collections";
import { plain, postingName } from "../terminal/text";

export const TASKS: Partial<Record<Todo["kind"], string>> = {
  interview: "Interview",
  assessment: "Take the assessment",
  offer: "Answer the offer",
  request: "Send what is asked for",
  verify: "Confirm your address",
  "follow-up": "Follow up",
};

export function headline({ kind, posting, subject, from }: Todo): string {
  return plain(`${TASKS[kind]}: ${posting ? postingName(posting) : [subject, from].filter(Boolean).join(" · ")}`);
}

/** The message's own words. */
export function quotes({ quote, deadlineQuote }: Todo): string[] {
  return unique([quote, deadlineQuote].flatMap((words) => (words ? [`“${plain(words)}”`] : [])));
}
