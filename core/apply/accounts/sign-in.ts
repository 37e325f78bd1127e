import type { Control, Field } from "../../ports/snapshot";
import { Filler } from "../filling/filler";
import { blockerAmong } from "../filling/sheet";
import type { Task } from "../filling/slot";
import { blocked } from "../outcomes";
import { captchaOn } from "../screens/human-checks";
import type { Screen } from "../screens/screen";
import { advance, type Step } from "../send";
import type { Visit } from "../visit";
import { namesOtherService, saysByHand, saysNext, saysSend } from "../wording/controls";
import { namesEmail, namesUsername, saysAccountExists, saysCreateAccount, saysSignIn } from "../wording/wizards";
import { type Keys, keysFor } from "./keys";

type Mode = "sign-in" | "sign-up";

/** A form with a password in it. */
interface Door {
  mode: Mode;
  fields: Field[];
  button: Control | undefined;
}

/** Sessions expire, but a site that asks more often than this is not letting anyone in. */
const MOST_TRIES = 4;
const MOST_SWITCHES = 4;
const SAYS: Record<Mode, (name: string) => boolean> = { "sign-in": saysSignIn, "sign-up": saysCreateAccount };

function doorsOn({ fields, controls }: Screen): Door[] {
  return [...Map.groupBy(fields, ({ form }) => form)].flatMap(([form, own]) => {
    const passwords = own.filter(({ widget }) => widget === "password");
    const last = passwords.at(-1);
    if (!last) return [];
    const below = controls.filter((control) => control.order > last.order && !namesOtherService(control.name));
    const isWorded = ({ name }: Control): boolean => saysSignIn(name) || saysCreateAccount(name) || saysNext(name);
    const inForm = below.filter((control) => control.form === form);
    const button = inForm.find(({ submits }) => submits) ?? inForm.find(isWorded) ?? below.find(isWorded);
    const isNew = passwords.length > 1 || last.autocomplete === "new-password" || saysCreateAccount(button?.name ?? "");
    return [{ mode: isNew ? "sign-up" : "sign-in", fields: own, button }];
  });
}

/** Gets past an employer's sign-in, with one try for each password so that no account is locked. */
export class SignIn {
  private tries = 0;
  private switches = 0;
  /** A sign-up that an earlier run began turned out never to have arrived. */
  private mustSignUp = false;

  constructor(private readonly visit: Visit) {}

  async turn(screen: Screen): Promise<Step> {
    const { visit } = this;
    const doors = doorsOn(screen);
    const tenant = visit.tenantOf(screen, doors[0]?.fields[0]);
    const account = visit.parts.accounts.find(tenant);
    const stop = (why: string): Step => ({ outcome: blockedAtDoor(why, tenant) });
    const guest = screen.controls.find(({ name, href }) => saysByHand(name) && href !== screen.snapshot.url);
    if (!account && guest) return this.follow(screen, guest, "go on without an account");
    if (account?.state === "refused") return stop("The stored password was refused before, so it is not tried again.");
    if (!account && visit.facts.application.consent.accountTerms !== true) {
      return stop("It needs an account, and application.consent.accountTerms does not allow Earnest to make one.");
    }

    const mode: Mode = account && !this.mustSignUp ? "sign-in" : "sign-up";
    const door = doors.find((each) => each.mode === mode);
    const way = screen.controls.findLast(
      (control) => SAYS[mode](control.name) && !doors.some(({ button }) => button === control),
    );
    if (!door && way) return this.follow(screen, way, `go to the ${mode}`);
    if (!door?.button) return stop(`The page shows no ${mode} that Earnest can use.`);
    if (this.tries++ >= MOST_TRIES) return stop("The site keeps asking to sign in.");
    const keys = await keysFor(visit, screen, door.fields, tenant);
    return "problem" in keys ? stop(keys.problem) : this.enter(screen, door, keys);
  }

  private async follow(screen: Screen, control: Control, reason: string): Promise<Step> {
    if (this.switches++ < MOST_SWITCHES) return advance(this.visit, screen, { control, final: false, reason });
    return { outcome: blocked({ kind: "login", detail: `"${control.name}" leads nowhere.` }) };
  }

  private async enter(first: Screen, { mode }: Door, keys: Keys): Promise<Step> {
    const { visit } = this;
    const doorOn = (screen: Screen): Door | undefined => doorsOn(screen).find((door) => door.mode === mode);
    const tasksOn = (screen: Screen): Task[] =>
      (doorOn(screen)?.fields ?? []).map((field) => this.withUsername(field, keys));
    const filler = new Filler(visit, tasksOn);
    const screen = await filler.fill(await keys.typeInto(first, doorOn(first)?.fields ?? []));
    const { button } = doorOn(screen) ?? {};
    if (!button) return { screen };
    const blocker = blockerAmong(filler.slots) ?? captchaOn(screen.snapshot, screen);
    if (blocker) return { outcome: blocked(blocker) };
    if (saysSend(button.name) && /\bappl/i.test(button.name)) {
      return { outcome: blockedAtDoor(`"${button.name}" may send the application as well.`, keys.account.tenant) };
    }
    const step = await advance(visit, screen, { control: button, final: false, reason: mode });
    return "outcome" in step || step.unpressed ? step : this.afterTry(screen, step.screen, mode, keys);
  }

  private afterTry(before: Screen, screen: Screen, mode: Mode, { account }: Keys): Step {
    const { accounts } = this.visit.parts;
    const { tenant } = account;
    const stop = (why: string): Step => ({ outcome: blockedAtDoor(why, tenant) });
    const news = screen.snapshot.lines.filter((line) => !before.snapshot.lines.includes(line));
    const said = news.filter((line) => screen.snapshot.alerts.includes(line)).join(" ");
    const exists = mode === "sign-up" && news.find(saysAccountExists);
    if (exists) {
      accounts.mark(tenant, "refused");
      return stop(exists);
    }
    if (screen.snapshot.failedWrites > before.snapshot.failedWrites && screen.kind !== "form") {
      return stop(`The site did not answer the ${mode}. ${said}`);
    }
    const isStillThere = screen.kind === "sign-in" && doorsOn(screen).some((door) => door.mode === mode);
    if (!isStillThere) {
      accounts.mark(tenant, "active");
      this.mustSignUp = false;
      // The site may start again from the posting.
      this.visit.journey.started = false;
      return { screen };
    }
    const check = captchaOn(screen.snapshot, screen);
    if (check) return { outcome: blocked(check) };
    if (mode === "sign-in" && account.state === "pending") {
      this.mustSignUp = true;
      return { screen };
    }
    if (mode === "sign-in") accounts.mark(tenant, "refused");
    return stop(said || `The ${mode} did not go through.`);
  }

  private withUsername(field: Field, { account: { username } }: Keys): Task {
    const takesUsername = namesUsername(field.label) || field.autocomplete === "username";
    const takesEmail = namesEmail(field.label) || field.kind === "email";
    if (field.widget !== "text" || !(takesUsername || takesEmail)) return field;
    const text = takesEmail && !username.includes("@") ? this.visit.facts.basics.email : username;
    const reason = "it asks who the account belongs to";
    return { ...field, preset: { tier: "local", value: { type: "text", text }, source: "accounts", reason } };
  }
}

function blockedAtDoor(why: string, tenant: string): ReturnType<typeof blocked> {
  const outcome = blocked({ kind: "login", detail: why.trim() });
  return {
    ...outcome,
    message: `${outcome.message} Or store your password with \`earnest accounts set '${tenant}'\`.`,
  };
}
