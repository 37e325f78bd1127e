import type { ReadPdf } from "../../core/ports/pdf";

export const readPdf: ReadPdf = async (bytes) => {
  const { extractText, getDocumentProxy } = await import("unpdf");
  try {
    // The library empties the array that it is given.
    const document = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
    const { text } = await extractText(document);
    return { pages: text.map((page) => page.normalize("NFKC")) };
  } catch (error) {
    if (error instanceof Error && error.name === "PasswordException") {
      return { problem: "it is encrypted. Save a copy without a password" };
    }
    return { problem: "it is damaged, or not a PDF. Export it again" };
  }
};
