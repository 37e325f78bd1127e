import { isLegal } from "../../facts/meaning";
import { fold } from "../../facts/text";
import { type GlobalOptions, SCREENFUL } from "../options";
import { printJson, printLines } from "../terminal/output";
import { screenOf } from "../terminal/screen";
import { table } from "../terminal/table";
import { count, localTime, pad, truncate, wrap } from "../terminal/text";
import { type Item, Shelf, type Summary } from "./shelf";

const MOST_HOSTS = 10;
const LONGEST_LINE = 200;
const LABEL_WIDTH = 12;

export function listLessons(words: string[], options: GlobalOptions & { dropped?: boolean; limit?: number }): void {
  const shelf = new Shelf(options);
  shelf.updateLearnings();
  const isWanted = ({ says, hosts, platform, droppedAt }: Summary): boolean =>
    (options.dropped || !droppedAt) &&
    words.every((word) => fold([says, platform, ...hosts].join(" ")).includes(fold(word)));
  const found = shelf
    .items()
    .map(({ summary }) => summary)
    .filter(isWanted);
  const none = words.length > 0 ? "No lesson holds those words." : "No lessons yet. Each `earnest apply` teaches some.";
  if (options.json || found.length === 0) shelf.report(found.slice(0, options.limit), none);
  else printLines(listOf(found, options.limit ?? SCREENFUL));
}

function listOf(found: Summary[], limit: number): string[] {
  const screen = screenOf(process.stdout);
  const shown = found.slice(0, limit);
  const rows = shown.map(({ id, says, origins, hosts, droppedAt }) => [
    { text: id, paint: screen.colors.bold },
    { text: truncate(says, LONGEST_LINE) },
    { text: droppedAt ? "dropped" : origins.join(", ") },
    { text: String(hosts.length) },
  ]);
  const tally = `${shown.length < found.length ? `${shown.length} of ` : ""}${count(found.length, "lesson")}`;
  const next = shown.length < found.length ? "--limit lists more." : "See one with: earnest lessons show ID";
  return ["", ...table(["Id", "Lesson", "From", "Sites"], rows, screen), "", `  ${tally}. ${next}`];
}

export function showLesson(id: string, options: GlobalOptions): void {
  const shelf = new Shelf(options);
  shelf.updateLearnings();
  const item = shelf.find(id);
  const { summary } = item;
  const counts = reachOf(item, shelf);
  if (options.json) printJson({ ...summary, counts });
  else printLines(storyOf(summary, counts));
}

function storyOf(summary: Summary, counts: string): string[] {
  const { hosts, droppedAt } = summary;
  const more = hosts.length > MOST_HOSTS ? ` and ${hosts.length - MOST_HOSTS} more` : "";
  const details = {
    Learned: localTime(summary.learnedAt),
    From: summary.origins.join(", "),
    Sites: hosts.slice(0, MOST_HOSTS).join(", ") + more,
    Platform: summary.platform,
    Evidence: summary.evidence,
    Dropped: droppedAt && `${localTime(droppedAt)}: ${summary.droppedReason}`,
    Counts: counts,
  };
  const { width, colors } = screenOf(process.stdout);
  const lines = Object.entries(details).flatMap(([label, text]) =>
    (text ? wrap(text, width - LABEL_WIDTH) : []).map(
      (line, index) => colors.dim(pad(index === 0 ? `  ${label}` : "", LABEL_WIDTH)) + line,
    ),
  );
  return ["", ...wrap(summary.says, width - 2).map((line) => `  ${colors.bold(line)}`), "", ...lines];
}

export function reachOf(item: Item, { fields }: Shelf): string {
  if ("flow" in item) {
    if (item.flow.droppedAt) return "Nowhere.";
    return item.flow.platform ? "On every site of its platform." : "On its own site.";
  }
  const { id, key, meaning, origins } = item.field;
  if (origins.includes("import")) return "Where nothing else reads the question, and its words bear this out.";
  if (Bun.deepEquals(fields.onAnyHost(key)?.meaning, meaning)) return "On every site.";
  if (fields.isDisputed(key)) return "On its own sites, since others took the question to mean something else.";
  const until = isLegal(meaning) ? "it is a legal matter" : "no second site has agreed";
  return `On its own sites, since ${until}. \`earnest lessons confirm ${id}\` makes it count on all.`;
}
