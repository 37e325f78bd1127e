import type { Job } from "../../facts/question";
import type { Ledger, Posting } from "../jobs/ledger";
import type { RunEvent } from "./events";
import type { Outcome } from "./result";

/** One run's hold on its posting. While it is held, the application may have been sent. */
export class Claim {
  isHeld = false;

  constructor(
    private readonly ledger: Ledger,
    public posting: Posting,
    readonly run: string,
    private readonly record: (event: RunEvent) => void,
  ) {}

  /** Records more addresses of this posting, any of which may already have been applied through. */
  learn(urls: string[], { title, employer, location }: Job): void {
    this.posting = this.ledger.learn(this.posting.id, { urls, title, company: employer, location });
  }

  /** The outcome that another run's claim forces on this one. */
  rival(): Outcome | undefined {
    const other = this.ledger.claimOn(this.posting.id);
    if (!other || other.run === this.run) return undefined;
    const day = other.at.slice(0, 10);
    const message =
      other.state === "verified" || other.state === "replied"
        ? `You applied for this on ${day}, in run ${other.run}.`
        : `Run ${other.run} may have sent this on ${day}. If you learn that it did not, run \`earnest release ${other.run}\`.`;
    return { status: "duplicate", message };
  }

  take(reason: string): boolean {
    this.isHeld ||= this.ledger.claim(this.posting.id, this.run);
    if (this.isHeld) this.record({ type: "claim", change: "taken", reason });
    return this.isHeld;
  }

  withdraw(reason: string): void {
    this.ledger.withdraw(this.posting.id, this.run, reason);
    this.isHeld = false;
    this.record({ type: "claim", change: "withdrawn", reason });
  }
}
