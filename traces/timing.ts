/** Every kind of work in a run. Where several are under way at once, the time goes to the first of them in this list. */
const ACTIVITIES = [
  "user",
  "evidence",
  "proof",
  "typing",
  "readBack",
  "snapshots",
  "site",
  "startUp",
  "browser",
  "models",
  "documents",
  "questions",
  "other",
] as const;

export type Activity = (typeof ACTIVITIES)[number];

export interface Timing {
  totalMs: number;
  /** Longest first. The parts add up to `totalMs`. */
  parts: { activity: Activity; ms: number; count: number }[];
}

/** Puts each moment of a run down to exactly one activity. */
export class Stopwatch {
  private readonly tallies = new Map(ACTIVITIES.map((activity) => [activity, { ms: 0, count: 0, underWay: 0 }]));
  private chargedTo: number;

  /** `startUpMs` is how long the process took to get as far as the run. */
  constructor(
    startUpMs = 0,
    private readonly now = () => performance.now(),
  ) {
    this.chargedTo = now();
    if (startUpMs > 0) this.tallies.set("startUp", { ms: startUpMs, count: 1, underWay: 0 });
  }

  async during<T>(activity: Activity, work: () => T | Promise<T>): Promise<T> {
    this.mark(activity, 1);
    try {
      return await work();
    } finally {
      this.mark(activity, -1);
    }
  }

  /** From now on, times these asynchronous methods of `subject`. */
  time<Subject extends object>(subject: Subject, methods: { [Name in keyof Subject]?: Activity }): Subject {
    for (const [name, activity] of Object.entries(methods) as [keyof Subject, Activity][]) {
      const method = (subject[name] as (...args: unknown[]) => Promise<unknown>).bind(subject);
      Object.assign(subject, { [name]: (...args: unknown[]) => this.during(activity, () => method(...args)) });
    }
    return subject;
  }

  read(): Timing {
    this.charge();
    const parts = [...this.tallies]
      .map(([activity, { ms, count }]) => ({ activity, ms: Math.round(ms), count }))
      .filter(({ ms, count }) => ms > 0 || count > 0)
      .sort((a, b) => b.ms - a.ms);
    return { totalMs: parts.reduce((sum, { ms }) => sum + ms, 0), parts };
  }

  private mark(activity: Activity, change: 1 | -1): void {
    this.charge();
    const tally = this.tallies.get(activity);
    if (!tally) return;
    tally.underWay += change;
    if (change > 0) tally.count++;
  }

  private charge(): void {
    const now = this.now();
    const tally = this.tallies.values().find(({ underWay }) => underWay > 0) ?? this.tallies.get("other");
    if (tally) tally.ms += now - this.chargedTo;
    this.chargedTo = now;
  }
}
