import { findSavedAnswer, type Meaning, read, resolve, type Value } from "../../facts";
import type { Job, Question } from "../../facts/question";
import type { Facts } from "../../facts/schema";
import type { Lessons, Origin } from "../../lessons/store";
import type { Models } from "../models/models";
import type { Tier } from "./events";

/** What a question was taken to mean, and the true answer to that, where there is one. */
export interface Decision {
  tier?: Tier;
  meaning?: Meaning;
  value?: Value;
  source?: string;
  /** Why it was read so, or why it has no answer. */
  reason: string;
}

interface Understanding {
  tier: Tier;
  origin: Origin;
  meaning: Meaning;
  reason: string;
}

export interface Setting {
  /** The site that asks. Without one, lessons are recalled across hosts and none is taught. */
  host: string | undefined;
  job: Job;
}

/** Reads questions with the cheapest tier that can, and teaches the lessons what it found. */
export class Cascade {
  constructor(
    private readonly facts: Facts,
    private readonly lessons: Lessons,
    private readonly models?: Models,
  ) {}

  get readsWithModel(): boolean {
    return this.models?.has("decider") ?? false;
  }

  async decide(questions: (Question & { entry?: number })[], setting: Setting): Promise<Decision[]> {
    const understood = questions.map((question) => this.understand(question, setting));
    const taught = questions.flatMap((question, index) => {
      const found = understood[index];
      return found ? [{ question, meaning: found.meaning, origin: found.origin }] : [];
    });
    if (setting.host) this.lessons.learn(setting.host, taught);
    return understood.map((found, index) => this.answer(found, setting.job, questions[index]?.entry));
  }

  private understand(question: Question, { host, job }: Setting): Understanding | undefined {
    const lesson = this.lessons.recall(host, question);
    const local = findSavedAnswer(question, this.facts, job) ?? read(question, job);
    // Today's reading overrules a lesson, and a lesson of the reader's own lapses when the reader no longer makes it.
    const stands = local ? Bun.deepEquals(local.meaning, lesson?.meaning) : lesson?.origin !== "reader";
    if (lesson && stands) {
      const where = lesson.scope === "host" ? "on this site" : "on other sites";
      return { tier: "lesson", origin: lesson.origin, meaning: lesson.meaning, reason: `it meant this ${where}` };
    }
    if (host && lesson?.scope === "host" && !local) this.lessons.forget(host, question);
    return local && { tier: "local", origin: "reader", ...local };
  }

  private answer(found: Understanding | undefined, job: Job, entry?: number): Decision {
    if (!found) return { reason: "No rule reads this question, and no saved answer fits it." };
    const { tier, meaning, reason } = found;
    const resolved = resolve(meaning, { facts: this.facts, job, today: new Date(), entry });
    if (!resolved.known) return { tier, meaning, reason: resolved.reason };
    return { tier, meaning, reason, value: resolved.value, source: resolved.source };
  }
}
