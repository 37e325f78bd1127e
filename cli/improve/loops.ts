import type { Loop } from "../../core/improve/loop";
import type { Setup } from "../applying/world";

/** In the order in which they run. Rescue follows repair, which may have learned a confirmation's wording. */
export function loopsOf(_setup: Setup): Loop[] {
  // biome-ignore format: one loop to a line
  return [
  ];
}
