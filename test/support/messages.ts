export interface Draft {
  from?: string;
  to?: string;
  subject?: string;
  text?: string;
  html?: string;
  /** Text is the header as it is. The default is now. */
  date?: string | Date;
  /** With its angle brackets. `null` leaves the header out. */
  messageId?: string | null;
  inReplyTo?: string;
  headers?: Record<string, string>;
  attachments?: { type: string; content: string }[];
}

function part(type: string, content: string) {
  return `Content-Type: ${type}; charset=utf-8\nContent-Transfer-Encoding: 8bit\n\n${content}\n`;
}

function multipart(kind: string, parts: string[]) {
  if (parts.length < 2) return parts[0] ?? part("text/plain", "");
  const sections = parts.map((content) => `--=${kind}\n${content}`).join("");
  return `Content-Type: multipart/${kind}; boundary="=${kind}"\n\n${sections}--=${kind}--\n`;
}

/** A raw message, as a server would hold it. */
export function message(draft: Draft = {}): string {
  const { text, html, date = new Date(), attachments = [] } = draft;
  const headers = Object.entries({
    From: draft.from ?? "Acme Careers <careers@acme.example>",
    To: draft.to ?? "applicant@example.com",
    Subject: draft.subject ?? "Hello",
    Date: typeof date === "string" ? date : date.toUTCString().replace("GMT", "+0000"),
    "Message-ID": draft.messageId === undefined ? `<${crypto.randomUUID()}@mail.example>` : draft.messageId,
    "In-Reply-To": draft.inReplyTo,
    "MIME-Version": "1.0",
    ...draft.headers,
  }).flatMap(([name, value]) => (value ? [`${name}: ${value}\n`] : []));
  const forms = [...(text ? [part("text/plain", text)] : []), ...(html ? [part("text/html", html)] : [])];
  const files = attachments.map(({ type, content }) => `Content-Disposition: attachment\n${part(type, content)}`);
  return (headers.join("") + multipart("mixed", [multipart("alternative", forms), ...files])).replaceAll(
    /\r?\n/g,
    "\r\n",
  );
}

/** A server's standard report that the message with this id did not reach `recipient`. */
export function bounce(of: string, recipient: string, action: "failed" | "delayed" | "delivered" = "failed"): string {
  const status = `Final-Recipient: rfc822; ${recipient}\nAction: ${action}\nStatus: 5.1.1\nDiagnostic-Code: smtp; 550 5.1.1 No such\n user`;
  return message({
    from: "Mail Delivery System <MAILER-DAEMON@mail.example>",
    subject: "Delivery Status Notification",
    text: "This is the mail system, with a report on your message.",
    attachments: [
      { type: "message/delivery-status", content: `Reporting-MTA: dns; mail.example\n\n${status}` },
      { type: "text/rfc822-headers", content: `To: ${recipient}\nMessage-ID: ${of}` },
    ],
  });
}
