import { join } from "node:path";
import { startChromium } from "../support/chromium";
import { Employer } from "../support/employer";
import { Home } from "../support/home";
import { formOf } from "./snapshot";

const MOST_MEGABYTES = 250;

async function peakOf(name: string, args: string[]) {
  const child = Bun.spawn([process.execPath, join(import.meta.dir, "../../cli/main.ts"), ...args, "--json"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const { status } = await new Response(child.stdout).json();
  await child.exited;
  const megabytes = child.resourceUsage()!.maxRSS / 1024 / 1024;
  console.log(`  ${name}: ${megabytes.toFixed(0)} MB at the peak, ended ${status}`);
  return megabytes;
}

/** Chrome is started here and reached through --cdp, so that only Earnest's own process is measured. */
export async function benchMemory() {
  const chromium = await startChromium();
  const employer = new Employer({ "/long": formOf(1_000) });
  const home = new Home();
  const shared = ["--cdp", chromium.url, "--home", home.dir];
  const peaks = [
    await peakOf("the demo", ["demo", ...shared]),
    await peakOf("a form of 1,000 fields", ["apply", employer.url("/long"), ...shared]),
  ];
  home.remove();
  employer.stop();
  await chromium.stop();
  return Math.max(...peaks) < MOST_MEGABYTES;
}
