/** Something the user typed or saved cannot be used. The message names the place, the cause and the fix. */
export class BadInput extends Error {}
