import type { Database } from "bun:sqlite";
import { identify } from "./identity";
import { IMPORT } from "./imports/claims";
import { likenessOf } from "./likeness";
import { isMailto } from "./mailto";
import { impliesSend, isProven, nextState, type PostingState, type Settlement } from "./states";

export interface Posting {
  id: number;
  url: string;
  title: string | null;
  company: string | null;
  location: string | null;
  state: PostingState;
  reason: string | null;
}

export interface Claim {
  run: string;
  at: string;
  /** The posting's state. */
  state: PostingState;
}

interface Details {
  title?: string | null;
  company?: string | null;
  location?: string | null;
}

export type Release =
  /** `otherClaim` is a second send, made before two addresses were known to be one posting. It still stands. */
  | { kind: "released"; posting: Posting; otherClaim?: Claim }
  | { kind: "no-claim" }
  | { kind: "verified"; posting: Posting }
  | { kind: "running"; posting: Posting };

/** Stands in a claim for the run when no run ever opened the posting. */
const NO_RUN = "manual";

/**
 * Each posting's state, and the claims that keep it from being sent twice.
 * A merged row stays behind, pointing at the survivor, so its id and its claim both go on counting.
 */
export class Ledger {
  constructor(private readonly db: Database) {}

  /** `key` is given for a posting that shares its address with others. */
  enter(url: string, key: string = identify(url).key): Posting {
    return this.atomically(() => this.postingByKey(key) ?? this.create(url, key));
  }

  /** Records that an advert is applied for at `url`. Whatever else leads there is the same posting. */
  leadTo(postingId: number, url: string): Posting {
    // One mailbox takes the applications for many postings.
    if (isMailto(url)) return this.posting(postingId);
    const { key } = identify(url);
    return this.atomically(() => {
      const posting = this.posting(postingId);
      if (key !== identify(posting.url).key) this.join(posting, key);
      return this.posting(postingId);
    });
  }

  /** Records what the posting's page showed, and further URLs that proved to be this posting. */
  learn(postingId: number, seen: Details & { urls: string[] }): Posting {
    const aliases = seen.urls
      .filter((url) => /^https?:/i.test(url) && URL.canParse(url))
      .map(identify)
      .filter((identity) => identity.specific);
    return this.atomically(() => {
      for (const { key } of aliases) this.join(this.posting(postingId), key);
      return this.describe(this.posting(postingId), seen);
    });
  }

  claimOn(postingId: number): Claim | undefined {
    const { id, state } = this.posting(postingId);
    const claim = this.db
      .query<Omit<Claim, "state">, [number]>(
        `SELECT run, at FROM claims
         WHERE posting_id IN (SELECT ?1 UNION ALL SELECT id FROM postings WHERE merged_into = ?1)
         ORDER BY posting_id = ?1 DESC, at LIMIT 1`,
      )
      .get(id);
    return claim ? { ...claim, state } : undefined;
  }

  claimedBy(run: string): Posting | undefined {
    const claim = this.db
      .query<{ posting_id: number }, [string]>("SELECT posting_id FROM claims WHERE run = ?")
      .get(run);
    return claim ? this.posting(claim.posting_id) : undefined;
  }

  /** One posting for each claim taken in that time. */
  claimedBetween({ from, to }: { from: string; to: string }): Posting[] {
    return this.db
      .query<{ id: number }, [string, string]>("SELECT posting_id AS id FROM claims WHERE at >= ? AND at < ?")
      .all(from, to)
      .map(({ id }) => this.posting(id));
  }

  /** Commits the intent to send. Nothing may be sent when this returns false. */
  claim(postingId: number, run: string): boolean {
    return this.atomically(() => {
      if (this.claimOn(postingId)) return false;
      const { id } = this.posting(postingId);
      this.insertClaim(id, run);
      this.move(id, "submitting", null);
      return true;
    });
  }

