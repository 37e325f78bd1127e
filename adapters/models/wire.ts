import type { Prompt, Said, Trouble, Usage } from "../../core/ports/model";
import type { Endpoint } from "./endpoints";

export interface Exchange {
  endpoint: Endpoint;
  prompt: Prompt;
  signal: AbortSignal;
  /** Leave out the optional settings, which this server has refused. */
  plain: boolean;
}

export type Heard = Said & { usage?: Usage };

/** Thinking counts against the reply's limit, and only what is used is billed. */
export const THINKING_ROOM = 2000;

export const CUT_OFF: Trouble = { kind: "cut-off", what: "was cut off at its token limit" };
export const DECLINED: Trouble = { kind: "refused", what: "declined to answer" };
export const FOREIGN_REPLY: Trouble = { kind: "useless", what: "gave a reply that is not in its API's format" };

const PASSED_HEADERS = ["accept", "content-type", "user-agent", "anthropic-version"];

interface ClientOptions {
  baseURL: string;
  apiKey: string;
  maxRetries: number;
  logLevel: "off";
  fetch(url: string | URL | Request, init?: RequestInit): Promise<Response>;
}

/**
 * Left alone, the SDKs add keys and headers from the environment to a request for any server, log to standard output,
 * and retry unseen. With these options a server gets its own key, or none, and nothing else.
 */
export function clientOptions({ baseUrl, key }: Endpoint): ClientOptions {
  return {
    baseURL: baseUrl,
    apiKey: "replaced below",
    maxRetries: 0,
    logLevel: "off",
    fetch(url, init): Promise<Response> {
      const headers = new Headers([...new Headers(init?.headers)].filter(([name]) => PASSED_HEADERS.includes(name)));
      if (key) headers.set("authorization", `Bearer ${key}`);
      return fetch(url, { ...init, headers });
    },
  };
}
