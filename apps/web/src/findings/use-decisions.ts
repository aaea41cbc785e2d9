import type { DecisionBody, Finding } from "@pilecheck/server/api";
import { useQueryClient } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { fetchPrompt, sendDecisions } from "../api/findings.ts";
import { reload } from "../api/live.ts";
import { plural } from "../text/format.ts";
import { describeDecision, restoring } from "./decisions.ts";

export interface Outcome {
  title: string;
  detail: string;
  canUndo?: boolean;
  isFault?: boolean;
}

export interface Decisions {
  outcome: Outcome | null;
  dismiss(): void;
  /** These resolve once the lists show the result. */
  decide(findings: Finding[], decision: DecisionBody): Promise<boolean>;
  undo(): Promise<Finding[] | undefined>;
  copyPrompt(findings: Finding[]): Promise<boolean>;
  /** Says so if the work fails. */
  attempt(failure: string, work: () => Promise<unknown>): Promise<boolean>;
}

function describe(findings: Finding[]): string {
  return findings.length === 1 ? (findings[0]?.message ?? "") : plural(findings.length, "finding");
}

/** Sends decisions in the order in which they were made, and keeps them to be undone, the newest first. */
export function useDecisions(): Decisions {
  const queries = useQueryClient();
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const made = useRef<Finding[][]>([]);
  const line = useRef<Promise<unknown>>(Promise.resolve());

  async function attempt(failure: string, work: () => Promise<unknown>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      setOutcome({ title: failure, detail: error instanceof Error ? error.message : "", isFault: true });
      return false;
    }
  }

  async function inTurn(failure: string, write: () => Promise<void>): Promise<boolean> {
    const turn = line.current.then(() => attempt(failure, write));
    line.current = turn;
    const isSaved = await turn;
    await reload(queries);
    return isSaved;
  }

  function decide(findings: Finding[], decision: DecisionBody): Promise<boolean> {
    return inTurn("Your decision was not saved.", async () => {
      await sendDecisions(findings.map(({ id }) => ({ id, ...decision })));
      made.current.push(findings);
      setOutcome({ title: describeDecision(decision), detail: describe(findings), canUndo: true });
    });
  }

  async function undo(): Promise<Finding[] | undefined> {
    let findings: Finding[] | undefined;
    await inTurn("That could not be undone.", async () => {
      findings = made.current.pop();
      if (!findings) return setOutcome({ title: "Nothing to undo", detail: "" });
      await sendDecisions(findings.map((finding) => restoring(finding, Date.now())));
      setOutcome({ title: "Undone", detail: describe(findings) });
    });
    return findings;
  }

  function copyPrompt(findings: Finding[]): Promise<boolean> {
    return attempt("The prompt was not copied.", async () => {
      // Safari lets a page copy only during the click, so the clipboard is handed a promise of the text.
      const text = fetchPrompt(findings.map(({ id }) => id)).then((words) => new Blob([words], { type: "text/plain" }));
      await Promise.all([text, navigator.clipboard.write([new ClipboardItem({ "text/plain": text })])]);
      setOutcome({ title: "Prompt copied", detail: describe(findings) });
    });
  }

  return { outcome, dismiss: () => setOutcome(null), decide, undo, copyPrompt, attempt };
}
