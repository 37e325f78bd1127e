import type { Database } from "bun:sqlite";
import { z } from "zod";
import { DAY_MS } from "../facts/time";
import { digest } from "./key";

const adviceSchema = z.union([
  z.object({ press: z.string(), final: z.boolean() }),
  z.object({ stop: z.enum(["captcha", "verify", "assessment", "login", "stuck"]), why: z.string() }),
]);

export type KeptAdvice = z.infer<typeof adviceSchema>;

/** A site may be mended without a word of its page changing. */
const KEPT_MS = 7 * DAY_MS;

/**
 * What a model advised on one exact screen and no run could prove: to stop, or to press a button that needs consent.
 * It holds while `circumstances`, any JSON value, stay the same, and never carries over to another page.
 */
export class ScreenAdvice {
  constructor(private readonly db: Database) {}

  recall(circumstances: unknown): KeptAdvice | undefined {
    const row = this.db
      .query<{ advice: string }, string[]>("SELECT advice FROM screen_advice WHERE key = ? AND given_at > ?")
      .get(digest(circumstances), new Date(Date.now() - KEPT_MS).toISOString());
    return row ? adviceSchema.safeParse(JSON.parse(row.advice)).data : undefined;
  }

  keep(host: string, circumstances: unknown, advice: KeptAdvice): void {
    this.db
      .query("INSERT OR REPLACE INTO screen_advice (key, host, advice, given_at) VALUES (?, ?, ?, ?)")
      .run(digest(circumstances), host, JSON.stringify(advice), new Date().toISOString());
  }

  /** Advice with no host on record may be theirs, so it goes too. */
  forget(hosts: string[]): void {
    this.db
      .query("DELETE FROM screen_advice WHERE host IS NULL OR host IN (SELECT value FROM json_each(?))")
      .run(JSON.stringify(hosts));
  }
}
