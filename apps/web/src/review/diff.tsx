import "./diff.css";
import type { Hunk } from "@pilecheck/server/api";
import { Fragment, type ReactNode } from "react";
import { revealInvisible } from "../text/invisible.ts";
import { Icon } from "../ui/icon.tsx";
import { splitAtChange } from "./word-change.ts";

const SIDES = {
  context: { sign: "", Tag: "span" },
  removed: { sign: "−", Tag: "del" },
  added: { sign: "+", Tag: "ins" },
} as const;

interface LinesProps {
  side: keyof typeof SIDES;
  lines: string[];
  /** The number of the first, in the file as it was. */
  first?: number;
  /** The lines that these take the place of, or give way to. */
  against?: string[];
}

function Lines({ side, lines, first, against }: LinesProps): ReactNode {
  const { sign, Tag } = SIDES[side];
  const rows = lines.map((line, at) => {
    const other = against?.length === lines.length ? against[at] : undefined;
    return { at, parts: (other === undefined ? [line] : splitAtChange(line, other)).map(revealInvisible) };
  });
  return rows.map(({ at, parts: [head, changed, tail] }) => (
    <div key={at} className="diff-line" data-side={side}>
      <span aria-hidden="true">{first && first + at}</span>
      <span aria-hidden="true">{sign}</span>
      <Tag>
        {head}
        {changed && <mark>{changed}</mark>}
        {tail}
      </Tag>
    </div>
  ));
}

interface DiffProps {
  diff: Hunk[];
  /** The person's own lines for each hunk. Where they are not null, they can be typed in. */
  texts?: (string | null)[];
  onType?(at: number, text: string): void;
}

export function Diff({ diff, texts, onType }: DiffProps): ReactNode {
  return (
    <div className="diff">
      {diff.map(({ file, line, above, removed, added, below }, at) => {
        const text = texts?.[at] ?? null;
        return (
          <Fragment key={`${line} ${file}`}>
            {file === diff[at - 1]?.file ? (
              <hr />
            ) : (
              <p className="diff-file">
                <Icon name="file" /> {revealInvisible(file)}
              </p>
            )}
            <Lines side="context" lines={above} first={line - above.length} />
            <Lines side="removed" lines={removed} first={line} against={added} />
            {text === null ? (
              <Lines side="added" lines={added} against={removed} />
            ) : (
              <textarea
                aria-label={`New text for ${file}, line ${line}`}
                spellCheck={false}
                value={text}
                onChange={({ target }) => onType?.(at, target.value)}
              />
            )}
            <Lines side="context" lines={below} first={line + removed.length} />
          </Fragment>
        );
      })}
    </div>
  );
}
