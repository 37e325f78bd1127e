import { calcPrice } from "@pydantic/genai-prices";
import type { Usage } from "../../core/ports/model";
import type { Endpoint, Price } from "./endpoints";

const MILLION = 1_000_000;
const WEEKEND = [0, 6];

/** `null` when the price or the usage is unknown. A model declared free costs nothing, whatever it used. */
export function costOf(endpoint: Endpoint, usage: Usage | undefined, at: Date): number | null {
  const { price, vendor, baseUrl, model } = endpoint;
  if (price?.input === 0 && price.output === 0) return 0;
  // No real prompt is empty: a server that says so does not count.
  if (!usage || usage.input === 0 || usage.cacheRead + usage.cacheWrite > usage.input) return null;
  if (price) return atDeclaredPrice(price, usage);
  const counts = {
    input_tokens: usage.input,
    cache_read_tokens: usage.cacheRead,
    cache_write_tokens: usage.cacheWrite,
    output_tokens: usage.output,
  };
  const seller = vendor ? { providerId: vendor } : { providerApiUrl: baseUrl };
  const listed = calcPrice(counts, model, { ...seller, timestamp: vendor === "deepseek" ? billedAs(at) : at });
  return listed?.total_price ?? null;
}

function atDeclaredPrice({ input, output, cachedInput = input }: Price, usage: Usage): number {
  return ((usage.input - usage.cacheRead) * input + usage.cacheRead * cachedInput + usage.output * output) / MILLION;
}

/** DeepSeek has no peak hours at the weekend, which the table does not know. Noon is off-peak on any day. */
function billedAs(at: Date): Date {
  return WEEKEND.includes(at.getUTCDay()) ? new Date(new Date(at).setUTCHours(12)) : at;
}
