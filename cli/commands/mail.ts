import type { Command } from "commander";
import { refuseExtraWords } from "../accounts/arguments";
import { limitOption } from "../options";
import { examples } from "./examples";

const MESSAGE = "the message's number in the list";

export function register(program: Command): void {
  const mail = program
    .command("mail")
    .description("read employers' replies, and tie them to your applications")
    .addHelpText("after", examples("mail login", "mail sync"));
  mail
    .command("list", { isDefault: true })
    .description("list the replies, newest first")
    .option("--posting <id>", "only those about this posting")
    .addOption(limitOption())
    .addHelpText("after", examples("mail list --posting 12"))
    .action(async (_options: unknown, command: Command) => {
      const { listMail } = await import("../mail/list");
      listMail(command.optsWithGlobals());
    });
  mail
    .command("sync")
    .description("read new mail, and change nothing in the mailbox")
    .option("--from <path>", "read an .eml file, a folder of them or an mbox instead")
    .addHelpText("after", examples("mail sync --from ~/Downloads/Inbox.mbox"))
    .action(async (_options: unknown, command: Command) => {
      const { runSync } = await import("../mail/sync");
      await runSync(command.optsWithGlobals());
    });
  mail
    .command("show")
    .description("show a reply, and what Earnest read in it")
    .argument("<message>", MESSAGE)
    .addHelpText("after", examples("mail show 3"))
    .action(async (name: string, _options: unknown, command: Command) => {
      const { showMail } = await import("../mail/list");
      showMail(name, command.optsWithGlobals());
    });
  mail
    .command("link")
    .description("say which application a reply is about")
    .argument("[message]", `${MESSAGE} (default: each that is in doubt)`)
    .argument("[posting]", "the posting's number, or none")
    .addHelpText("after", examples("mail link 3 12"))
    .action(async (name: string | undefined, posting: string | undefined, _options: unknown, command: Command) => {
      const { linkMail } = await import("../mail/link");
      await linkMail(name, posting, command.optsWithGlobals());
    });
  refuseExtraWords(mail.command("login"))
    .description("sign in to your mailbox, with an app password or OAuth")
    .addHelpText("after", examples("mail login"))
    .action(async (_options: unknown, command: Command) => {
      const { logIn } = await import("../mail/login");
      await logIn(command.optsWithGlobals());
    });
}
