import type { DecisionBody, Finding } from "@pilecheck/server/api";
import { useRef, useState } from "react";
import { useNavigate } from "react-router";
import { fetchAllFindings } from "../api/findings.ts";
import { useOptionalProject } from "../shell/current-project.ts";
import { useKeys } from "../ui/keys.ts";
import { neighbour, STATE_AFTER, snoozeFor } from "./decisions.ts";
import { type Filters, findingsPath, toQuery } from "./filters.ts";
import type { Decisions } from "./use-decisions.ts";

/** What can be done to the ticked findings or, with none ticked, to the selected one. */
export interface Triage {
  ticked: ReadonlyMap<string, Finding>;
  toggle(finding: Finding): void;
  tickAll(): void;
  clear(): void;
  decide(decision: DecisionBody): void;
  undo(): void;
  copyPrompt(): void;
}

const NONE: ReadonlyMap<string, Finding> = new Map();

/** The address changes at once and the page a moment later, so keys in quick succession must read the address. */
function idInAddress(): string | undefined {
  return /\/findings\/([^/]+)$/.exec(location.pathname)?.[1];
}

/** `shown` is the finding in the detail pane, which a link may have opened from outside the list. */
export function useTriage(
  filters: Filters,
  rows: (Finding | undefined)[],
  shown: Finding | undefined,
  decisions: Decisions,
): Triage {
  const project = useOptionalProject();
  const navigate = useNavigate();
  const listPath = findingsPath(project, filters);
  const [ticks, setTicks] = useState({ listPath, findings: NONE });
  if (ticks.listPath !== listPath) setTicks({ listPath, findings: NONE });
  const ticked = ticks.findings;
  const tick = (findings: ReadonlyMap<string, Finding>): void => setTicks({ listPath, findings });
  /** Decided, and still in the list that is on the screen. */
  const leaving = useRef(new Set<string>()).current;

  const position = (): number => (idInAddress() ? rows.findIndex((row) => row?.id === idInAddress()) : 0);
  const selected = (): Finding | undefined => rows[position()] ?? (shown?.id === idInAddress() ? shown : undefined);
  const targets = (): Finding[] => (ticked.size > 0 ? [...ticked.values()] : [selected() ?? []].flat());

  function select(finding: Finding | undefined): void {
    // An answer may come after the person has gone elsewhere.
    if (
      location.pathname.startsWith(findingsPath(project, { view: "inbox" })) &&
      !location.pathname.endsWith("/files")
    ) {
      void navigate(findingsPath(project, filters, finding?.id), { replace: true });
    }
  }

  function move(step: 1 | -1): void {
    const next = neighbour(rows, position(), step, leaving);
    if (next) select(next);
  }

  function toggle(finding: Finding | undefined): void {
    if (!finding || finding.state === "fixed") return;
    const findings = new Map(ticked);
    if (!findings.delete(finding.id)) findings.set(finding.id, finding);
    tick(findings);
  }

  async function decide(decision: DecisionBody): Promise<void> {
    const isNews = ({ state }: Finding): boolean =>
      decision.action === "snooze" || state !== STATE_AFTER[decision.action];
    const findings = targets().filter(
      (finding) => finding.state !== "fixed" && !leaving.has(finding.id) && isNews(finding),
    );
    if (findings.length === 0) return;
    const [at, before] = [position(), selected()];
    for (const { id } of findings) leaving.add(id);
    const movesOn =
      at !== -1 && idInAddress() !== undefined ? leaving.has(before?.id ?? "") : ticked.size === 0 && at === 0;
    if (movesOn) select(neighbour(rows, at, 1, leaving) ?? neighbour(rows, at, -1, leaving));
    tick(NONE);
    const isSaved = await decisions.decide(findings, decision);
    for (const { id } of findings) leaving.delete(id);
    if (isSaved) return;
    tick(ticked);
    if (movesOn) select(before);
  }

  const triage: Triage = {
    ticked,
    toggle,
    tickAll: () =>
      decisions.attempt("The findings could not be selected.", async () => {
        const all = await fetchAllFindings(project?.id, toQuery(filters));
        tick(new Map(all.map((finding) => [finding.id, finding])));
      }),
    clear: () => tick(NONE),
    decide,
    undo: () => decisions.undo().then((findings) => findings?.length === 1 && select(findings[0])),
    copyPrompt: () => targets().length > 0 && decisions.copyPrompt(targets()),
  };
  // A key that is held down must not decide findings that nobody has read.
  const once =
    (act: () => void) =>
    (event: KeyboardEvent): unknown =>
      event.repeat || act();
  useKeys({
    j: () => move(1),
    k: () => move(-1),
    a: once(() => decide({ action: "accept" })),
    s: once(() => decide(snoozeFor(7))),
    r: once(() => decide({ action: "reject" })),
    u: once(triage.undo),
    x: once(() => toggle(selected())),
    c: once(triage.copyPrompt),
    Escape: ticked.size > 0 ? triage.clear : undefined,
  });
  return triage;
}
