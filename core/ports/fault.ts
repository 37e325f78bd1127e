/** The outside world broke in a way that no retry within this command can mend. */
export class Fault extends Error {
  constructor(
    readonly what: string,
    nextStep: string,
  ) {
    super(`${what} ${nextStep}`);
  }
}
