import type { Browser } from "../../core/ports/browser";
import type { Deadline } from "../../core/ports/deadline";
import { connect } from "./connection";
import { ChromeTab } from "./tab";
import { Target } from "./target";

export async function connectToChrome(endpoint: string, deadline: Deadline): Promise<Browser> {
  const { root, close } = await connect(endpoint, deadline);
  await root.send("Target.setDiscoverTargets", { discover: true });
  return {
    endpoint,
    async openTab() {
      // Chrome all but stops a tab in the background, so each application has a window of its own.
      const { targetId } = await root.send("Target.createTarget", { url: "about:blank", newWindow: true });
      return new ChromeTab(root, await Target.attach(root, targetId));
    },
    disconnect: close,
  };
}
