import type { Submission } from "../../support/employer";
import { checkbox, form, input } from "../markup";
import { WORDS } from "./options";

const RULES: [string, RegExp][] = [
  ["Between 10 and 14 characters", /^.{10,14}$/],
  ["At least one upper-case letter", /[A-Z]/],
  ["At least one lower-case letter", /[a-z]/],
  ["At least one number", /\d/],
  ["At least one of these special characters: # $ %", /[#$%]/],
  ["No other special characters", /^[A-Za-z\d#$%]*$/],
];

const EMAIL = input("email", "E-mail address *", 'type="email"');
const password = (name: string, label: string) => input(name, label, 'type="password"');

export function signInScreen(job: string) {
  return `<h2>Sign in</h2>${form(EMAIL + password("password", "Password *"), "Sign in", `${job}/sign-in`)}
    <p>New here? <a href="${job}/sign-up">Create an account</a></p>`;
}

export function signUpScreen(job: string) {
  const fields = `${EMAIL}${password("password", "Password *")}
    <p>Your password must have:</p><ul>${RULES.map(([rule]) => `<li>${rule}</li>`).join("")}</ul>
    ${password("again", "Confirm password *")}${checkbox("terms", "I agree to the terms of use of this account. *")}`;
  return `<h2>Create an account</h2>${form(fields, "Create account", `${job}/sign-up`)}
    <p>Been here before? <a href="${job}/sign-in">Sign in</a></p>`;
}

/** One tenant's accounts and sessions. `signUp` and `signIn` return the complaint, if there is one. */
export class Accounts {
  readonly passwords = new Map<string, string>();
  /** The password of every try, good or bad. */
  readonly signUps: string[] = [];
  readonly signIns: string[] = [];
  private session = crypto.randomUUID();

  signUp({ email = "", password = "", again, terms }: Submission["fields"]) {
    this.signUps.push(password);
    if (this.passwords.has(email)) return WORDS.taken;
    const broken = RULES.find(([, pattern]) => !pattern.test(password));
    if (broken) return `The password must have: ${broken[0]}.`;
    if (password !== again) return "The passwords do not match.";
    if (!terms) return "Please agree to the terms of use.";
    this.passwords.set(email, password);
    return undefined;
  }

  signIn({ email = "", password = "" }: Submission["fields"]) {
    this.signIns.push(password);
    return this.passwords.get(email) === password ? undefined : WORDS.refused;
  }

  cookie(base: string) {
    return `session=${this.session}; Path=${base || "/"}; HttpOnly`;
  }

  isSignedIn(request: Request) {
    return request.headers.get("cookie")?.includes(this.session) ?? false;
  }

  endSessions() {
    this.session = crypto.randomUUID();
  }
}
