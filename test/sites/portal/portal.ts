import { type Employer, html, type Site, type Submission } from "../../support/employer";
import { CONFIRMATION, HEADING, page } from "../markup";
import { Accounts, signInScreen, signUpScreen } from "./accounts";
import { type Draft, emptyDraft, readHistory, type Step } from "./draft";
import { type PortalOptions, WORDS } from "./options";
import { isWhole, stepScreen, type View } from "./screens";

const JOBS = { 41: "Tide Data Engineer", 42: "Harbour Data Engineer" };

type Show = (body: string, status?: number) => Response;

const alert = (words: string) => `<p role="alert">${words}</p>`;
const redirect = (location: string, headers = {}) =>
  new Response(null, { status: 303, headers: { location, ...headers } });
const postOf = (employer: Employer, request: Request) =>
  request.method === "POST" ? employer.posts.at(-1) : undefined;

/** An employer with two postings, which keeps one applicant's account and drafts. Serve its `site`. */
export class Portal {
  readonly site: Site = {};
  readonly accounts = new Accounts();
  readonly applications: Draft[] = [];
  /** Every try at saving a step, good or bad. */
  readonly saves: Step[] = [];
  private faults = 0;

  constructor(private readonly options: PortalOptions = {}) {
    for (const [id, title] of Object.entries(JOBS)) this.addJob(`${options.base ?? ""}/jobs/${id}`, title);
  }

  /** The one application received. Throws on none, and on two. */
  get application() {
    const [first, ...others] = this.applications;
    if (!first || others.length > 0) throw new Error(`Expected one application, got ${this.applications.length}.`);
    return first;
  }

  private addJob(job: string, title: string) {
    const { company = "Larkspur Ferries", steps = ["contact", "questions"], reopens } = this.options;
    const heading = HEADING.replaceAll(JOBS[41], title).replaceAll("Larkspur Ferries", company);
    const show: Show = (body, status) => html(page(heading + body, { title: `${title} at ${company}` }), status);
    const view: View = {
      path: `${job}/apply`,
      steps: [...steps, "review"],
      draft: emptyDraft(),
      options: this.options,
    };
    const firstUnsaved = () => view.steps.find((step) => !view.draft.saved.has(step));

    this.site[job] = () => show(`<p>You will plan our timetables.</p><a href="${view.path}">Apply for this job</a>`);
    this.site[view.path] = () =>
      redirect(`${view.path}/${reopens === "where it was left" ? firstUnsaved() : steps[0]}`);
    this.addAccountPages(job, show);
    for (const step of view.steps) {
      this.site[`${view.path}/${step}`] = (employer, request) => {
        if (this.options.accounts && !this.accounts.isSignedIn(request)) return redirect(`${job}/sign-in`);
        if (step === "review" && !isWhole(view)) return redirect(`${view.path}/${firstUnsaved()}`);
        const post = postOf(employer, request);
        if (!post) return show(stepScreen(view, step));
        if (step !== "review") return this.save(view, step, post, show, job);
        this.applications.push({ ...view.draft, fields: { ...view.draft.fields, ...post.fields } });
        return html(page(CONFIRMATION, { title: company }));
      };
    }
  }

  private addAccountPages(job: string, show: Show) {
    const enter = () => redirect(`${job}/apply`, { "set-cookie": this.accounts.cookie(this.options.base ?? "") });
    this.site[`${job}/sign-in`] = (employer, request) => {
      const post = postOf(employer, request);
      if (!post) return show((request.url.endsWith("?expired") ? alert(WORDS.expired) : "") + signInScreen(job));
      const complaint = this.accounts.signIn(post.fields);
      return complaint ? show(alert(complaint) + signInScreen(job)) : enter();
    };
    this.site[`${job}/sign-up`] = async (employer, request) => {
      const post = postOf(employer, request);
      if (!post || (await this.options.signingUp?.(post.fields.password ?? "")) === false)
        return show(signUpScreen(job));
      const complaint = this.accounts.signUp(post.fields);
      if (complaint) return show(alert(complaint) + signUpScreen(job));
      await this.options.stored?.("account");
      return enter();
    };
  }

  private async save(view: View, step: Step, post: Submission, show: Show, job: string) {
    this.saves.push(step);
    const typed = { ...view, draft: this.withStep(view.draft, step, post) };
    const saved = () => show(stepScreen(typed, step, '<p role="status">Section saved.</p>'));
    const fault = this.faultAt(step);
    switch (fault) {
      case "lost save":
        return saved();
      case "loop":
        return redirect(`${view.path}/${step}`);
      case "expired session":
        this.accounts.endSessions();
        return redirect(`${job}/sign-in?expired`);
      case "server error":
        return show(stepScreen(typed, step, alert(WORDS[fault])), 503);
      case "invalid postcode":
        return show(stepScreen(typed, step, alert(WORDS[fault])), 422);
      case "large file":
        return show(stepScreen(view, step, alert(WORDS[fault])), 413);
    }
    view.draft = typed.draft;
    await this.options.stored?.(step);
    if (this.options.layout === "sections") return saved();
    return redirect(`${view.path}/${view.steps[view.steps.indexOf(step) + 1]}`);
  }

  private withStep(draft: Draft, step: Step, { fields, files }: Submission): Draft {
    const next = { ...draft, saved: new Set(draft.saved).add(step) };
    const { forward: _button, ...answers } = fields;
    if (step === "history") return { ...next, history: readHistory(answers) };
    if (step !== "resume") return { ...next, fields: { ...draft.fields, ...answers } };
    if (!files.cv) return next;
    return { ...next, resume: files.cv, history: { ...draft.history, ...this.options.parsed } };
  }

  private faultAt(step: Step) {
    const { fault } = this.options;
    if (fault?.at !== step) return undefined;
    this.faults += 1;
    return this.faults <= (fault.times ?? Number.POSITIVE_INFINITY) ? fault.kind : undefined;
  }
}

/** Serves portals from one port, each under its own host. */
export function bySubdomain(tenants: Record<string, Portal>): Site {
  const paths = Object.values(tenants).flatMap((portal) => Object.keys(portal.site));
  const route = (employer: Employer, request: Request) => {
    const { hostname, pathname } = new URL(request.url);
    const reply = tenants[hostname.replace(/\.localhost$/, "")]?.site[pathname] ?? "<h1>Not found</h1>";
    return typeof reply === "string" ? reply : reply(employer, request);
  };
  return Object.fromEntries(paths.map((path) => [path, route]));
}
