import { starterAgreement } from "../../jobs/ranking/golden";
import { AXES, byAxis } from "../../jobs/ranking/score";
import { WEIGHT_RANGES, type WeightSet } from "../../jobs/ranking/weights";
import { type Contrast, halves } from "./evidence";
import { type Gain, gainOf } from "./gain";

export interface Step {
  weights: WeightSet;
  chosenOn: Gain;
  /** On the evidence that had no part in the choice. */
  testedOn: Gain;
  holds: boolean;
}

const STEP = 5;
/** Chance clears the first about once in 40 tries, and the second once in 200. */
const DEVIATIONS_TO_CHOOSE = 2;
const DEVIATIONS_TO_HOLD = 2.6;

export function withinRanges(weights: WeightSet): WeightSet {
  return byAxis((axis) => Math.min(Math.max(weights[axis], WEIGHT_RANGES[axis][0]), WEIGHT_RANGES[axis][1]));
}

/** One weight up, one down, or both. */
function neighboursOf(weights: WeightSet): WeightSet[] {
  const moves = [undefined, ...AXES];
  return moves.flatMap((up) =>
    moves
      .filter((down) => down !== up)
      .map((down) =>
        withinRanges(byAxis((axis) => weights[axis] + STEP * (Number(axis === up) - Number(axis === down)))),
      ),
  );
}

/** The older evidence picks one step, and the newer tests that step alone, so that trying many cannot find luck. */
export function bestStep(contrasts: Contrast[], baseline: WeightSet): Step | undefined {
  const { older, newer } = halves(contrasts);
  const chosen = neighboursOf(baseline)
    .map((weights) => ({ weights, chosenOn: gainOf(older, baseline, weights) }))
    .filter(({ chosenOn }) => chosenOn.deviations >= DEVIATIONS_TO_CHOOSE)
    .sort((one, other) => other.chosenOn.deviations - one.chosenOn.deviations)
    .find(({ weights }) => starterAgreement(weights).right >= starterAgreement(baseline).right);
  if (!chosen) return undefined;
  const testedOn = gainOf(newer, baseline, chosen.weights);
  return { ...chosen, testedOn, holds: testedOn.deviations >= DEVIATIONS_TO_HOLD };
}
