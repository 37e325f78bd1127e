// Runs under plain Node, since Bun is one of the packages that it installs.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const STDERR = 2;
const { bun: pinned } = JSON.parse(readFileSync("package.json", "utf8")).dependencies;
const present = spawnSync("bun --version", { shell: true, encoding: "utf8" }).stdout.trim();
const bun = present === pinned ? "bun" : `npx --yes bun@${pinned}`;

const install = spawnSync(`${bun} install --frozen-lockfile --no-summary`, {
  shell: true,
  stdio: ["ignore", STDERR, STDERR],
});
if (install.status !== 0) {
  console.error("The packages could not be installed. Mend the cause above, then run this again.");
  process.exit(1);
}
