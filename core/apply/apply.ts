import type { Database } from "bun:sqlite";
import { join } from "node:path";
import type { Job } from "../../facts/question";
import { Lessons } from "../../lessons/store";
import { Evidence } from "../../traces/evidence";
import { Redactor } from "../../traces/redactor";
import { Trace } from "../../traces/trace";
import type { Contract } from "../contract/schema";
import { ContractVersions } from "../contract/versions";
import { Volume } from "../contract/volume";
import { Recipes } from "../documents/recipes";
import { Staging } from "../documents/staging";
import { Uploads } from "../documents/uploads";
import { Ledger } from "../jobs/ledger";
import { resolveLink } from "../jobs/links/resolve";
import { newRunId, Runs } from "../jobs/runs";
import { isProven } from "../jobs/states";
import type { Models } from "../models/models";
import type { Browser } from "../ports/browser";
import { Fault } from "../ports/fault";
import type { ReadPdf } from "../ports/pdf";
import type { Person } from "../ports/person";
import type { Secrets } from "../ports/secrets";
import type { Typesetter } from "../ports/typesetter";
import type { Web } from "../ports/web";
import { Accounts } from "./accounts/store";
import { Attempt } from "./attempt";
import { Cascade } from "./cascade";
import { Claim } from "./claim";
import type { RunEvent } from "./events";
import { Documents } from "./filling/documents";
import { limited, unverified } from "./outcomes";
import { type ApplyResult, holdsTab, type Outcome } from "./result";
import { Essays } from "./tiers/essays";
import type { VisitParts } from "./visit";

export interface ApplyRequest {
  url: string;
  /** The stored posting that `url` is the way to apply for. */
  posting?: number;
  submit: boolean;
  /** Go on in the tab that an earlier run left, where it is still open. */
  resuming: boolean;
  /** How long to watch for a receipt after the final click. */
  proofSeconds: number;
  /** Asked as the claim is taken. An outcome ends the run with nothing sent. */
  objection?(postingId: number): Outcome | undefined;
  /** How the run ends, in place of starting afresh, when an earlier run's tab cannot be found. */
  ifTabIsGone?(postingId: number): Outcome | undefined;
}

export interface ApplyWorld extends Pick<VisitParts, "facts" | "deadline" | "saveAnswer"> {
  homeRoot: string;
  contract: Contract;
  /** Nobody watches this run, so the contract's default caps bind it too. */
  unattended: boolean;
  secrets: Secrets;
  web: Web;
  typesetter: Typesetter;
  readPdf: ReadPdf;
  person(job: () => Job): Person | undefined;
  openDatabase(): Database;
  openModels(run: { db: Database; run: string; redactor: Redactor; record(event: RunEvent): void }): Models;
  /** `heldAt` is the Chrome that holds the tab to go on in. */
  openBrowser(heldAt: string | undefined): Promise<{ browser: Browser; hasWindow: boolean }>;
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
  private inBrowser: Attempt | undefined;

  constructor(
    private request: ApplyRequest,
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
    const papers = (await this.inBrowser?.visit?.documents.summary()) ?? { documents: [], gaps: [] };
    this.record({ type: "outcome", outcome });
    // A page can echo a password in any of its words, and those are quoted in the result.
    const result: ApplyResult = JSON.parse(
      this.redactor.redact(JSON.stringify({ ...this.resultOf(outcome), ...papers })),
    );
    this.keep(result);
    await this.inBrowser?.end(outcome);
    return result;
  }

