import type { Database } from "bun:sqlite";
import { join } from "node:path";
import type { Facts } from "../../facts/schema";
import { Lessons } from "../../lessons/store";
import { Evidence } from "../../traces/evidence";
import { Redactor } from "../../traces/redactor";
import { Trace } from "../../traces/trace";
import type { Staging } from "../documents/staging";
import { Ledger } from "../jobs/ledger";
import { newRunId, Runs } from "../jobs/runs";
import type { Models } from "../models/models";
import type { Browser } from "../ports/browser";
import { Fault } from "../ports/fault";
import { Cascade } from "./cascade";
import { Claim } from "./claim";
import { Driver } from "./driver";
import type { RunEvent } from "./events";
import { unverified } from "./outcomes";
import type { ApplyResult, Outcome } from "./result";
import { Visit } from "./visit";

export interface ApplyRequest {
  url: string;
  submit: boolean;
  /** How long to watch for a receipt after the final click. */
  proofSeconds: number;
}

export interface ApplyWorld {
  homeRoot: string;
  facts: Facts;
  staging: Staging;
  openDatabase(): Database;
  openModels(run: { db: Database; run: string; redactor: Redactor; record(event: RunEvent): void }): Models;
  openBrowser(): Promise<Browser>;
  /** Words any error for the user: its cause and the next step. */
  explain(error: unknown): string;
  onEvent(event: RunEvent): void;
}

/** One run, from its first line of trace to its stored result. Whatever breaks, it ends with an outcome. */
class Run {
  private readonly id = newRunId();
  private readonly redactor = new Redactor();
  private readonly tracePath = `traces/${this.id}.jsonl`;
  private readonly trace: Trace<RunEvent>;
  private store: { runs: Runs; ledger: Ledger; claim: Claim } | undefined;
  private browser: Browser | undefined;
  private visit: Visit | undefined;

  constructor(
    private readonly request: ApplyRequest,
    private readonly world: ApplyWorld,
  ) {
    this.trace = new Trace(join(world.homeRoot, this.tracePath), this.redactor);
  }

  private readonly record = (event: RunEvent): void => {
    this.trace.write(event);
    this.world.onEvent(event);
  };

  async toEnd(): Promise<ApplyResult> {
    const { url, submit } = this.request;
    this.record({ type: "start", url, submit });
    const outcome = await this.attempt().catch((error: unknown) => this.outcomeOf(error));
    this.record({ type: "outcome", outcome });
    const result = this.resultOf(outcome);
    this.keep(result);
    await this.letGo(outcome);
    return result;
  }

  private async attempt(): Promise<Outcome> {
    const { request, world, record } = this;
    const db = world.openDatabase();
    const [runs, ledger] = [new Runs(db), new Ledger(db)];
    runs.reap();
    const claim = new Claim(ledger, ledger.enter(request.url), this.id, record);
    runs.start({ id: this.id, postingId: claim.posting.id, url: request.url, submit: request.submit });
    this.store = { runs, ledger, claim };
    const rival = claim.rival();
    if (rival) return rival;

    const models = world.openModels({ db, run: this.id, redactor: this.redactor, record });
    this.browser = await world.openBrowser();
    const tab = await this.browser.openTab();
    this.visit = new Visit({
      ...request,
      tab,
      claim,
      record,
      staging: world.staging,
      email: world.facts.basics.email,
      cascade: new Cascade(world.facts, new Lessons(db), models),
      models,
      redactor: this.redactor,
      evidence: new Evidence(world.homeRoot, this.id, this.redactor),
    });
    const opened = await tab.goto(request.url);
    if (!opened.ok) {
      throw new Fault(
        `${request.url} could not be opened (${opened.reason}).`,
        "Check the address and your connection.",
      );
    }
    return new Driver(this.visit).run();
  }

  private outcomeOf(error: unknown): Outcome {
    const message = this.world.explain(error);
    if (!this.store?.claim.isHeld) return { status: "failed", message: `${message} Nothing was sent.` };
    return unverified(this.id, error instanceof Fault ? error.what : message);
  }

  private resultOf(outcome: Outcome): ApplyResult {
    const spent = this.visit?.parts.models.spent ?? { calls: 0, costUsd: 0 };
    const posting = this.store?.claim.posting;
    return {
      run: this.id,
      url: this.request.url,
      title: posting?.title ?? null,
      company: posting?.company ?? null,
      status: outcome.status,
      message: outcome.message,
      blocker: outcome.status === "blocked" ? outcome.blocker : null,
      fields: this.visit?.sheet.reports ?? [],
      modelCalls: spent.calls,
      costUsd: spent.costUsd,
      evidence: this.visit?.archived ?? [],
      trace: this.tracePath,
    };
  }

  /** The user must hear the outcome even when it cannot be stored. A claim was stored before any click, and stands. */
  private keep(result: ApplyResult): void {
    if (!this.store) return;
    const { runs, ledger, claim } = this.store;
    try {
      if (this.browser && this.visit && holdsTab(result)) {
        runs.holdTab(this.id, { endpoint: this.browser.endpoint, targetId: this.visit.tab.id });
      }
      ledger.settle(claim.posting.id, result.status, result.message);
      runs.finish(result);
    } catch (error) {
      this.record({ type: "note", text: `The outcome could not be stored. ${this.world.explain(error)}` });
    }
  }

  private async letGo(outcome: Outcome): Promise<void> {
    if (!holdsTab(outcome)) await this.visit?.tab.close();
    await this.browser?.disconnect();
  }
}

/** A tab stays open for as long as a person may want to look at it or finish in it. */
function holdsTab({ status }: Pick<Outcome, "status">): boolean {
  return status === "prepared" || status === "blocked" || status === "unverified";
}

export function apply(request: ApplyRequest, world: ApplyWorld): Promise<ApplyResult> {
  return new Run(request, world).toEnd();
}
