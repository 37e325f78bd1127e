import type { Notifier } from "../../core/ports/notifier";
import { postJson } from "./http";

export function webhook({ url, token }: { url: string; token?: string }): Notifier {
  return (notice, signal) => postJson(url, notice, token, signal);
}
