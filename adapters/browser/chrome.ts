import type { Browser, Tab } from "../../core/ports/browser";
import type { Deadline } from "../../core/ports/deadline";
import { connect, unlessRefused, within } from "./connection";
import { printPdf } from "./print";
import { ChromeTab } from "./tab";
import { Target } from "./target";

/** A tab that shows a dialog, or has hung, does not answer. */
const ATTACH_MS = 5_000;

export async function connectToChrome(endpoint: string, deadline: Deadline): Promise<Browser> {
  const { root, close } = await connect(endpoint, deadline);
  await root.send("Target.setDiscoverTargets", { discover: true });
  return {
    endpoint,
    async openTab(): Promise<Tab> {
      // Chrome all but stops a tab in the background, so each application has a window of its own.
      const { targetId } = await root.send("Target.createTarget", { url: "about:blank", newWindow: true });
      return new ChromeTab(root, await Target.attach(root, targetId));
    },
    async findTab(id): Promise<Tab | undefined> {
      const target = await within(ATTACH_MS, Target.attach(root, id).catch(unlessRefused));
      return target && new ChromeTab(root, target);
    },
    async tabIds(): Promise<string[]> {
      const { targetInfos } = await root.send("Target.getTargets", {});
      return targetInfos.filter(({ type }) => type === "page").map(({ targetId }) => targetId);
    },
    async closeTab(targetId): Promise<void> {
      await root.send("Target.closeTarget", { targetId }).catch(unlessRefused);
    },
    printPdf: (html) => printPdf(root, html),
    disconnect: close,
  };
}
