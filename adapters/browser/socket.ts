import { EventEmitter } from "node:events";

/** Chrome turned a command down, which is how a page that has just navigated or lost an element shows. */
export class Refused extends Error {}

interface Message {
  id?: number;
  result?: unknown;
  error?: { message: string };
  method?: string;
  params?: unknown;
  sessionId?: string;
}

/**
 * Chrome's debugging socket. It emits each event by its name, with `.<session>` added for a tab's, and "disconnect"
 * when Chrome goes. A client library would first load an HTTP stack and build the whole protocol, on every run.
 */
export class Socket extends EventEmitter {
  private readonly unanswered = new Map<number, PromiseWithResolvers<unknown>>();
  private lastId = 0;

  private constructor(private readonly wire: WebSocket) {
    super();
    // Each tab listens for its own end on the one socket.
    this.setMaxListeners(0);
    wire.onmessage = ({ data }): void => this.receive(JSON.parse(data));
    wire.onclose = (): void => {
      this.emit("disconnect");
      this.abandon();
    };
  }

  /** Nothing, when no Chrome listens there. */
  static async open(endpoint: string): Promise<Socket | undefined> {
    // Compressing only costs time on loopback. The DOM's types hide the options that Bun's socket takes.
    const options: Bun.WebSocketOptions = { perMessageDeflate: false };
    const wire = new WebSocket(endpoint, options as never);
    return new Promise((resolve) => {
      wire.onopen = (): void => resolve(new Socket(wire));
      wire.onclose = (): void => resolve(undefined);
    });
  }

  async send(method: string, params: object, sessionId: string | undefined): Promise<unknown> {
    if (this.wire.readyState !== WebSocket.OPEN) throw new Error("The socket is closed.");
    const answer = Promise.withResolvers<unknown>();
    this.unanswered.set(++this.lastId, answer);
    this.wire.send(JSON.stringify({ id: this.lastId, method, params, sessionId }));
    return answer.promise;
  }

  close(): void {
    this.wire.onclose = null;
    this.wire.close();
    this.abandon();
  }

  private receive({ id, result, error, method, params, sessionId }: Message): void {
    if (id === undefined) {
      this.emit(sessionId ? `${method}.${sessionId}` : `${method}`, params);
      return;
    }
    const answer = this.unanswered.get(id);
    this.unanswered.delete(id);
    if (error) answer?.reject(new Refused(error.message));
    else answer?.resolve(result);
  }

  private abandon(): void {
    for (const { reject } of this.unanswered.values()) reject(new Error("The socket is closed."));
    this.unanswered.clear();
  }
}
