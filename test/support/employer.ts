export interface Submission {
  path: string;
  /** A name sent several times, as a group of checkboxes is, has its values joined with ", ". */
  fields: Record<string, string>;
  files: Record<string, { name: string; bytes: Buffer }>;
}

type Reply = string | Response;

/** Paths and their pages. A string is HTML. A POST is recorded before its route is asked for the reply. */
export type Site = Record<string, string | ((employer: Employer, request: Request) => Reply | Promise<Reply>)>;

/** A POST to this path is an application. Any other is a draft, an upload or a search. */
export const SEND = "/applications";

const TOUCH = "/touch";

/** Reports each named element that is pressed or typed in, inside shadow roots too. */
const WATCHER = `<script>
  for (const type of ["click", "input"]) addEventListener(type, (event) => {
    for (const node of event.composedPath()) {
      const name = node.getAttribute?.("name");
      if (name) navigator.sendBeacon("${TOUCH}", name);
    }
  }, true);
</script>`;

/** A practice employer on loopback, which remembers what really reached it. */
export class Employer {
  readonly posts: Submission[] = [];
  readonly touched = new Set<string>();
  readonly visited: string[] = [];
  private readonly server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    idleTimeout: 0,
    fetch: (request) => this.answer(request),
  });
  private readonly port = this.server.port;

  constructor(private readonly site: Site) {}

  /** Two hosts are two sites to the browser, unless they share their last label: `a.team` and `b.team`. */
  url(path = "/jobs/41", host = "larkspur") {
    return `http://${host}.localhost:${this.port}${path}`;
  }

  get applications() {
    return this.posts.filter((post) => post.path === SEND);
  }

  /** The one application received. Throws on none, and on two. */
  get application() {
    const [first, ...others] = this.applications;
    if (!first || others.length > 0) throw new Error(`Expected one application, got ${this.applications.length}.`);
    return first;
  }

  stop() {
    // Not awaited: a route that is held for good would keep the promise pending.
    void this.server.stop(true);
  }

  private async answer(request: Request) {
    const path = new URL(request.url).pathname;
    if (path === TOUCH) {
      this.touched.add(await request.text());
      return new Response(null, { status: 204 });
    }
    this.visited.push(path);
    if (request.method === "POST") this.posts.push(await readSubmission(path, await request.formData()));
    const route = this.site[path] ?? (() => html("<h1>Not found</h1>", 404));
    const reply = typeof route === "string" ? route : await route(this, request);
    return typeof reply === "string" ? html(reply) : reply;
  }
}

export function html(page: string, status = 200) {
  return new Response(page + WATCHER, { status, headers: { "content-type": "text/html; charset=utf-8" } });
}

async function readSubmission(path: string, form: FormData) {
  const submission: Submission = { path, fields: {}, files: {} };
  for (const [name, value] of form) {
    if (typeof value === "string") submission.fields[name] = form.getAll(name).join(", ");
    else if (value.name) submission.files[name] = { name: value.name, bytes: Buffer.from(await value.arrayBuffer()) };
  }
  return submission;
}
