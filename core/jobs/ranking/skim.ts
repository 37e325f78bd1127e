import { namesOfSkill } from "../../../facts/matcher/skills";
import { fold } from "../../../facts/text";
import {
  AMBIGUOUS_SKILLS,
  type Demand,
  HEADINGS,
  PREFERRED_SENTENCE,
  REQUIRED_SENTENCE,
  SKILLS,
} from "../../documents/terms-vocabulary";
import { memo } from "./memo";
import { CUES, type Cue, LEAD_INS } from "./vocabulary";

/** The skills of one line, and how much the posting wants them. */
export interface Wish {
  skills: string[];
  demand: Demand;
  /** One of them is enough, as in "Java, Go or Rust". */
  isChoice: boolean;
}

export interface Skim {
  wishes: Wish[];
  lines: Record<Cue, string[]>;
}

/** A tree of names, a word to each branch. */
interface Branch {
  skill?: string;
  next: Map<string, Branch>;
}

interface Token {
  stem: string;
  cue?: Cue;
  opens?: Branch;
}

const WORDS = /[A-Za-z0-9\u00c0-\u1fff]+(?:\+\+|#|['’]s)?|[$€£]/g;
const CHOICE = /\b(or|oder|ou|such as|e\.g|like)\b/;
const LONGEST_HEADING = 50;
const EVERYDAY = new Map(AMBIGUOUS_SKILLS.map((name) => [fold(name), name.replace(/^\./, "")]));

function stemOf(folded: string): string {
  return folded.length > 4 && folded.endsWith("s") ? folded.slice(0, -1) : folded;
}

const headingOf = memo((line): Demand | "no heading" => {
  const folded = fold(line);
  return HEADINGS.find(([, wording]) => wording.test(folded))?.[0] ?? "no heading";
});

function demandOf(line: string, section: Demand): Demand {
  if (section === "preferred" || PREFERRED_SENTENCE.test(line)) return "preferred";
  return REQUIRED_SENTENCE.test(line) ? "required" : section;
}

/** Reads a text in one pass, with one look-up a word. `termsOf` is more exact, and too slow for thousands of texts. */
export class Skimmer {
  private readonly root: Branch = { next: new Map() };
  private readonly tokenOf = memo((word): Token => {
    const folded = fold(word) || word;
    const stem = stemOf(folded);
    return { stem, cue: CUES.get(folded), opens: this.root.next.get(stem) };
  });

  /** The applicant's own skills, under the names that this skimmer reports. */
  readonly own: string[];

  constructor(ownSkills: string[]) {
    for (const skill of [...SKILLS, ...AMBIGUOUS_SKILLS]) this.learn(skill);
    this.own = ownSkills.map((skill) => this.learn(skill));
  }

  skim(text: string): Skim {
    const skim: Skim = { wishes: [], lines: { years: [], residence: [], sponsorship: [], pay: [], warning: [] } };
    let section: Demand = "mentioned";
    for (const line of text.split("\n")) {
      if (line === "") continue;
      const heading = line.length < LONGEST_HEADING && !/^\s*[-*•]|[.,;]$/.test(line) ? headingOf(line) : "no heading";
      if (heading !== "no heading") section = heading;
      const skills = this.skillsIn(line, skim.lines);
      if (skills.length === 0) continue;
      const lower = line.toLowerCase();
      const demand = demandOf(lower, section);
      if (demand !== "none") skim.wishes.push({ skills, demand, isChoice: CHOICE.test(lower) });
    }
    return skim;
  }

  /** The longest name wins: React Native is not React. Notes the line under each of its cues. */
  skillsIn(line: string, cued?: Skim["lines"]): string[] {
    const words = line.match(WORDS) ?? [];
    const found: { skill: string; from: number; to: number }[] = [];
    for (let from = 0; from < words.length; from++) {
      const { cue, opens } = this.tokenOf(words[from] ?? "");
      if (cue && cued && cued[cue].at(-1) !== line) cued[cue].push(line);
      let longest: (typeof found)[number] | undefined;
      for (let branch = opens, to = from; branch; branch = branch.next.get(this.tokenOf(words[++to] ?? "").stem)) {
        if (branch.skill) longest = { skill: branch.skill, from, to };
      }
      if (!longest) continue;
      found.push(longest);
      from = longest.to;
    }
    return found
      .filter(({ from, to }, at) => {
        const word = words[from] ?? "";
        const written = from === to && (EVERYDAY.get(word.toLowerCase()) ?? EVERYDAY.get(this.tokenOf(word).stem));
        if (!written) return true;
        if (word !== written || words[to + 1]?.toLowerCase() === "to") return false;
        const inList = found[at - 1]?.to === from - 1 || (found[at + 1]?.from ?? Number.NaN) - to <= 2;
        const isTitleOrAbbreviation = word.length > 1 && (!cued || /^(?!TS|CAD)[A-Z]+$/.test(word));
        return inList || isTitleOrAbbreviation || (word.length > 1 && LEAD_INS.has(words[from - 1] ?? ""));
      })
      .map(({ skill }) => skill);
  }

  private learn(skill: string): string {
    let shown: string | undefined;
    for (const name of namesOfSkill(skill)) {
      let branch = this.root;
      for (const stem of name.split(" ").map(stemOf)) {
        const next = branch.next.get(stem) ?? { next: new Map() };
        branch.next.set(stem, next);
        branch = next;
      }
      shown ??= branch.skill ?? skill;
      if (name) branch.skill ??= shown;
    }
    return shown ?? skill;
  }
}
