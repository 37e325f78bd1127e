export interface PdfText {
  /** Each page's text in the order that a tracking system would extract it, a line for each line, in NFKC. */
  pages: string[];
}

/** Says why when the file is encrypted, broken or no PDF. */
export type ReadPdf = (bytes: Uint8Array) => Promise<PdfText | { problem: string }>;
