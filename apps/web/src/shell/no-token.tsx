import type { ReactNode } from "react";
import { recall } from "../storage.ts";
import { Notice } from "../ui/notice.tsx";
import { Prose } from "../ui/prose.tsx";
import { Standalone } from "./standalone.tsx";

export function NoToken(): ReactNode {
  const cause = recall("token")
    ? "The token that this browser remembers is not this server’s."
    : "The dashboard shows your notes, so it opens only with the token in that link.";
  return (
    <Standalone>
      <Notice icon="lock" tone="accent" title="Open the link that pilecheck printed">
        {cause} <Prose text="To print the link again, run `pilecheck` in a terminal, or `npm start` in a clone." /> This
        browser will then remember it.
      </Notice>
    </Standalone>
  );
}
