import Anthropic from "@anthropic-ai/sdk";
import { z } from "zod";
import type { Said } from "../../core/ports/model";
import { CUT_OFF, clientOptions, DECLINED, type Exchange, FOREIGN_REPLY, type Heard, THINKING_ROOM } from "./wire";

const tokens = z.int().nonnegative();

const usageSchema = z
  .object({
    input_tokens: tokens,
    output_tokens: tokens,
    cache_read_input_tokens: tokens.nullish(),
    cache_creation_input_tokens: tokens.nullish(),
  })
  .transform((usage) => {
    const cacheRead = usage.cache_read_input_tokens ?? 0;
    const cacheWrite = usage.cache_creation_input_tokens ?? 0;
    // Unlike OpenAI's count, this one leaves the cached tokens out.
    return { input: usage.input_tokens + cacheRead + cacheWrite, cacheRead, cacheWrite, output: usage.output_tokens };
  });

const replySchema = z.object({
  content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
  stop_reason: z.string().nullish(),
  usage: usageSchema.optional().catch(undefined),
});

export async function send({ endpoint, prompt, signal, plain }: Exchange): Promise<Heard> {
  const content: Anthropic.ContentBlockParam[] = [{ type: "text", text: prompt.user }];
  if (prompt.image) {
    const data = prompt.image.toBase64();
    content.unshift({ type: "image", source: { type: "base64", media_type: "image/jpeg", data } });
  }
  // Without a timeout of its own, the SDK refuses a large `max_tokens` unless the reply is streamed.
  const client = new Anthropic({ ...clientOptions(endpoint), timeout: endpoint.timeoutSeconds * 2000 });
  const message = await client.messages.create(
    {
      model: endpoint.model,
      // Some models cannot be told not to think.
      max_tokens: prompt.maxTokens + THINKING_ROOM,
      system: prompt.system,
      messages: [{ role: "user", content }],
      ...(!plain && { output_config: { effort: "low" } }),
    },
    { signal },
  );
  const reply = replySchema.safeParse(message).data;
  return reply ? { ...saidIn(reply), usage: reply.usage } : { trouble: FOREIGN_REPLY };
}

function saidIn({ content, stop_reason }: z.output<typeof replySchema>): Said {
  switch (stop_reason) {
    case "max_tokens":
      return { trouble: CUT_OFF };
    case "refusal":
      return { trouble: DECLINED };
    case "model_context_window_exceeded":
      return { trouble: { kind: "refused", what: "was given more than its context holds" } };
    case "schema_enforcement_failed":
    case "pause_turn":
      return { trouble: { kind: "useless", what: `gave an unfinished reply (${stop_reason})` } };
    default:
      return { text: content.map((block) => (block.type === "text" ? (block.text ?? "") : "")).join("") };
  }
}
