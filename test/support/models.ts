import { ROLES, type Role } from "../../core/ports/model";

/** Whose server the stand-in plays. `local` is Ollama or llama.cpp, and needs no key. */
export type Service = "openai" | "deepseek" | "anthropic" | "local";

export interface ModelRequest {
  /** Known when the request came through `config()`. */
  role?: Role;
  service: Service;
  headers: Headers;
  /** The body, byte for byte. */
  raw: string;
  body: ReturnType<typeof JSON.parse>;
  system: string;
  user: string;
  /** What the caller gave as `input`, after redaction. */
  input: ReturnType<typeof JSON.parse>;
  image?: Buffer;
}

/** An object is sent as the model's JSON, a string as its exact words, and a `Response` as it is. */
export type Reply = object | string | Response | Said;
export type Script = Reply[] | ((request: ModelRequest) => Reply | Promise<Reply>);

/** A reply with control over how it ended. `usage: null` leaves the usage out. */
export class Said {
  constructor(
    readonly text: string,
    readonly options: { stop?: string; usage?: object | null } = {},
  ) {}
}

export const KEY_NAME = "STAND_IN_KEY";
export const KEY = "sk-stand-in-0123456789";
// Commands that a test starts inherit it.
process.env[KEY_NAME] = KEY;

const MODELS = { openai: "gpt-6-luna", deepseek: "deepseek-flash", anthropic: "claude-haiku-5-5", local: "tiny" };
/** What a model that was not told to stop thinking spends before it says anything. */
const THINKING_TOKENS = 1500;

export const hang = () => new Promise<never>(() => {});

/** An error body that both SDKs read. */
export function failure(
  status: number,
  message: string,
  more: { headers?: Record<string, string>; error?: object } = {},
) {
  const error = { type: "api_error", message, ...more.error };
  return Response.json({ type: "error", error }, { status, headers: more.headers });
}

/** Model providers on loopback. A list of replies is served in order, and its last one from then on. */
export class ModelServer {
  readonly requests: ModelRequest[] = [];
  balance = "10.00";
  private served = 0;
  private readonly server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    idleTimeout: 0,
    fetch: (request) => this.respond(request),
  });

  constructor(public script: Script = [{}]) {}

  baseUrl(service: Service, role: Role | "any" = "any") {
    return `${this.server.url}${service}/${role}${service === "anthropic" ? "" : "/v1"}`;
  }

  /** The `models` block of config.yaml. */
  config(roles: readonly Role[] = ROLES, service: Service = "openai", settings: object = {}) {
    const entry = (role: Role) => ({
      provider: service === "anthropic" ? ("anthropic" as const) : ("openai" as const),
      model: MODELS[service],
      baseUrl: this.baseUrl(service, role),
      ...(service !== "local" && { apiKeyEnv: KEY_NAME }),
      ...settings,
    });
    return Object.fromEntries(roles.map((role) => [role, entry(role)]));
  }

  stop() {
    this.server.stop(true);
  }

  private async respond(http: Request): Promise<Response> {
    const [, service, role, ...rest] = new URL(http.url).pathname.split("/") as [string, Service, string];
    const route = rest.join("/");
    const key = http.headers.get("x-api-key") ?? http.headers.get("authorization")?.replace("Bearer ", "");
    const unknownKey = service !== "local" && key !== KEY && failure(401, `Incorrect API key provided: ${key}`);
    if (service === "deepseek" && route === "v1/user/balance") {
      const balance_infos = [{ currency: "USD", total_balance: this.balance }];
      return unknownKey || Response.json({ is_available: true, balance_infos });
    }
    if (route !== (service === "anthropic" ? "v1/messages" : "v1/chat/completions")) return failure(404, "No route");

    const request = { ...read(await http.text()), service, role: ROLES.find((r) => r === role), headers: http.headers };
    this.requests.push(request);
    if (unknownKey) return unknownKey;
    const objection = objectionTo(request);
    if (objection) return failure(400, objection);

    const { script } = this;
    const reply = Array.isArray(script) ? (script[this.served++] ?? script.at(-1)) : await script(request);
    if (reply instanceof Response) return Array.isArray(script) ? reply.clone() : reply;
    const said = reply instanceof Said ? reply : new Said(typeof reply === "string" ? reply : JSON.stringify(reply));
    return Response.json((service === "anthropic" ? message : completion)(request, withinLimit(request, said)));
  }
}

