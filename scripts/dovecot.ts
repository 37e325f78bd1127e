/** Dovecot 2.3, whose settings the tests write. It lives in sbin, which is on no ordinary user's PATH. */
export function findDovecot(): string | undefined {
  const path = Bun.which("dovecot", { PATH: `${process.env.PATH}:/usr/sbin:/usr/local/sbin` });
  return path && Bun.spawnSync([path, "--version"]).stdout.toString().startsWith("2.3.") ? path : undefined;
}
