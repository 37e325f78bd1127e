// Runs `bun test` with the given arguments, and closes with the totals on one line.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";

const folder = mkdtempSync(join(tmpdir(), "earnest-report-"));
const report = Bun.file(join(folder, "junit.xml"));
// Browser tests wait about as much as they work, so one worker more than there are cores keeps them all busy.
const workers = Math.min(availableParallelism() + 1, 6);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : [`--parallel=${workers}`];
// Many tests drive a real browser, and bunfig.toml has no setting for the timeout.
const options = ["--timeout=60000", "--reporter=junit", `--reporter-outfile=${report.name}`, ...chosen];
const exitCode = await Bun.spawn([process.execPath, "test", ...options], { stdio: ["inherit", "inherit", "inherit"] })
  .exited;

const xml = await report.text().catch(() => "");
rmSync(folder, { recursive: true });

function total(attribute: string): number {
  return Number(new RegExp(`<testsuites\\b[^>]* ${attribute}="(\\d+)"`).exec(xml)?.[1] ?? 0);
}

const skipped = total("skipped");
const passed = total("tests") - total("failures") - skipped;
// A file that cannot be loaded fails the run without failing any one test.
const failed = Math.max(total("failures"), exitCode === 0 ? 0 : 1);
console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`);
process.exit(exitCode);
