import { isSaidOutright, isStated } from "../claims/code/dependencies.ts";
import { readsAsRecord, tellsStory } from "../claims/records.ts";
import { departedWords } from "../evidence/departed-words.ts";
import { fileIndex } from "../evidence/file-index.ts";
import { judgedDependencies } from "../evidence/stack/dependencies.ts";
import { type FormerPackage, formerPackages } from "../evidence/stack/former-packages.ts";
import { declarationReceipt } from "../evidence/stack/manifests.ts";
import { type Departure, departureReceipt, mayBeInSubmodule } from "../evidence/words/past.ts";
import { around } from "../evidence/words/sightings.ts";
import { isRuleFile } from "../pile/traits.ts";
import type { CodeReceipt } from "../report/types.ts";
import { cite, type Draft, defineCheck, type Verdict } from "./check.ts";
import { ageRemark } from "./stale/age.ts";

/** A tool's name may also be a word of some language, which old code had in a string. */
function wasDependedOn({ change, last }: Departure): boolean {
  const [before] = around(last.text, last);
  return (
    /\.(?:json|toml|txt|ya?ml|xml|kts|\w+proj)$|config|Gemfile/.test(change.path) ||
    /\b(?:import|require|from)\b/.test(before)
  );
}

function sinceOf({ change: { commit, date } }: Departure): string {
  return ` since ${commit.slice(0, 7)} (${date})`;
}

function draftOf({ key, mention: { name, statement, span }, departure }: FormerPackage): Draft {
  return {
    subject: [key],
    severity: readsAsRecord(statement) || tellsStory(statement) ? "info" : "yellow",
    message: `No manifest has ${name}${sinceOf(departure)}`,
    action: `Name what the project uses now in ${statement.file.path}`,
    cites: [cite(statement, span)],
    proof: [departureReceipt(departure)],
  };
}

const MANIFEST = { "package.json": '{ "devDependencies": { "vitest": "^4.0.0" } }' };

export const deadDependency = defineCheck({
  id: "dead-dependency",
  kind: "stale",
  finds: "A library or tool that the project is said to use, and that no manifest or code has.",
  why: "An agent writes for the wrong library, or installs it beside the one in use.",
  example: {
    flagged: { "CLAUDE.md": "We test with Jest.", ...MANIFEST },
    clean: { "CLAUDE.md": "We test with Vitest, not Jest.", ...MANIFEST },
  },
  needs: { dependencies: judgedDependencies, former: formerPackages, departures: departedWords, index: fileIndex },
  run({ today }, { dependencies, former, departures, index }) {
    const claimed = dependencies.map(({ key, mention, status }): Verdict => {
      const { name, form, statement, span } = mention;
      const { file } = statement;
      if (status.is === "unknown") return { unverified: [key] };
      if (status.is === "declared")
        return { confirmed: { file, span }, evidence: `${status.declared.manifest.path} has it` };
      const departure = departures.get(name.toLowerCase());
      if (departure && mayBeInSubmodule(departure, index.submodules)) return { unverified: [key] };
      if (form === "passing" && !(departure && wasDependedOn(departure))) return { unverified: [key] };
      const isReplaced = status.is === "replaced";
      if (!isReplaced && !departure && (status.isDoubtful || !isStated(mention))) return { unverified: [key] };
      const { path } = isReplaced ? status.rival.manifest : status.manifest;
      // A submodule's manifests are never read.
      const mayBeUnread = !isReplaced && !departure && index.submodules.length > 0;
      const mayBeStock = isRuleFile(file) && !departure;
      // A stack is often written down before it is installed.
      const mayBeIntended = !isReplaced && !departure && form === "known" && !isSaidOutright(mention);
      const isProved = isReplaced && departure && form !== "passing";
      const instead = isReplaced ? `, and ${path} has ${status.rival.name} as its ${status.job}` : "";
      const since = departure ? sinceOf(departure) : "";
      const receipt: CodeReceipt = isReplaced
        ? declarationReceipt(status.rival)
        : { source: "code", file: path, quote: `has no ${name}` };
      return {
        subject: [key],
        severity: mayBeStock || mayBeIntended || mayBeUnread ? "info" : isProved ? "red" : "yellow",
        message: `No manifest has ${name}${since}${instead}${ageRemark(file, today)}`,
        action: `Name what the project uses now in ${file.path}`,
        cites: [cite(statement, span)],
        proof: [receipt, ...(departure ? [departureReceipt(departure)] : [])],
      };
    });
    return [...claimed, ...former.map(draftOf)];
  },
});
