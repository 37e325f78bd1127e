export interface WebRequest {
  url: string;
  method?: "GET" | "POST";
  headers?: Record<string, string>;
  body?: string;
  /** The least time between two requests to this host. */
  paceMs?: number;
  /** `manual` hands a redirect back instead of following it. */
  redirect?: "follow" | "manual";
  /** The address came from a page or a feed, and not from the user, so it may not lead to a private address. */
  untrusted?: boolean;
}

export interface WebReply {
  status: number;
  /** After any redirects. */
  url: string;
  headers: Headers;
  text: string;
}

/** Why something could not be read, worded for the user. `kind` tells a changed source from one that is only down. */
export interface Trouble {
  problem: string;
  kind: "outage" | "schema" | "refused" | "settings";
  /** The ISO time before which the host asked to be left alone. */
  retryAt?: string;
}

/** Plain requests, with good manners. Any status is a reply: only no answer, a cut-off or a huge one is trouble. */
export interface Web {
  fetch(request: WebRequest): Promise<WebReply | Trouble>;
}
