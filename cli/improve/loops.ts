import { answersLoop } from "../../core/improve/answers/answers";
import { decisionsLoop } from "../../core/improve/decisions/decisions";
import type { Loop } from "../../core/improve/loop";
import { rescue } from "../../core/improve/rescue";
import { runRepair } from "../../core/improve/runs/repair";
import { sourceRepair } from "../../core/improve/sources/repair";
import type { Setup } from "../applying/world";
import { openSources } from "../discovery/sources";
import { ownResume } from "./own-resume";

/** In the order in which they run. Rescue follows repair, which may have learned a confirmation's wording. */
export function loopsOf(setup: Setup): Loop[] {
  // biome-ignore format: one loop to a line
  return [
    sourceRepair(() => openSources(setup.home, setup.config, setup.facts)),
    runRepair,
    rescue,
    decisionsLoop,
    answersLoop(setup.home.facts, () => ownResume(setup)),
  ];
}
