export interface ResumeText {
  /** A paragraph each, in reading order. A list item starts with "• ", and a tab stands between columns. */
  lines: string[];
  /** The targets of links, which the text often does not show. */
  links: string[];
}

/** One table of an export: a record for each row, keyed by the column's heading. */
export type Rows = Record<string, string | undefined>[];
