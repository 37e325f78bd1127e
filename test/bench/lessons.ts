import { openDatabase } from "../../adapters/sqlite";
import { Flows } from "../../lessons/flows";
import { writeLearnings } from "../../lessons/learnings";
import { Lessons } from "../../lessons/store";
import { question } from "../support/cascade";
import { Home } from "../support/home";

const SIZES = [1_000, 10_000, 100_000];
const LOOKUPS = 2_000;
const ROUNDS = 5;
/** A deeper index and a colder cache cost a little. A scan would cost a hundred times as much. */
const MOST_GROWTH = 2;
const MEANING = { topic: "contact", detail: "email" } as const;
const COMMON = question("Where may we write to you?");

const rare = (n: number) => question(`Question number ${n}`);
const subject = (host: string) => ({ host, question: COMMON, tier: "decider", circumstances: 0 }) as const;

/** Half of the lessons are questions of their own, and half are one question, each on another host. */
function fill(db, size: number) {
  const [lessons, flows] = [new Lessons(db), new Flows(db)];
  db.transaction(() => {
    for (let n = 0; n < size; n++) {
      const host = `host${n}`;
      lessons.learn(host, [{ question: n % 2 ? COMMON : rare(n), meaning: MEANING, origin: "model" }], String);
      lessons.notes.keep(subject(host), { is: "unanswered" });
      flows.learn({ host, platform: `p${n >> 2}` }, { kind: "entry", control: `way ${n % 4}` }, "run", "");
    }
  })();
  return { lessons, flows };
}

/** Processor time, and the least of some rounds, so that other programs do not count. */
function microsecondsEach(work: (n: number) => unknown, size: number) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const before = process.cpuUsage();
    for (let n = 0; n < LOOKUPS; n++) if (!work(((n * 7919) % size) & ~1)) throw new Error("A lesson was not found.");
    const { user, system } = process.cpuUsage(before);
    return (user + system) / LOOKUPS;
  });
  return Math.min(...rounds);
}

export function benchLessons() {
  const times = SIZES.map((size) => {
    const home = new Home();
    using db = openDatabase(home.path("earnest.db"));
    const { lessons, flows } = fill(db, size);
    const lookups = {
      "own host": (n) => lessons.recall(`host${n}`, rare(n)),
      "across hosts": () => lessons.recall("new", COMMON),
      "no answer": () => lessons.notes.isUnansweredElsewhere(subject("new")),
      flows: (n) => flows.recall({ host: "new", platform: `p${n >> 2}` }).length,
    };
    const each = Object.values(lookups).map((work) => microsecondsEach(work, size));
    const figures = Object.keys(lookups).map((name, index) => `${name} ${each[index]!.toFixed(0)} µs`);
    const before = process.cpuUsage();
    const problem = writeLearnings(db, home.dir);
    const written = problem ?? `LEARNINGS.md in ${(process.cpuUsage(before).user / 1000).toFixed(0)} ms`;
    console.log(`  ${size} lessons of each kind: ${figures.join(", ")}; ${written}`);
    home.remove();
    return each;
  });
  return times.at(-1)!.every((time, index) => time <= times[0]![index]! * MOST_GROWTH);
}