  /** For an application that the user sent without Earnest. Returns false where a claim stood already. */
  claimImported(postingId: number, at: string): boolean {
    const { id } = this.posting(postingId);
    if (this.claimOn(id)) return false;
    this.db.query("INSERT INTO claims (posting_id, run, at) VALUES (?, ?, ?)").run(id, IMPORT, at);
    this.move(id, "unverified", "You applied for it yourself, by the file that you imported.");
    return true;
  }

  /** Returns false where a reply has proven the application. */
  releaseImport(postingId: number, next: PostingState): boolean {
    const { id, state } = this.posting(postingId);
    if (state === "unverified") this.dropClaim(id, IMPORT, next, "You took back its import.");
    return state === "unverified";
  }

  /** For a refusal shown on the form, or a click that proved to be no send. */
  withdraw(postingId: number, run: string, reason: string): void {
    this.atomically(() => {
      const posting = this.posting(postingId);
      if (this.claimedBy(run)?.id !== posting.id || isProven(posting.state)) return;
      this.dropClaim(posting.id, run, "prepared", reason);
    });
  }

  settle(postingId: number, settlement: Settlement, reason?: string): void {
    this.atomically(() => {
      const posting = this.posting(postingId);
      const claimed = this.claimOn(posting.id) !== undefined;
      const state = nextState(posting.state, settlement, claimed);
      if (!state) return;
      // A send that nobody announced, such as an unexpected confirmation, must bar the next one too.
      if (!claimed && impliesSend(state)) this.insertClaim(posting.id, this.latestRun(posting.id) ?? NO_RUN);
      this.move(posting.id, state, reason ?? null);
    });
  }

  /** Takes the proof of a send back, and leaves its claim. */
  disprove(postingId: number, reason: string): void {
    this.move(this.posting(postingId).id, "unverified", reason);
  }

  /** Frees a posting on the user's word. Reap dead runs first, or they count as running. */
  release(run: string): Release {
    return this.atomically(() => {
      const verdict = this.previewRelease(run);
      if (verdict.kind !== "released") return verdict;
      const { id } = verdict.posting;
      this.dropClaim(id, run, "approved", `You released run ${run}.`);
      return { kind: "released", posting: this.posting(id), otherClaim: this.claimOn(id) };
    });
  }

  /** What `release` would answer, with nothing changed. */
  previewRelease(run: string): Release {
    const posting = this.claimedBy(run);
    if (!posting) return { kind: "no-claim" };
    if (isProven(posting.state)) return { kind: "verified", posting };
    const running = this.db.query("SELECT 1 FROM runs WHERE id = ? AND status = 'running'").get(run);
    return { kind: running ? "running" : "released", posting };
  }

  /** Why the user ruled this posting out, if they did. No run should open it. */
  impossibleReason(postingId: number): string | undefined {
    const { state, reason } = this.posting(postingId);
    return state === "impossible" ? (reason ?? "You marked it impossible.") : undefined;
  }

  /** Returns false, and changes nothing, where the posting was sent or may have been. */
  markImpossible(postingId: number, reason: string): boolean {
    return this.atomically(() => {
      if (this.claimOn(postingId)) return false;
      this.move(this.posting(postingId).id, "impossible", reason);
      return true;
    });
  }

  /** Returns false where the posting was not marked. */
  unmarkImpossible(postingId: number, next: "blocked" | "found"): boolean {
    return this.atomically(() => {
      const { id, state } = this.posting(postingId);
      if (state === "impossible") this.move(id, next, "You took back that it is impossible.");
      return state === "impossible";
    });
  }

  /** Each with its latest run. */
  impossiblePostings(): { posting: Posting; run: string }[] {
    return this.db
      .query<{ id: number }, []>("SELECT id FROM postings WHERE state = 'impossible' AND merged_into IS NULL")
      .all()
      .map(({ id }) => ({ posting: this.posting(id), run: this.latestRun(id) ?? NO_RUN }));
  }

  /** The posting with this id, or the one that it was merged into. */
  posting(id: number): Posting {
    const posting = this.db
      .query<Posting, [number]>(
        `SELECT id, url, title, company, location, state, reason FROM postings
         WHERE id = (SELECT coalesce(merged_into, id) FROM postings WHERE id = ?)`,
      )
      .get(id);
    if (!posting) throw new Error(`There is no posting ${id}.`);
    return posting;
  }

