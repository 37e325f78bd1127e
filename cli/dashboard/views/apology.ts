import { html } from "hono/html";
import type { Context, Html } from "../context";
import { layout } from "./layout";
import { pageHead, prose } from "./parts";

/** Needs neither the database nor the user's files, since one of them may be the cause. */
export function apologyPage(context: Pick<Context, "href" | "isDemo">, why: string): Html {
  const title = "That cannot be shown";
  return layout(context, { title }, pageHead(title, html`${prose(why)}`));
}
