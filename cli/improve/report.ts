import { join } from "node:path";
import { openDatabase } from "../../adapters/sqlite";
import type { Finding } from "../../core/improve/loop";
import { readSetup } from "../applying/world";
import type { GlobalOptions } from "../options";
import { printJson, printLines } from "../terminal/output";
import { type Paint, type Screen, screenOf } from "../terminal/screen";
import { pad, plain, wrap } from "../terminal/text";
import { type Improvement, runImprove } from "./improve";

const MARGIN = 17;
const OUTCOMES: Record<Finding["outcome"], [label: string, color: "green" | "yellow" | "cyan" | "dim"]> = {
  mended: ["mended", "green"],
  kept: ["kept", "green"],
  rescued: ["rescued", "green"],
  refused: ["refused", "yellow"],
  rolledBack: ["rolled back", "yellow"],
  reported: ["needs code", "yellow"],
  suggested: ["suggested", "cyan"],
  tooLittleEvidence: ["too early", "dim"],
};

export async function improve(names: string[], options: GlobalOptions): Promise<void> {
  const setup = readSetup(options.home);
  using db = openDatabase(setup.home.database);
  const result = await runImprove(setup, db, names);
  if (result.loops.some(({ problems }) => problems.length > 0)) process.exitCode = 1;
  if (options.json) printJson(result);
  else printLines(["", ...linesOf(result, setup.home.root, screenOf(process.stdout))]);
}

function linesOf({ busy, loops }: Improvement, homeRoot: string, { colors, width }: Screen): string[] {
  if (busy) return ["  Another earnest improve is under way, so this one did nothing.", ""];
  const entry = (label: string, paint: Paint, text: string): string[] =>
    wrap(text, width - MARGIN).map((line, index) => pad(index === 0 ? `    ${paint(label)}` : "", MARGIN) + line);
  const findingLines = ({ outcome, summary, version, file }: Finding): string[] => {
    const [label, color] = OUTCOMES[outcome];
    const lines = entry(label, colors[color], version === null ? summary : `${summary} (version ${version})`);
    return file ? [...lines, pad("", MARGIN) + colors.dim(plain(join(homeRoot, file)))] : lines;
  };
  const sections = loops.flatMap(({ loop, findings, problems }) => {
    const lines = [...findings.flatMap(findingLines), ...problems.flatMap((text) => entry("failed", colors.red, text))];
    const heading = `  ${colors.bold(loop)}`;
    return lines.length > 0 ? [heading, ...lines, ""] : [pad(heading, MARGIN) + colors.dim("nothing to do"), ""];
  });
  const hasVersions = loops.some(({ findings }) => findings.some(({ version }) => version !== null));
  const canAccept = loops.some(({ findings }) => findings.some((each) => each.outcome === "suggested" && each.version));
  if (canAccept) sections.push("  Write a suggestion to facts.yaml: earnest improve accept VERSION");
  return [...sections, ...(hasVersions ? ["  See each version's evidence: earnest improve history", ""] : [])];
}
