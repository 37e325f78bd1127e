import type { Job } from "../../facts/question";
import type { Evidence } from "../../traces/evidence";
import type { Redactor } from "../../traces/redactor";
import type { Staging } from "../documents/staging";
import type { Models } from "../models/models";
import type { Tab } from "../ports/browser";
import { Fault } from "../ports/fault";
import { MAX_ELEMENTS, MAX_FIELDS, type Snapshot } from "../ports/snapshot";
import type { Cascade } from "./cascade";
import type { Claim } from "./claim";
import type { RunEvent } from "./events";
import { Sheet } from "./filling/sheet";
import { Guard } from "./guard";
import { jobOn } from "./screens/posting";
import { type Screen, screenOf } from "./screens/screen";

export interface VisitParts {
  tab: Tab;
  cascade: Cascade;
  models: Models;
  staging: Staging;
  claim: Claim;
  evidence: Evidence;
  redactor: Redactor;
  email: string;
  submit: boolean;
  proofSeconds: number;
  record(event: RunEvent): void;
}

const NEIGHBOURS_EACH_WAY = 3;

/** One run's time in one tab: what it works with, and what it has learned of the page so far. */
export class Visit {
  readonly tab: Tab;
  readonly cascade: Cascade;
  readonly staging: Staging;
  readonly claim: Claim;
  readonly record: (event: RunEvent) => void;
  readonly guard: Guard;
  readonly sheet = new Sheet();
  readonly archived: string[] = [];
  readonly journey: { email: string; started: boolean; tried: Set<string> };
  job: Job = {};

  constructor(readonly parts: VisitParts) {
    ({ tab: this.tab, cascade: this.cascade, staging: this.staging, claim: this.claim, record: this.record } = parts);
    const permissions = { submit: parts.submit, holdsClaim: () => parts.claim.isHeld };
    this.guard = new Guard(parts.tab, parts.staging, permissions, parts.record);
    this.journey = { email: parts.email, started: false, tried: new Set() };
  }

  /** The screen once it has come to rest. */
  async look(): Promise<Screen> {
    await this.tab.settle();
    return this.glance();
  }

  /** The screen as it is this moment. */
  async glance(): Promise<Screen> {
    const snapshot = await this.tab.snapshot();
    if (snapshot.oversized || snapshot.fields.length > MAX_FIELDS) {
      const limits = `${MAX_FIELDS.toLocaleString("en")} fields or ${MAX_ELEMENTS.toLocaleString("en")} elements`;
      throw new Fault(`The page has more than ${limits}, which no application form has.`, "Check the address.");
    }
    const screen = screenOf(snapshot, this.journey);
    for (const [index, field] of screen.fields.entries()) {
      const around = screen.fields.slice(Math.max(0, index - NEIGHBOURS_EACH_WAY), index + NEIGHBOURS_EACH_WAY + 1);
      field.neighbours = around.filter((other) => other !== field).map(({ label }) => label);
    }
    return screen;
  }

  /** Looks again at each change to the page, until `find` gives something or `ms` have passed. */
  async watch<Found>(
    first: Screen,
    ms: number,
    find: (screen: Screen) => Found | undefined,
  ): Promise<{ screen: Screen; found: Found | undefined }> {
    const giveUpAt = performance.now() + ms;
    for (let screen = first; ; screen = await this.glance()) {
      const found = find(screen);
      const left = giveUpAt - performance.now();
      if (found !== undefined || left <= 0) return { screen, found };
      await this.tab.changed(Math.min(left, 250));
    }
  }

  /** The first page that tells something of the job is believed, since later ones are about the form. */
  noteJob(snapshot: Snapshot): void {
    const seen = jobOn(snapshot);
    const { title, employer, location, description } = this.job;
    this.job = {
      title: title ?? seen.title,
      employer: employer ?? seen.employer,
      location: location ?? seen.location,
      description: description ?? seen.description,
    };
  }

  async archive(moment: string, { snapshot }: Screen, quote?: string): Promise<void> {
    const text = [...snapshot.lines, ...snapshot.dialogs].join("\n");
    const files = this.parts.evidence.save(moment, {
      url: snapshot.url,
      text,
      screenshot: await this.tab.screenshot(),
    });
    this.archived.push(...files);
    this.record({ type: "evidence", moment, files, quote });
  }
}
