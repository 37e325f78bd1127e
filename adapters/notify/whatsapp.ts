import { z } from "zod";
import type { Delivery, Notice, Notifier } from "../../core/ports/notifier";
import { exchange, postJson, under } from "./http";

interface CloudSettings {
  phoneNumberId: string;
  to: string;
  token: string;
  version: string;
  template?: string;
  language: string;
  baseUrl?: string;
}

interface TwilioSettings {
  accountSid: string;
  from: string;
  to: string;
  token: string;
  contentSid?: string;
  baseUrl?: string;
}

const WINDOW_RULE = "WhatsApp delivers free text only within 24 hours of your last message to the sender.";
const TWILIO_ERRORS: Record<number, string> = {
  63015: "Your number has not joined Twilio's sandbox, which lapses after 3 days. Join it again.",
  63016: `${WINDOW_RULE} Set contentSid to an approved template.`,
};
const TWILIO_LOOKS = 4;
const TWILIO_PAUSE_MS = 500;

const twilioMessage = z.object({ sid: z.string(), status: z.string(), error_code: z.number().nullish() });
const twilioRefusal = z.object({ code: z.number() });

function freeText({ title, message }: Notice): string {
  return `${title}\n${message}`;
}

/** A template's value may hold no line break, tab or run of spaces. */
function templateValue({ title, message }: Notice): string {
  return `${title}. ${message}`.replaceAll(/\s+/g, " ");
}

export function whatsAppCloud(settings: CloudSettings): Notifier {
  const { phoneNumberId, to, token, version, template, language, baseUrl = "https://graph.facebook.com" } = settings;
  const url = under(baseUrl, version, phoneNumberId, "messages");
  const contentOf = (notice: Notice): object => {
    if (!template) return { type: "text", text: { body: freeText(notice) } };
    const components = [{ type: "body", parameters: [{ type: "text", text: templateValue(notice) }] }];
    return { type: "template", template: { name: template, language: { code: language }, components } };
  };
  return async (notice, signal) => {
    const sent = await postJson(url, { messaging_product: "whatsapp", to, ...contentOf(notice) }, token, signal);
    if (!sent.ok || template) return sent;
    return { ok: true, caveat: `${WINDOW_RULE} Later it is accepted and dropped, so set template.` };
  };
}

export function whatsAppTwilio(settings: TwilioSettings): Notifier {
  const { accountSid, from, to, token, contentSid, baseUrl = "https://api.twilio.com" } = settings;
  const account = under(baseUrl, "2010-04-01", "Accounts", accountSid);
  const headers = { authorization: `Basic ${Buffer.from(`${accountSid}:${token}`).toString("base64")}` };
  const contentOf = (notice: Notice): Record<string, string> =>
    contentSid
      ? { ContentSid: contentSid, ContentVariables: JSON.stringify({ 1: templateValue(notice) }) }
      : { Body: freeText(notice) };

  return async (notice, signal) => {
    const body = new URLSearchParams({ From: `whatsapp:${from}`, To: `whatsapp:${to}`, ...contentOf(notice) });
    const sent = await exchange(under(account, "Messages.json"), { method: "POST", headers, body, signal });
    if (!sent.ok) {
      return { ok: false, problem: TWILIO_ERRORS[twilioRefusal.safeParse(sent.body).data?.code ?? 0] ?? sent.problem };
    }
    // Twilio accepts first and fails afterwards. While its verdict is unknown the message counts as sent.
    let message = twilioMessage.safeParse(sent.body).data;
    for (let look = 0; message && !verdictOn(message) && look < TWILIO_LOOKS; look++) {
      await Bun.sleep(TWILIO_PAUSE_MS);
      const seen = await exchange(under(account, "Messages", `${message.sid}.json`), { headers, signal });
      message = twilioMessage.safeParse(seen.body).data;
    }
    return (message && verdictOn(message)) ?? { ok: true, caveat: "Twilio has not yet confirmed its delivery." };
  };
}

function verdictOn({ status, error_code: code }: z.output<typeof twilioMessage>): Delivery | undefined {
  if (status === "delivered" || status === "read") return { ok: true };
  if (status !== "failed" && status !== "undelivered") return undefined;
  const problem = TWILIO_ERRORS[code ?? 0] ?? `Twilio could not deliver it (error ${code}). See its message log.`;
  return { ok: false, problem };
}
