import { encode } from "gpt-tokenizer";
import { endpointsOf } from "../../adapters/models/endpoints";
import { costOf } from "../../adapters/models/prices";
import type { Question } from "../../facts/question";
import { CascadeKit, JOB, question } from "../support/cascade";
import type { ModelRequest } from "../support/models";

/** A Monday within DeepSeek's peak hours. */
const AT_PEAK = new Date("2026-12-21T08:00:00Z");
const KEYS = ["OPENAI_API_KEY", "ANTHROPIC_API_KEY", "DEEPSEEK_API_KEY"];
const YES_NO = { options: ["Yes", "No"] };
const AUTHORIZED = { topic: "workAuthorization", countries: ["PT"] };

/** Six questions that the reader leaves. One is legal, so the screen costs a second reading too. */
function screen(step: number): Question[] {
  const section = `Part ${step}`;
  return [
    question("First name"),
    question("Papers in order, as in cleared and authorized to work in Portugal?", { ...YES_NO, section }),
    question("Would the odd week of carrying the pager suit you?", { ...YES_NO, section }),
    question("Tally up the seasons you have spent wrangling Rust", { section }),
    question("Which of our ferry routes have you sailed, and what struck you about the crossing?", { section }),
    question("Is there anything that would make the interview day easier?", { section, hint: "This is optional." }),
    question("Which desk would you pick?", {
      section,
      options: ["By the window over the harbour", "In the quiet room at the back", "Wherever my team happens to sit"],
    }),
  ];
}

function reply({ input }: ModelRequest) {
  const readings = input.questions.map(({ id, label, explainOptions, options }) => ({
    id,
    meaning: label.startsWith("Papers") ? AUTHORIZED : { topic: "experience", skill: "Rust" },
    options: explainOptions && options.map(() => []),
  }));
  return { readings };
}

async function measure(name: string, screens: number, targetUsd: number) {
  using kit = new CascadeKit();
  kit.server.script = reply;
  const visit = async () => {
    const cascade = kit.start();
    for (let step = 1; step <= screens; step++) await cascade.decide(screen(step), { host: "example.org", job: JOB });
    return kit.server.requests.splice(0);
  };
  const [calls, again] = [await visit(), await visit()];
  const tokensOf = (text: (call: ModelRequest) => string) => encode(calls.map(text).join("\n")).length;
  const input = tokensOf(({ system, user }) => system + user);
  const output = tokensOf((call) => JSON.stringify(reply(call)));
  console.log(`  ${name}: ${calls.length} calls, ${input} tokens in, ${output} out; ${again.length} on a second visit`);

  const costs = KEYS.map((key) => {
    const endpoint = new Map(endpointsOf(undefined, { [key]: "unused" })).get("decider");
    const cost = endpoint && costOf(endpoint, { input, output, cacheRead: 0, cacheWrite: 0 }, AT_PEAK);
    console.log(`    ${endpoint?.model}: $${cost?.toFixed(4)} (target $${targetUsd})`);
    return cost ?? Infinity;
  });
  return calls.length > 0 && again.length === 0 && Math.max(...costs) <= targetUsd;
}

/** The decider's real prompts at list prices, with no cache discount. */
export async function benchTokens() {
  const held = [await measure("one page", 1, 0.002), await measure("a wizard of eight screens", 8, 0.015)];
  return held.every(Boolean);
}
