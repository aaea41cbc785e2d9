import type { Assertion } from "../claims/claim.ts";
import type { CodeReceipt } from "../report/types.ts";
import { nameOf } from "../tree/paths.ts";
import { readTexts } from "../tree/tree.ts";
import { codeReceipt } from "./code-receipt.ts";
import { type MissingPath, missingPaths } from "./paths/missing.ts";
import type { Gathering } from "./source.ts";

export interface Home {
  name: string;
  receipt: CodeReceipt;
}

const DECLARES =
  "(?:ns|module|defmodule|package|namespace|class|interface|object|struct|type|function|def|fn|func|const)";

function declaration(name: string): RegExp {
  return new RegExp(`\\b${DECLARES} +(${name.replace(/[^\w]/g, "\\$&")})(?![\\w.-])`, "d");
}

/** For "X lives in a/b.ext" where that is missing: the file of the same name that does declare X. */
export async function trueHomes({ get, facts, index, tree }: Gathering): Promise<Map<MissingPath, Home>> {
  const locations = new Map<unknown, Assertion>(
    facts.assertions.filter(({ predicate }) => predicate === "lives-in").map((claim) => [claim.statement, claim]),
  );
  const wanted = (await get(missingPaths)).flatMap((missing) => {
    const name = locations.get(missing.reference.statement)?.names[0]?.text;
    return name ? [{ missing, name, files: index.named(nameOf(missing.reference.path)) }] : [];
  });
  const texts = await readTexts(
    tree,
    wanted.flatMap(({ files }) => files),
  );
  const homes = new Map<MissingPath, Home>();
  for (const { missing, name, files } of wanted) {
    for (const file of files) {
      const text = texts.get(file) ?? "";
      const [start, end] = declaration(name).exec(text)?.indices?.[1] ?? [];
      if (start !== undefined && end !== undefined)
        homes.set(missing, { name, receipt: codeReceipt(file, text, { start, end }) });
    }
  }
  return homes;
}