  postingByKey(key: string): Posting | undefined {
    const row = this.db
      .query<{ posting_id: number }, [string]>("SELECT posting_id FROM posting_keys WHERE key = ?")
      .get(key);
    return row ? this.posting(row.posting_id) : undefined;
  }

  /** A key that another posting has stays with that one. */
  addKey(key: string, postingId: number): void {
    this.db.query("INSERT OR IGNORE INTO posting_keys (key, posting_id) VALUES (?, ?)").run(key, postingId);
  }

  private atomically<T>(work: () => T): T {
    return this.db.inTransaction ? work() : this.db.transaction(work).immediate();
  }

  private latestRun(postingId: number): string | undefined {
    return this.db
      .query<{ id: string }, [number]>(
        `SELECT id FROM runs
         WHERE posting_id = ?1 OR posting_id IN (SELECT id FROM postings WHERE merged_into = ?1)
         ORDER BY rowid DESC LIMIT 1`,
      )
      .get(postingId)?.id;
  }

  private create(url: string, key: string): Posting {
    const { lastInsertRowid } = this.db
      .query("INSERT INTO postings (url, state, found_at, moved_at) VALUES (?1, 'found', ?2, ?2)")
      .run(url, new Date().toISOString());
    const id = Number(lastInsertRowid);
    this.addKey(key, id);
    return this.posting(id);
  }

  private describe(posting: Posting, seen: Details): Posting {
    const title = seen.title || posting.title;
    const company = seen.company || posting.company;
    const location = seen.location || posting.location;
    this.db
      .query("UPDATE postings SET title = ?, company = ?, location = ?, likeness = ? WHERE id = ?")
      .run(title, company, location, likenessOf(company, title), posting.id);
    return { ...posting, title, company, location };
  }

  private join(posting: Posting, key: string): void {
    const owner = this.postingByKey(key);
    if (!owner) this.addKey(key, posting.id);
    else if (owner.id !== posting.id) this.merge(owner, posting);
  }

  private merge(first: Posting, second: Posting): void {
    const [survivor, absorbed] = this.progress(second) > this.progress(first) ? [second, first] : [first, second];
    this.db
      .query("UPDATE postings SET merged_into = ?1 WHERE id = ?2 OR merged_into = ?2")
      .run(survivor.id, absorbed.id);
    this.describe(survivor, {
      title: survivor.title ?? absorbed.title,
      company: survivor.company ?? absorbed.company,
      location: survivor.location ?? absorbed.location,
    });
  }

  /** The row that has come further survives a merge, so that its state does. */
  private progress(posting: Posting): number {
    if (isProven(posting.state)) return 5;
    if (this.claimOn(posting.id)) return 4;
    if (posting.state === "impossible") return 3;
    if (posting.state === "found") return 0;
    return posting.state === "ranked" || posting.state === "closed" ? 1 : 2;
  }

  private insertClaim(postingId: number, run: string): void {
    this.db
      .query("INSERT INTO claims (posting_id, run, at) VALUES (?, ?, ?)")
      .run(postingId, run, new Date().toISOString());
  }

  private dropClaim(postingId: number, run: string, state: PostingState, reason: string): void {
    this.db
      .query(
        `DELETE FROM claims
         WHERE run = ?2 AND (posting_id = ?1 OR posting_id IN (SELECT id FROM postings WHERE merged_into = ?1))`,
      )
      .run(postingId, run);
    const other = this.claimOn(postingId);
    if (other) this.move(postingId, "unverified", `Run ${other.run} may have sent it.`);
    else this.move(postingId, state, reason);
  }

  private move(id: number, state: PostingState, reason: string | null): void {
    this.db
      .query("UPDATE postings SET state = ?, reason = ?, moved_at = ? WHERE id = ?")
      .run(state, reason, new Date().toISOString(), id);
  }
}
