import type { Command } from "commander";
import { refuseExtraWords } from "../accounts/arguments";
import { examples } from "./examples";

const TENANT = "a tenant as Earnest prints it, or the address of one of its postings";

export function register(program: Command): void {
  const accounts = program
    .command("accounts")
    .description("list, set, reveal or remove your accounts with employers")
    .addHelpText("after", examples("accounts", "accounts reveal https://example.com/jobs/123"));
  accounts
    .command("list", { isDefault: true })
    .description("list the accounts, without their passwords")
    .addHelpText("after", examples("accounts list"))
    .action(async (_options: unknown, command: Command) => {
      const { listAccounts } = await import("../accounts/accounts");
      listAccounts(command.optsWithGlobals());
    });
  refuseExtraWords(accounts.command("set"))
    .description("store an account's password, from a hidden prompt or standard input")
    .argument("<tenant>", TENANT)
    .option("--username <name>", "what you sign in with (default: the account's own, else your e-mail address)")
    .addHelpText("after", examples("accounts set https://example.com/jobs/123"))
    .action(async (tenant: string, _options: unknown, command: Command) => {
      const { setAccount } = await import("../accounts/accounts");
      await setAccount(tenant, command.optsWithGlobals());
    });
  accounts
    .command("reveal")
    .description("print an account's password")
    .argument("<tenant>", TENANT)
    .addHelpText("after", examples("accounts reveal https://example.com/jobs/123"))
    .action(async (tenant: string, _options: unknown, command: Command) => {
      const { revealAccount } = await import("../accounts/accounts");
      await revealAccount(tenant, command.optsWithGlobals());
    });
  accounts
    .command("remove")
    .description("forget an account and its password; the employer keeps the account")
    .argument("<tenant>", TENANT)
    .addHelpText("after", examples("accounts remove https://example.com/jobs/123"))
    .action(async (tenant: string, _options: unknown, command: Command) => {
      const { removeAccount } = await import("../accounts/accounts");
      await removeAccount(tenant, command.optsWithGlobals());
    });
}
