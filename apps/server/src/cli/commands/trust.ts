import { type Ruling, VERDICTS } from "@pilecheck/core/ledger/entry";
import { type Command, Option } from "commander";

export interface EntryFlags extends Pick<Ruling, "verdict" | "evidence"> {
  dir: string;
  corrects?: string;
}

export function registerLedger(program: Command): void {
  const ledger = program.command("ledger").description("list or record the claims that you have settled");
  ledger
    .command("list", { isDefault: true })
    .description("print every entry, oldest first")
    .argument("[dir]", "the project's folder", ".")
    .option("--json", "print them as JSON")
    .action(async (dir: string, flags: { json?: true }) => {
      const { runLedgerList } = await import("../trust/run-ledger.ts");
      await runLedgerList(dir, flags);
    });
  ledger
    .command("add")
    .description("record a claim, its evidence and your verdict")
    .argument("<claim>", "one sentence, as a note would say it")
    .requiredOption("--evidence <text>", "how you know")
    .addOption(new Option("--verdict <verdict>", "your verdict").choices(VERDICTS).default("confirmed"))
    .option("--corrects <id>", "the entry that this one replaces")
    .option("--dir <dir>", "the project's folder", ".")
    .action(async (claim: string, flags: EntryFlags) => {
      const { runLedgerAdd } = await import("../trust/run-ledger.ts");
      await runLedgerAdd(claim, flags);
    });
}

export function registerExport(program: Command): void {
  program
    .command("export")
    .description("print decisions, edits and the ledger as JSON Lines")
    .option("--out <file>", "write to this file")
    .action(async (flags: { out?: string }) => {
      const { runExport } = await import("../trust/run-event-log.ts");
      await runExport(flags.out);
    });
}

export function registerImport(program: Command): void {
  program
    .command("import")
    .description("take in the events of an export")
    .argument("<file>", 'what export wrote, or "-" for stdin')
    .action(async (file: string) => {
      const { runImport } = await import("../trust/run-event-log.ts");
      await runImport(file);
    });
}
