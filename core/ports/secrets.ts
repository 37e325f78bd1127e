/** Why the store could not be used, and the next step. It never holds a secret. */
export interface Problem {
  problem: string;
}

/** Passwords and keys, by name. A store that is locked or damaged gives a problem, and never looks empty. */
export interface Secrets {
  /** Opens no keychain, so it is cheap and never prompts. */
  names(): string[] | Problem;
  /** The value is undefined only when nothing was stored under the name. */
  get(name: string): Promise<{ value: string | undefined } | Problem>;
  set(name: string, value: string): Promise<Problem | undefined>;
  remove(name: string): Promise<Problem | undefined>;
}
