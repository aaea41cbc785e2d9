import "./models.css";
import type { Finding } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { revealInvisible } from "../text/invisible.ts";
import { Badge, type Tone } from "../ui/badge.tsx";
import { Prose } from "../ui/prose.tsx";

const VERDICTS: Record<NonNullable<Finding["judgement"]>["verdict"], { label: string; tone: Tone }> = {
  real: { label: "Judged real", tone: "accent" },
  "false-positive": { label: "Dismissed", tone: "green" },
  ambiguous: { label: "Judged ambiguous", tone: "yellow" },
  unjudged: { label: "Not judged", tone: "neutral" },
};

/** Nothing for a finding that no model had a part in. */
export function Verdict({
  finding: { judgement, model },
}: {
  finding: Pick<Finding, "judgement" | "model">;
}): ReactNode {
  if (!judgement && !model) return null;
  const parts = [
    model && `Found by ${model}`,
    judgement && judgement.models.length > 0 && `Judged by ${judgement.models.join(", ")}`,
    judgement?.crossVerified !== undefined && (judgement.crossVerified ? "Cross-verified" : "Not cross-verified"),
  ];
  return (
    <div className="model-verdict">
      <p>
        {judgement && <Badge tone={VERDICTS[judgement.verdict].tone}>{VERDICTS[judgement.verdict].label}</Badge>}{" "}
        <span className="faint">{parts.filter(Boolean).join(" · ")}</span>
      </p>
      {judgement && (
        <p>
          <Prose text={judgement.reason} />
        </p>
      )}
      {judgement?.quote && <blockquote>{revealInvisible(judgement.quote)}</blockquote>}
    </div>
  );
}
