import { readFileSync, statSync } from "node:fs";
import {
  namesOtherService,
  saysApply,
  saysDestroy,
  saysOneClick,
  saysSend,
  saysSideErrand,
} from "../../core/apply/wording/controls";
import { BadInput } from "../../facts/bad-input";
import { importLessons, MOST_BYTES, parseLessonFile } from "../../lessons/exchange";
import type { FlowLesson } from "../../lessons/flows";
import type { GlobalOptions } from "../options";
import { count, plain, truncate } from "../terminal/text";
import { Shelf } from "./shelf";

const DOES_MORE = [saysDestroy, saysOneClick, namesOtherService, saysSideErrand];
const LONGEST_CAUSE = 200;

/** Whether a lesson passes off as the way to the form a control whose own words say that it does more. */
export function invitesRiskyClick(lesson: FlowLesson): boolean {
  if (lesson.kind !== "entry") return false;
  const { control } = lesson;
  return (saysSend(control) && !saysApply(control)) || DOES_MORE.some((says) => says(control));
}

export function importFile(path: string, options: GlobalOptions): void {
  const file = parseLessonFile(readText(path));
  if ("problem" in file) throw refusal(path, file.problem);
  const risky = file.flows.findIndex(({ lesson }) => invitesRiskyClick(lesson));
  if (risky >= 0) throw refusal(path, `flows[${risky}].lesson: it would click a control that may send or delete`);

  const shelf = new Shelf(options);
  const added = importLessons(shelf.db, file);
  const known = file.fields.length + file.flows.length - added;
  shelf.updateLearnings();
  shelf.report({ added, known }, `Added ${count(added, "lesson")}.${known > 0 ? ` Already known: ${known}.` : ""}`);
}

function readText(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new BadInput(`${plain(path)} is not a file. Check the path.`);
  if (stats.size > MOST_BYTES) throw refusal(path, `it is larger than ${MOST_BYTES / 1e6} MB`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw refusal(path, error instanceof TypeError ? "it is not UTF-8 text" : `it cannot be read (${code})`);
  }
}

function refusal(path: string, cause: string): BadInput {
  return new BadInput(
    `${plain(path)} is refused: ${truncate(cause, LONGEST_CAUSE)}. Nothing was imported. Ask for a fresh export.`,
  );
}
