import CDP from "chrome-remote-interface";
import type { Chromium } from "./chromium";
import { until } from "./until";

/** The applicant at the tab that a run left open, with a real mouse and keyboard. Take it with `await using`. */
export async function userAt(browser: Chromium) {
  const tab = await until("an open tab", async () => (await browser.tabs())[0]);
  return userOf(await CDP({ target: tab.webSocketDebuggerUrl, local: true }));
}

export async function userOf(client: CDP.Client) {
  await client.Page.bringToFront();

  /** Undefined while the tab is between two pages. */
  const read = (expression: string) =>
    client.Runtime.evaluate({ expression, returnByValue: true, awaitPromise: true }).then(
      ({ result }) => result.value,
      () => undefined,
    );

  async function click(selector: string, times = 1) {
    // A click reaches a cross-site frame only once the scrolled page has been drawn.
    const centre = `(async () => {
      const element = document.querySelector(${JSON.stringify(selector)});
      if (!element) return null;
      element.scrollIntoView({ block: "center" });
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const box = element.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    })()`;
    const point = await until(selector, () => read(centre));
    for (let clickCount = 1; clickCount <= times; clickCount++) {
      for (const type of ["mouseMoved", "mousePressed", "mouseReleased"] as const) {
        await client.Input.dispatchMouseEvent({ type, ...point, button: "left", clickCount });
      }
    }
  }

  return {
    read,
    click,
    async type(selector: string, text: string) {
      await click(selector);
      for (const key of text) {
        await client.Input.dispatchKeyEvent({ type: "keyDown", key, text: key });
        await client.Input.dispatchKeyEvent({ type: "keyUp", key });
      }
    },
    sees: (words: string) =>
      until(`"${words}" on the page`, async () => (await read("document.body?.innerText"))?.includes(words)),
    [Symbol.asyncDispose]: () => client.close(),
  };
}