function read(raw: string) {
  const body = JSON.parse(raw);
  const { content } = body.messages.at(-1);
  const parts = typeof content === "string" ? [{ type: "text", text: content }] : content;
  const part = (...types: string[]) => parts.find(({ type }) => types.includes(type));
  const user: string = part("text").text;
  const picture = part("image", "image_url");
  return {
    raw,
    body,
    user,
    system: body.system ?? body.messages[0].content,
    input: JSON.parse(/^<data>\n(.*)\n<\/data>/s.exec(user)?.[1] ?? "null"),
    image: picture && Buffer.from(picture.source?.data ?? picture.image_url.url.split(",")[1], "base64"),
  };
}

function objectionTo({ service, body, headers, system, user, image }: ModelRequest) {
  const format = body.response_format?.type;
  const wantsWordJson = format === "json_object" && !/json/i.test(system + user);
  const rules: Record<Service, Record<string, unknown>> = {
    openai: {
      "Use max_completion_tokens instead of max_tokens": "max_tokens" in body,
      "Unknown parameter: thinking": "thinking" in body,
      "Unrecognized request argument: reasoning_effort": body.model.startsWith("gpt-4") && body.reasoning_effort,
      "The messages must contain the word json": wantsWordJson,
    },
    deepseek: {
      "Model Not Exist": !["deepseek-flash", "deepseek-v4-pro"].includes(body.model),
      "This response_format type is unavailable": format === "json_schema",
      "Unknown reasoning_effort": body.reasoning_effort === "none",
      "This model takes no images": image && body.model === "deepseek-v4-pro",
      "The prompt must contain the word json": wantsWordJson,
    },
    anthropic: {
      "anthropic-version: header is required": !headers.has("anthropic-version"),
      "max_tokens: Field required": !body.max_tokens,
      "Extra inputs are not permitted": ["temperature", "top_p", "top_k", "response_format"].some((k) => k in body),
      "Use the top-level system parameter": body.messages.some(({ role }) => role === "system"),
      "This model does not support the effort parameter": body.model.endsWith("4-5") && body.output_config?.effort,
    },
    local: { "tool_choice is not supported": "tool_choice" in body },
  };
  return Object.entries(rules[service]).find(([, broken]) => broken)?.[0];
}

const tokensIn = (text: string) => Math.ceil(text.length / 4);

/** Thinking is on unless it is turned off, and can use up the whole limit. */
function withinLimit({ service, body }: ModelRequest, said: Said) {
  const thinks = body.thinking?.type !== "disabled" && body.reasoning_effort !== "none";
  const room = (body.max_tokens ?? body.max_completion_tokens) - (thinks ? THINKING_TOKENS : 0);
  if (tokensIn(said.text) <= room) return said;
  const stop = service === "anthropic" ? "max_tokens" : "length";
  return new Said(said.text.slice(0, Math.max(room, 0) * 4), { ...said.options, stop });
}

function completion({ body, system, user }: ModelRequest, { text, options }: Said) {
  const { stop = "stop", usage = { prompt_tokens: tokensIn(system + user), completion_tokens: tokensIn(text) } } =
    options;
  const choices = [{ index: 0, message: { role: "assistant", content: text }, finish_reason: stop }];
  return { id: "chatcmpl-1", object: "chat.completion", model: body.model, choices, ...(usage && { usage }) };
}

function message({ body, system, user }: ModelRequest, { text, options }: Said) {
  const { stop = "end_turn", usage = { input_tokens: tokensIn(system + user), output_tokens: tokensIn(text) } } =
    options;
  const content = [
    { type: "thinking", thinking: "Let me read the data.", signature: "c2ln" },
    { type: "text", text },
  ];
  const { model } = body;
  return {
    id: "msg_1",
    type: "message",
    role: "assistant",
    model,
    content,
    stop_reason: stop,
    ...(usage && { usage }),
  };
}
