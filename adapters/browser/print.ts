import { Deadline } from "../../core/ports/deadline";
import { Fault } from "../../core/ports/fault";
import { ignore, Refused, type Session } from "./connection";

/** The tab is closed after a run that was cut short too, so that has time of its own. */
const CLOSING_SECONDS = 2;

/** Prints in a background tab, so that a form that is being filled keeps its focus and its open lists. */
export async function printPdf(root: Session, html: string): Promise<Uint8Array> {
  const { targetId } = await root.send("Target.createTarget", { url: "about:blank", background: true });
  try {
    const { sessionId } = await root.send("Target.attachToTarget", { targetId, flatten: true });
    const page = root.child(sessionId);
    await Promise.all([
      page.send("Emulation.setScriptExecutionDisabled", { value: true }),
      page.send("Network.enable"),
      page.send("Network.setBlockedURLs", { urls: ["*"] }),
    ]);
    await page.send("Page.setDocumentContent", { frameId: targetId, html });
    const settings = { preferCSSPageSize: true, printBackground: true, generateTaggedPDF: true };
    return Uint8Array.fromBase64((await page.send("Page.printToPDF", settings)).data);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    throw new Fault(`Chrome could not print the document (${error.message}).`, "Update Chrome and try again.");
  } finally {
    await root.under(new Deadline(CLOSING_SECONDS)).send("Target.closeTarget", { targetId }).catch(ignore);
  }
}
