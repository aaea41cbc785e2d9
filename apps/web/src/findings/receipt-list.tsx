import "./receipt-list.css";
import type { Excerpt, FindingView, Receipt } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { editorLink } from "../preferences.ts";
import { plural } from "../text/format.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { isPile, markedLines, placeOf } from "./receipts.ts";

const SOURCES: Record<Receipt["source"], { label: string; icon: IconName }> = {
  instruction: { label: "Instruction", icon: "file" },
  note: { label: "Note", icon: "file" },
  code: { label: "Code", icon: "code" },
  git: { label: "Git history", icon: "commit" },
};

const LEDGER = { label: "Settled by you", icon: "check" } as const;

function isOfLedger(receipt: Receipt): boolean {
  return receipt.source === "code" && receipt.file === "ledger" && receipt.line === undefined;
}

interface Entry {
  index: number;
  receipt: Receipt;
  excerpt: Excerpt | null;
  /** Absolute. */
  path: string | null;
}

export function ReceiptList({ finding }: { finding: FindingView }): ReactNode {
  const entries = finding.receipts.map((receipt, index) => ({
    index,
    receipt,
    excerpt: finding.excerpts[index] ?? null,
    path: finding.paths[index] ?? null,
  }));
  const pile = entries.filter(({ receipt }) => isPile(receipt));
  const evidence = entries.filter(({ receipt }) => !isPile(receipt));
  if (evidence.length === 0) return <ReceiptGroup title="What the pile says" entries={pile} />;

  // The evidence follows the first quote, so that both sides are in view however many places repeat the claim.
  const [, ...repeats] = pile;
  const witness = evidence.every(({ receipt }) => isOfLedger(receipt)) ? "ledger" : "repository";
  return (
    <>
      <ReceiptGroup title="What the pile says" entries={pile.slice(0, 1)} />
      <ReceiptGroup title={`What the ${witness} shows`} entries={evidence} />
      <ReceiptGroup title={`In ${plural(repeats.length, "more place")}`} entries={repeats} />
    </>
  );
}

function ReceiptGroup({ title, entries }: { title: string; entries: Entry[] }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <section className="finding-section">
      <h3>{title}</h3>
      <div className="receipts">
        {entries.map(({ index, ...entry }) => (
          <ReceiptCard key={index} {...entry} />
        ))}
      </div>
    </section>
  );
}

export function ReceiptCard({ receipt, excerpt, path }: Omit<Entry, "index">): ReactNode {
  const { label, icon } = isOfLedger(receipt) ? LEDGER : SOURCES[receipt.source];
  const lines = markedLines(receipt, excerpt);
  const hasMark = lines.some((line) => line.marked);
  return (
    <figure className="receipt card" data-evidence={!isPile(receipt)}>
      <figcaption>
        <Icon name={icon} size={14} />
        <code className="receipt-place">
          {path && "line" in receipt ? (
            <a href={editorLink(path, receipt.line)} title="Open in editor">
              {placeOf(receipt)}
            </a>
          ) : (
            placeOf(receipt)
          )}
        </code>
        <span>{label}</span>
      </figcaption>
      <div className="receipt-lines">
        {lines.map(({ start, number, before, marked, after }) => (
          <div key={start} className="receipt-line" data-line={number} data-context={hasMark ? !marked : undefined}>
            <code>
              {before}
              {marked && <mark>{marked}</mark>}
              {after}
            </code>
          </div>
        ))}
      </div>
    </figure>
  );
}
