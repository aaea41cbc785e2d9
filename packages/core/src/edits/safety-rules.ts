import { sum } from "../collections.ts";
import type { PileFile } from "../pile/pile.ts";
import { isProse, isSecretsFile } from "../pile/traits.ts";
import type { Finding } from "../report/types.ts";
import { findSecrets } from "../text/secrets.ts";
import { listOf } from "../text/wording.ts";
import { addressesIn } from "./addresses.ts";
import { type Hunk, hunksOf, linesOf } from "./hunks.ts";
import type { Plan } from "./plan.ts";

// What a patch must pass to be written with nobody looking.

export const RULES = ["size", "one-file", "file-type", "secrets", "address", "destructive", "outcome"] as const;

export interface Breach {
  rule: (typeof RULES)[number];
  /** Follows "Held back, because". */
  why: string;
}

export interface Circumstances {
  pile: readonly Pick<PileFile, "path">[];
  /** The check whose finding is fixed. */
  check: string;
  /** Whether a probe of this URL, host or port has passed. */
  isProbed(address: string): boolean;
}

interface Subject extends Circumstances {
  paths: string[];
  hunks: Hunk[];
}

const MAX_LINES = 5;
const SENSITIVE_NAME = /credential|secret|\.tfstate|tunnel|cloudflared/i;
const DESTRUCTIVE = /remov(?:e|ing|al)|delet(?:e|ing|ion)|(?<![\w-])rm(?:dir)?\b|\bdrop\b/i;

function touchedText({ hunks }: Subject): string {
  return hunks.map(({ before, after }) => `${before}\n${after}`).join("\n");
}

function tooLong({ hunks }: Subject): string | undefined {
  const lines = sum(hunks.map(({ before, after }) => Math.max(linesOf(before).length, linesOf(after).length)));
  return lines > MAX_LINES ? `it changes ${lines} lines, and the limit is ${MAX_LINES}` : undefined;
}

function severalFiles({ paths }: Subject): string | undefined {
  return paths.length > 1 ? `it changes ${paths.length} files, and the limit is one` : undefined;
}

function notPileText({ paths, pile }: Subject): string | undefined {
  const other = paths.find((path) => !isProse(path) || !pile.some((file) => file.path === path));
  return other && `${other} is not a pile file of a text type`;
}

function sensitive(subject: Subject): string | undefined {
  const text = touchedText(subject);
  if (findSecrets(text).length > 0) return "its lines hold a secret";
  const named = (text.match(/[\w./~-]+/g) ?? []).filter((word) => /[./]\w/.test(word));
  const file = [...subject.paths, ...named].find((path) => SENSITIVE_NAME.test(path) || isSecretsFile(path));
  return file && `${file} is a credentials, secrets, state or tunnel file`;
}

function unprobedAddress({ hunks, check, isProbed }: Subject): string | undefined {
  // A port in a table has no word beside it that gives it away, but the check knows what it is.
  const hint = /(?:^|-)port(?:-|$)/.test(check) ? "port " : "";
  for (const hunk of hunks) {
    const [before, after] = [addressesIn(hint + hunk.before), addressesIn(hint + hunk.after)];
    const fresh = after.filter((address) => !before.includes(address));
    const lost = before.filter((address) => !after.includes(address));
    // A probe of a URL also proves the host and the port in it.
    const unproven = fresh.filter((address) => !fresh.some((whole) => whole.includes(address) && isProbed(whole)));
    if (unproven.length > 0) return `no probe of ${unproven[0]} has passed`;
    if (lost.length > 0 && fresh.length === 0) return `it takes out the address ${lost[0]}`;
  }
  return undefined;
}

function destructive(subject: Subject): string | undefined {
  const word = DESTRUCTIVE.exec(touchedText(subject))?.[0];
  return word && `its lines say "${word}"`;
}

const PATCH_RULES: [Breach["rule"], (subject: Subject) => string | undefined][] = [
  ["size", tooLong],
  ["one-file", severalFiles],
  ["file-type", notPileText],
  ["secrets", sensitive],
  ["address", unprobedAddress],
  ["destructive", destructive],
];

/** The six rules that look at the patch alone. */
export function patchBreaches({ patches }: Plan, circumstances: Circumstances): Breach[] {
  const subject = { ...circumstances, paths: patches.map(({ path }) => path), hunks: patches.flatMap(hunksOf) };
  return PATCH_RULES.flatMap(([rule, test]) => {
    const why = test(subject);
    return why ? [{ rule, why }] : [];
  });
}

export interface Outcome {
  findings: readonly Pick<Finding, "fingerprint" | "message" | "shadow">[];
  unverified: readonly string[];
  checksFailed: readonly string[];
}

/** The seventh rule, on audits from before and after the fixes of these findings. */
export function outcomeBreach(fingerprints: readonly string[], before: Outcome, after: Outcome): Breach | undefined {
  const breach = (why: string): Breach => ({ rule: "outcome", why });
  if (after.checksFailed.length > 0) return breach(`${listOf(after.checksFailed)} failed on the result`);
  const left = [...after.findings.map(({ fingerprint }) => fingerprint), ...after.unverified];
  if (fingerprints.some((fingerprint) => left.includes(fingerprint))) return breach("the finding would remain");
  const known = new Set(before.findings.map(({ fingerprint }) => fingerprint));
  const fresh = after.findings.find(({ fingerprint, shadow }) => !shadow && !known.has(fingerprint));
  return fresh && breach(`it would bring a new finding: ${fresh.message}`);
}
