/** The options that every command takes. Read them with `command.optsWithGlobals()`. */
export interface GlobalOptions {
  home?: string;
  json?: boolean;
}
