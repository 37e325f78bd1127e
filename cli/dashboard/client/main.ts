import { items, onKey } from "./keys";
import { redraw } from "./redraw";

let changes: EventSource | undefined;
/** A refresh waits for the action under way, so that it cannot overtake that action's notice. */
let acting: Promise<void> | undefined;

function showPulse(isLive: boolean): void {
  const pulse = document.querySelector("#pulse");
  pulse?.replaceChildren(isLive ? "Live" : "Not connected");
  pulse?.classList.toggle("lost", !isLive);
}

function ticks(): HTMLInputElement[] {
  return [...document.querySelectorAll<HTMLInputElement>(".tick input")];
}

function countTicks(): void {
  const ticked = ticks().filter(({ checked }) => checked).length;
  const all = document.querySelector<HTMLInputElement>("#tick-all");
  if (all) all.checked = ticked > 0 && ticked === ticks().length;
  document.querySelector("#ticked")?.replaceChildren(ticked > 0 ? `${ticked} ticked` : "Tick all");
}

async function refresh(): Promise<void> {
  await acting;
  await redraw(location.href).then(countTicks, () => showPulse(false));
}

/** A browser has few connections for each host, so a hidden tab gives its own up. */
function listen(): void {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource(document.body.dataset.changes ?? "");
  changes.onopen = () => showPulse(true);
  changes.onerror = () => showPulse(false);
  changes.onmessage = refresh;
}

async function act(form: HTMLFormElement, submitter: HTMLElement | null): Promise<void> {
  const place = items().findIndex((item) => item.contains(document.activeElement));
  const body = new URLSearchParams([...new FormData(form, submitter)].map(([name, value]) => [name, String(value)]));
  await redraw(form.action, { method: "POST", body });
  countTicks();
  if (document.activeElement === document.body) items()[place]?.focus({ preventScroll: true });
}

document.addEventListener("submit", (event) => {
  const form = event.target as HTMLFormElement;
  if (form.matches("[data-once]")) {
    changes?.close();
    event.submitter?.setAttribute("disabled", "");
  }
  if (!form.matches("[data-in-place]")) return;
  event.preventDefault();
  if (acting) return;
  acting = act(form, event.submitter)
    .catch(() => showPulse(false))
    .finally(() => {
      acting = undefined;
    });
});
document.addEventListener("click", (event) => {
  // The next row slides under the pointer, and a double click must not decide it too.
  if (event.detail > 1 && (event.target as Element).closest("[data-in-place] button")) event.preventDefault();
});
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.id === "tick-all") {
    for (const tick of ticks()) tick.checked = target.checked;
  }
  countTicks();
});
document.addEventListener("keydown", onKey);
document.addEventListener("visibilitychange", listen);
document.documentElement.classList.add("live");
listen();
