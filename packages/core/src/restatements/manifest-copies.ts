import { parse } from "jsonc-parser";
import { toolKey } from "../claims/code/tool-names.ts";
import { groupBy } from "../collections.ts";
import { codeReceipt } from "../evidence/code-receipt.ts";
import { tableAt } from "../evidence/manifest-data.ts";
import type { Gathering } from "../evidence/source.ts";
import { declarationReceipt, declaredStack, type Manifest, type Stack } from "../evidence/stack/manifests.ts";
import { isOwn } from "../evidence/words/code-files.ts";
import { codeSpans, withoutMarkup } from "../parse/inline.ts";
import { isAccount, type Statement } from "../parse/statement.ts";
import { speaksForProject } from "../pile/pile.ts";
import type { CodeReceipt } from "../report/types.ts";
import { allMatches } from "../text/matches.ts";
import { nameOf } from "../tree/paths.ts";

/** A line of a note that says what a manifest says. */
export interface ManifestCopy {
  statement: Statement;
  original: CodeReceipt;
}

const VERSIONED = /(?<![\w@/.-])([@A-Za-z][\w@/.-]{1,60}?)(?:@|[ :(|=]{1,8})[v^~]?(\d+(?:\.\d+){0,2})(?![\w+]|\.\d)/g;

/** A line with more words than this, beside its names and versions, says something of its own. */
const MAX_OTHER_WORDS = 6;
const HAS_ITS_OWN_POINT = /\b(?:not|never|because|since|only|must|until|pinned|upgraded?|requires?)\b|n't/i;

function versionCopied(statement: Statement, { declared }: Stack): CodeReceipt | undefined {
  const text = withoutMarkup(statement.text);
  if ((text.replace(VERSIONED, "").match(/\p{L}+/gu)?.length ?? 0) > MAX_OTHER_WORDS) return undefined;
  for (const [, name = "", said] of allMatches(text, VERSIONED)) {
    const same = declared.get(toolKey(name))?.find(({ version = "", manifest }) => {
      return isOwn(manifest.path) && `${version.replace(/^\D+/, "")}.`.startsWith(`${said}.`);
    });
    if (same) return declarationReceipt(same);
  }
  return undefined;
}

function scriptsOf(manifest: Manifest): { name: string; body: string; manifest: Manifest }[] {
  if (nameOf(manifest.path) !== "package.json" || !isOwn(manifest.path)) return [];
  const scripts = Object.entries(tableAt(parse(manifest.text), "scripts"));
  return scripts.map(([name, body]) => ({ name, body: String(body), manifest }));
}

/** Instructions are left alone: they name the stack so that an agent need not look it up. */
export async function manifestCopies({ facts, get }: Gathering): Promise<ManifestCopy[]> {
  const noted = facts.statements.filter((statement) => {
    const { file, kind, text } = statement;
    const isNote = file.role === "note" && speaksForProject(file) && !isAccount(statement);
    return isNote && kind !== "heading" && kind !== "code" && /[\d`]/.test(text) && !HAS_ITS_OWN_POINT.test(text);
  });
  if (noted.length === 0) return [];
  const stack = await get(declaredStack);
  const byBody = groupBy(stack.manifests.flatMap(scriptsOf), ({ body }) => body);

  function scriptCopied({ text }: Statement): CodeReceipt | undefined {
    const quoted = codeSpans(text).map((span) => span.text);
    const script = quoted
      .flatMap((body) => byBody.get(body) ?? [])
      .find(({ name, body }) => quoted.some((other) => other !== body && other.split(" ").at(-1) === name));
    const start = script ? script.manifest.text.indexOf(JSON.stringify(script.body)) + 1 : 0;
    return script && start > 0
      ? codeReceipt(script.manifest.path, script.manifest.text, { start, end: start + script.body.length })
      : undefined;
  }

  return noted.flatMap((statement) => {
    const original = versionCopied(statement, stack) ?? scriptCopied(statement);
    return original ? { statement, original } : [];
  });
}
