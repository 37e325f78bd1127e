import type { Notice, Notifier } from "../../core/ports/notifier";

const APPLESCRIPT = "on run argv\ndisplay notification (item 2 of argv) with title (item 1 of argv)\nend run";

function commandFor({ title, message }: Notice): [string, ...string[]] {
  if (process.platform === "darwin") return ["osascript", "-e", APPLESCRIPT, "--", title, message];
  // notify-send reads backslash escapes in the body, and the desktop then reads markup in it.
  const body = message
    .replaceAll("\\", "\\\\")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
  return ["notify-send", "--app-name=Earnest", "--", title, body];
}

export const desktop: Notifier = async (notice, signal) => {
  const command = commandFor(notice);
  const [program] = command;
  if (!Bun.which(program)) {
    return { ok: false, problem: `${program} was not found. Install it (libnotify), or use another channel.` };
  }
  const child = Bun.spawn(command, { stdio: ["ignore", "ignore", "ignore"], signal, killSignal: "SIGKILL" });
  if ((await child.exited) === 0) return { ok: true };
  return {
    ok: false,
    problem: `${program} reached no desktop. Run Earnest in your desktop session, or use another channel.`,
  };
};
