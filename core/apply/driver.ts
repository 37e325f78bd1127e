import { Filler } from "./filling/filler";
import { blockerAmong } from "./filling/sheet";
import { alreadyApplied, blocked, stuck } from "./outcomes";
import { Planner } from "./planner";
import type { Outcome } from "./result";
import type { Forward } from "./screens/forward";
import { captchaOn, codeOn } from "./screens/human-checks";
import { type Screen, signatureOf } from "./screens/screen";
import { advance, type Step, send } from "./send";
import type { Visit } from "./visit";

/** Far more turns than the longest wizard needs. */
const MOST_TURNS = 300;
/** A screen that comes round more often than this is a loop. */
const MOST_RETURNS = 4;
/** How long a page that shows nothing to act on, or a disabled button, is given to change. */
const PATIENCE_MS = 5_000;

/** The loop: look at the screen, do what it calls for, and look again. */
export class Driver {
  private filler: Filler;
  private readonly planner: Planner;
  private readonly returns = new Map<string, number>();

  constructor(private readonly visit: Visit) {
    this.filler = new Filler(visit);
    this.planner = new Planner(visit, visit.parts.models);
  }

  async run(): Promise<Outcome> {
    let step: Step = { screen: await this.visit.look() };
    for (let turn = 0; turn < MOST_TURNS; turn++) {
      const screen: Screen = step.screen;
      step = await this.turn(screen, step.refusal);
      if (!("outcome" in step)) continue;
      if (step.outcome.status === "blocked" || step.outcome.status === "prepared") {
        await this.visit.archive(step.outcome.status, await this.visit.glance());
      }
      return step.outcome;
    }
    return stuck("The form did not come to an end.");
  }

  private async turn(screen: Screen, refusal: string | undefined): Promise<Step> {
    const { visit } = this;
    const { snapshot, kind, fields } = screen;
    const heading = snapshot.headings[0] ?? snapshot.title;
    visit.record({ type: "screen", kind, url: snapshot.url, heading, fields: fields.length });
    const rival = this.identify(screen);
    if (rival) return { outcome: rival };
    const returns = (this.returns.get(signatureOf(screen)) ?? 0) + 1;
    this.returns.set(signatureOf(screen), returns);
    if (returns > MOST_RETURNS) return { outcome: stuck(`The site keeps coming back to "${heading}".`) };

    switch (screen.kind) {
      case "interruption":
        visit.journey.tried.add(screen.control.ref);
        await visit.guard.press({ control: screen.control, purpose: "close a notice", final: false, dismisses: true });
        return { screen: await visit.look() };
      case "closed":
        await visit.archive("closed", screen, screen.quote);
        return { outcome: { status: "closed", message: `This posting is gone. ${screen.quote}` } };
      case "already-applied":
        await visit.archive("already-applied", screen, screen.quote);
        return { outcome: alreadyApplied(screen.quote) };
      case "human-check":
        return { outcome: blocked(screen.blocker) };
      case "sign-in":
        return { outcome: blocked({ kind: "login", detail: heading }) };
      case "posting":
        return this.goOn(screen, screen.entry);
      case "form":
        return this.completeForm(screen, refusal);
      case "unknown":
        return this.waitOut(screen);
    }
  }

  /** A redirect or an embedded form can show that this posting is one already applied for under another address. */
  private identify({ snapshot, kind, fields }: Screen): Outcome | undefined {
    const { visit } = this;
    if (visit.journey.started || (kind !== "posting" && kind !== "form")) return undefined;
    visit.noteJob(snapshot);
    const formUrls = fields.map(({ form }) => snapshot.formUrls[form] ?? snapshot.url);
    visit.claim.learn([...new Set([snapshot.url, ...formUrls])], visit.job);
    return visit.claim.rival();
  }

  private async completeForm(first: Screen, refusal: string | undefined): Promise<Step> {
    const { visit } = this;
    visit.journey.started = true;
    if (!refusal) this.filler = new Filler(visit);
    const screen = await this.filler.fill(first);
    if (screen.kind !== "form") return { screen };
    const blocker =
      blockerAmong(this.filler.slots) ?? codeOn(screen.snapshot, screen) ?? captchaOn(screen.snapshot, screen);
    // A refused form is tried again only when the refusal led to another spelling of an answer.
    if (refusal && !this.filler.respelled) {
      return { outcome: blocked(blocker?.kind === "question" ? blocker : { kind: "rejected", detail: refusal }) };
    }
    if (blocker) return { outcome: blocked(blocker) };
    if (screen.forward && !screen.forward.control.disabled) return this.goOn(screen, screen.forward);

    const usable = (later: Screen): true | undefined =>
      later.kind !== "form" || later.forward?.control.disabled === false || undefined;
    const later = await visit.watch(screen, PATIENCE_MS, usable);
    if (later.found) return { screen: await visit.look() };
    const why = screen.forward ? `"${screen.forward.control.name}" stays disabled` : "it has no button to go on with";
    return this.unstick(later.screen, `The form is filled, but ${why}.`, screen.forward !== undefined);
  }

  private async goOn(screen: Screen, forward: Forward): Promise<Step> {
    const { visit } = this;
    const { name } = forward.control;
    if (forward.final && !visit.parts.submit) {
      const message = `Filled and read back, and stopped before "${name}". Run again with --submit to send it.`;
      return { outcome: { status: "prepared", message } };
    }
    const step = await (forward.final ? send : advance)(visit, screen, forward);
    if ("outcome" in step || step.refusal || step.unpressed) return step;
    if (signatureOf(step.screen) !== signatureOf(screen)) return step;
    return this.unstick(step.screen, `The page did not move on after "${name}".`, true);
  }

  private async unstick(screen: Screen, trouble: string, hasWayOn: boolean): Promise<Step> {
    const advice = await this.planner.advise(screen, trouble, hasWayOn);
    if (!advice) return { outcome: stuck([trouble, ...screen.snapshot.alerts.slice(0, 3)].join(" ")) };
    return "blocker" in advice ? { outcome: blocked(advice.blocker) } : this.goOn(screen, advice.forward);
  }

  private async waitOut(screen: Screen): Promise<Step> {
    const { visit } = this;
    const later = await visit.watch(screen, PATIENCE_MS, ({ kind }) => kind !== "unknown" || undefined);
    if (later.found) return { screen: await visit.look() };
    const { status = 200, title, headings } = later.screen.snapshot;
    const page = headings[0] ?? title;
    if (status < 400) return this.unstick(later.screen, `The page "${page}" shows no form and no way to one.`, false);
    return { outcome: { status: "failed", message: `The site answered ${status} ("${page}"). Try again later.` } };
  }
}
