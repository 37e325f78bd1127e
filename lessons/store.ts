import type { Database } from "bun:sqlite";
import { isLegal, type Meaning, meaningSchema } from "../facts/meaning";
import type { Question } from "../facts/question";
import { lessonKey } from "./key";
import { Notes } from "./notes";

export type Origin = "reader" | "model" | "user";

export interface Lesson {
  meaning: Meaning;
  origin: Origin;
  scope: "host" | "any";
}

interface Row {
  meaning: string;
  origin: Origin;
}

const HOSTS_THAT_MUST_AGREE_WITH_A_MODEL = 2;

/** What questions meant in earlier runs. It stores meanings and never values, so it holds nothing personal. */
export class Lessons {
  readonly notes: Notes;

  constructor(private readonly db: Database) {
    this.notes = new Notes(db);
  }

  recall(host: string | undefined, question: Question): Lesson | undefined {
    if (!isKeyable(question)) return undefined;
    const key = lessonKey(question);
    return (host ? this.onHost(key, host) : undefined) ?? this.onAnyHost(key);
  }

  learn(host: string, entries: { question: Question; meaning: Meaning; origin: Origin }[]): void {
    const save = this.db.query(
      "INSERT OR REPLACE INTO lessons (key, host, meaning, origin, learned_at) VALUES (?, ?, ?, ?, ?)",
    );
    this.db
      .transaction(() => {
        for (const { question, meaning, origin } of entries) {
          if (!isKeyable(question)) continue;
          const key = lessonKey(question);
          if (origin !== "user" && this.onHost(key, host)?.origin === "user") continue;
          save.run(key, host, JSON.stringify(meaning), origin, new Date().toISOString());
        }
      })
      .immediate();
  }

  forget(host: string, question: Question): void {
    this.db.query("DELETE FROM lessons WHERE key = ? AND host = ?").run(lessonKey(question), host);
  }

  private onHost(key: string, host: string): Lesson | undefined {
    const row = this.db
      .query<Row, [string, string]>("SELECT meaning, origin FROM lessons WHERE key = ? AND host = ?")
      .get(key, host);
    const meaning = row && parseMeaning(row.meaning);
    return meaning ? { meaning, origin: row.origin, scope: "host" } : undefined;
  }

  private onAnyHost(key: string): Lesson | undefined {
    const readings = this.db
      .query<Row & { hosts: number }, [string]>(
        "SELECT meaning, origin, count(*) AS hosts FROM lessons WHERE key = ? GROUP BY meaning, origin",
      )
      .all(key)
      .flatMap((row) => {
        const meaning = parseMeaning(row.meaning);
        return meaning ? [{ ...row, meaning }] : [];
      });
    const meaning = readings[0]?.meaning;
    if (!meaning || readings.some((reading) => !Bun.deepEquals(reading.meaning, meaning))) return undefined;

    const origins = new Set(readings.map((reading) => reading.origin));
    if (origins.has("user")) return { meaning, origin: "user", scope: "any" };
    if (isLegal(meaning)) return undefined;
    if (origins.has("reader")) return { meaning, origin: "reader", scope: "any" };
    const hosts = readings.reduce((sum, reading) => sum + reading.hosts, 0);
    return hosts >= HOSTS_THAT_MUST_AGREE_WITH_A_MODEL ? { meaning, origin: "model", scope: "any" } : undefined;
  }
}

/** All of a section's unlabelled fields would share one key. */
function isKeyable(question: Question): boolean {
  return /\p{L}/u.test(question.label);
}

/** A meaning that an older Earnest stored may no longer exist. */
function parseMeaning(stored: string): Meaning | undefined {
  try {
    return meaningSchema.parse(JSON.parse(stored));
  } catch {
    return undefined;
  }
}
