import type { Database } from "bun:sqlite";
import type { SSEStreamingApi } from "hono/streaming";

const POLL_MS = 250;

/** Tells open pages that what they show may be out of date. */
export class Changes {
  private announced = 0;

  /** SQLite counts only the writes of other connections, so `db` must be one that never writes. */
  constructor(private readonly db: Database) {}

  /** Differs after every change. */
  get version(): string {
    const row = this.db.query<{ data_version: number }, []>("PRAGMA data_version").get();
    return `${row?.data_version}.${this.announced}`;
  }

  /** For a change that the database does not show. */
  announce(): void {
    this.announced += 1;
  }

  /** `since` is the version that the page was drawn at, which may be behind by the time that it listens. */
  async stream(events: SSEStreamingApi, since = this.version): Promise<void> {
    let told = since;
    await events.write(": listening\n\n");
    while (!events.aborted) {
      const { version } = this;
      if (version !== told) await events.writeSSE({ data: version });
      told = version;
      await events.sleep(POLL_MS);
    }
  }
}
