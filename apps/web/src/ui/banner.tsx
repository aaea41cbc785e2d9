import type { ReactNode } from "react";
import type { Tone } from "./badge.tsx";
import { Icon } from "./icon.tsx";

export function Banner({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  const isFault = tone === "red";
  return (
    <div className="banner" data-tone={tone} role={isFault ? "alert" : "note"}>
      <Icon name={isFault ? "alert" : "info"} />
      <p>{children}</p>
    </div>
  );
}