  private async attempt(): Promise<Outcome> {
    const { world, record, redactor } = this;
    const link = await resolveLink(this.request.url, world.web);
    if ("problem" in link) return { status: "failed", message: `${link.problem} Nothing was sent.` };
    this.request = { ...this.request, url: link.url };
    const { request } = this;
    const db = world.openDatabase();
    const [runs, ledger] = [new Runs(db), new Ledger(db)];
    runs.reap();
    const posting = request.posting ? ledger.leadTo(request.posting, request.url) : ledger.enter(request.url);
    const volume = new Volume(db, world.contract, world.unattended);
    const claim = new Claim(db, posting, this.id, record, volume, request.objection);
    const earlier = runs.lastToHoldTab(claim.posting.id);
    const contractVersion = new ContractVersions(db).note(world.contract);
    runs.start({ id: this.id, postingId: claim.posting.id, url: request.url, submit: request.submit, contractVersion });
    this.store = { runs, ledger, claim };
    const impossible = ledger.impossibleReason(claim.posting.id);
    if (impossible) return { status: "closed", message: `This posting is marked impossible: ${impossible}` };
    // A send whose result is still open can be finished in its own tab, and never started again.
    const mayFinish = request.resuming && earlier !== undefined && !isProven(claim.posting.state);
    const rival = mayFinish ? undefined : claim.rival();
    if (rival) return rival;

    const models = world.openModels({ db, run: this.id, redactor, record });
    // A held tab is always looked at, since the user may have sent it by hand.
    const stop = earlier ? undefined : await this.limitAhead(claim, models);
    if (stop) return stop;
    const { browser, hasWindow } = await world.openBrowser(request.resuming ? earlier?.tab?.endpoint : undefined);
    const tools = { ...world, models, print: (html: string) => browser.printPdf(html) };
    const staging = new Staging(db, world.homeRoot, new Recipes(world.homeRoot, world.facts, tools));
    const parts = {
      documents: new Documents({ ...world, staging, uploads: new Uploads(db), claim, record }),
      ...request,
      ...world,
      person: world.person(() => this.inBrowser?.visit?.job ?? {}),
      accounts: new Accounts(db, world.secrets),
      cascade: new Cascade(world.facts, new Lessons(db), models, world.homeRoot, new Essays(db)),
      evidence: new Evidence(world.homeRoot, this.id, redactor),
      claim,
      models,
      record,
      redactor,
      hasWindow,
    };
    this.inBrowser = new Attempt(browser, parts, world.homeRoot);
    const outcome = await this.inBrowser.run(earlier, request);
    const wantedModel = outcome.status === "blocked" && ["question", "stuck"].includes(outcome.blocker.kind);
    return wantedModel && models.limit && !claim.isHeld ? limited(models.limit) : outcome;
  }

  private async limitAhead(claim: Claim, models: Models): Promise<Outcome | undefined> {
    const refusal = this.request.submit ? claim.refusal() : undefined;
    if (refusal) return refusal;
    const low = await models.reserveRefusal();
    return low ? limited(low) : undefined;
  }

  private outcomeOf(error: unknown): Outcome {
    const message = this.world.explain(error);
    if (!this.store?.claim.isHeld) return { status: "failed", message: `${message} Nothing was sent.` };
    return unverified(this.store.claim.holder, error instanceof Fault ? error.what : message);
  }

  private resultOf(outcome: Outcome): Omit<ApplyResult, "documents" | "gaps"> {
    const visit = this.inBrowser?.visit;
    const spent = visit?.parts.models.spent ?? { calls: 0, costUsd: 0 };
    const posting = this.store?.claim.posting;
    return {
      run: this.id,
      url: this.request.url,
      title: posting?.title ?? null,
      company: posting?.company ?? null,
      status: outcome.status,
      message: outcome.message,
      blocker: outcome.status === "blocked" ? outcome.blocker : null,
      fields: visit?.sheet.reports ?? [],
      modelCalls: spent.calls,
      costUsd: spent.costUsd,
      evidence: visit?.archived ?? [],
      warnings: this.store?.claim.warnings ?? [],
      trace: this.tracePath,
    };
  }

  /** The user must hear the outcome even when it cannot be stored. A claim was stored before any click, and stands. */
  private keep(result: ApplyResult): void {
    if (!this.store) return;
    const { runs, ledger, claim } = this.store;
    try {
      const tab = holdsTab(result.status) ? this.inBrowser?.place : undefined;
      if (tab) runs.holdTab(this.id, tab);
      // A limit renews by itself, so the posting keeps its place in the queue.
      if (result.blocker?.kind !== "limit") ledger.settle(claim.posting.id, result.status, result.message);
      runs.finish(result);
    } catch (error) {
      this.record({ type: "note", text: `The outcome could not be stored. ${this.world.explain(error)}` });
    }
  }
}

export function apply(request: ApplyRequest, world: ApplyWorld): Promise<ApplyResult> {
  return new Run(request, world).toEnd();
}
