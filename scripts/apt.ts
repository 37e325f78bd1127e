const STDERR = 2;
const INSTALL_DEADLINE_MS = 10 * 60_000;

/** Does nothing unless this is root, on a system with apt. */
export function installWithApt(packages: string[]): void {
  if (process.getuid?.() !== 0 || !Bun.which("apt-get")) return;
  for (const command of [["update"], ["install", "--yes", "--no-install-recommends", ...packages]]) {
    Bun.spawnSync(["apt-get", ...command], {
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
      stdio: ["ignore", STDERR, STDERR],
      timeout: INSTALL_DEADLINE_MS,
    });
  }
}
