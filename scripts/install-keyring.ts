// The keychain tests need a real keyring. It is installed only as root and with apt; without it they are skipped.
const STDERR = 2;
const INSTALL_DEADLINE_MS = 10 * 60_000;
const PROGRAMS = ["gnome-keyring-daemon", "dbus-run-session", "dbus-send"];
const PACKAGES = ["gnome-keyring", "dbus", "libsecret-1-0"];

function isInstalled(): boolean {
  return PROGRAMS.every((program) => Bun.which(program));
}

if (process.platform === "linux" && !isInstalled()) {
  if (process.getuid?.() === 0 && Bun.which("apt-get")) {
    for (const command of [["update"], ["install", "--yes", "--no-install-recommends", ...PACKAGES]]) {
      Bun.spawnSync(["apt-get", ...command], {
        env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
        stdio: ["ignore", STDERR, STDERR],
        timeout: INSTALL_DEADLINE_MS,
      });
    }
  }
  if (!isInstalled()) console.error(`The keychain tests will be skipped. To run them, install ${PACKAGES.join(", ")}.`);
}
