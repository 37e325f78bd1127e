export type Engine = "pdflatex" | "xelatex" | "lualatex";

export interface TypesetRequest {
  /** The main file's absolute path. Its folder is written to, so it must be a copy. */
  main: string;
  engine: Engine;
  /** Stands for the time of the build in the PDF's metadata, so that one source always gives the same bytes. */
  date: Date;
  deadlineMs: number;
}

export interface Typesetter {
  /** Gives the PDF's path, or the cause and the next step. */
  build(request: TypesetRequest): Promise<{ pdf: string } | { problem: string }>;
}
