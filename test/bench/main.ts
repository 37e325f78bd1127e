import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { benchMemory } from "./memory";
import { benchSnapshot } from "./snapshot";
import { benchTokens } from "./tokens";

const BENCHMARKS = { tokens: benchTokens, snapshot: benchSnapshot, memory: benchMemory };

const { positionals } = parseArgs({ allowPositionals: true });
console.log(`${cpus().length} x ${cpus()[0]?.model}, Bun ${Bun.version}`);
let allHeld = true;
for (const [name, bench] of Object.entries(BENCHMARKS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.log(`\n${name}`);
  const held = await bench();
  console.log(held ? "  within its target" : "  OVER ITS TARGET");
  allHeld &&= held;
}
process.exit(allHeld ? 0 : 1);
