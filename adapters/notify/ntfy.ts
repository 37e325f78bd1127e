import type { Notifier } from "../../core/ports/notifier";
import { postJson, under } from "./http";

export function ntfy(settings: { topic: string; token?: string; baseUrl?: string }): Notifier {
  const { topic, token, baseUrl = "https://ntfy.sh" } = settings;
  // Sent as JSON to the root, so that no page text has to go into a header.
  return ({ title, message }, signal) => postJson(under(baseUrl), { topic, title, message }, token, signal);
}
