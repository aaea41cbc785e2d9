import type { ReactNode } from "react";
import { revealInvisible } from "../text/invisible.ts";

/** A message as text, with what stands between backticks set as code. Nothing else in it is markup. */
export function Prose({ text }: { text: string }): ReactNode {
  return [...revealInvisible(text).matchAll(/`([^`]+)`|`?[^`]*/g)].map((part) =>
    part[1] ? (
      <code key={part.index} className="inline-code">
        {part[1]}
      </code>
    ) : (
      part[0]
    ),
  );
}
