import type { Balance, Completion, Model, Prompt, Trouble } from "../../core/ports/model";
import type { Endpoint } from "./endpoints";
import { failureOf, hostOf, refusesOptionalSetting } from "./failures";
import type { Heard } from "./wire";

const BALANCE_TIMEOUT_MS = 3000;

/** A model behind either SDK. The SDKs and the price table load at the first call, to keep start-up fast. */
export class RemoteModel implements Model {
  readonly name: string;
  readonly account: string;
  private plain = false;

  constructor(private readonly endpoint: Endpoint) {
    this.name = endpoint.model;
    this.account = endpoint.keyName ? `${hostOf(endpoint)} (${endpoint.keyName})` : hostOf(endpoint);
  }

  async complete(prompt: Prompt, cancelled: AbortSignal): Promise<Completion> {
    const { endpoint } = this;
    if (endpoint.objection) return { trouble: { kind: "model", ...endpoint.objection }, costUsd: 0 };
    const { costOf } = await import("./prices");
    const at = new Date();
    const late = AbortSignal.timeout(endpoint.timeoutSeconds * 1000);
    try {
      const heard = await this.send(prompt, AbortSignal.any([cancelled, late]));
      return { ...heard, costUsd: costOf(endpoint, heard.usage, at) };
    } catch (error) {
      if (late.aborted) return { trouble: this.hang(), costUsd: costOf(endpoint, undefined, at) };
      const { trouble, mayBeBilled } = failureOf(error, endpoint);
      return { trouble, costUsd: mayBeBilled ? costOf(endpoint, undefined, at) : 0 };
    }
  }

  async balances(): Promise<Balance[]> {
    const { vendor, format, objection } = this.endpoint;
    if (vendor !== "deepseek" || format !== "openai" || objection) return [];
    const { deepSeekBalances } = await import("./openai");
    // A balance only checks the estimate, and a wrong key is reported by the call that follows.
    return deepSeekBalances(this.endpoint, AbortSignal.timeout(BALANCE_TIMEOUT_MS)).catch(() => []);
  }

  /** Models differ in the optional settings that they take, and only a refusal tells which. */
  private async send(prompt: Prompt, signal: AbortSignal): Promise<Heard> {
    const { endpoint, plain } = this;
    const wire = await (endpoint.format === "anthropic" ? import("./anthropic") : import("./openai"));
    try {
      return await wire.send({ endpoint, prompt, signal, plain });
    } catch (error) {
      if (plain || !refusesOptionalSetting(error)) throw error;
      this.plain = true;
      return this.send(prompt, signal);
    }
  }

  private hang(): Trouble {
    return {
      kind: "model",
      what: `gave no reply in ${this.endpoint.timeoutSeconds} s`,
      nextStep: "If it is only slow, raise its timeout in config.yaml.",
    };
  }
}
