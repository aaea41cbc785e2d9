import type { ReactNode } from "react";

export function Brand(): ReactNode {
  return (
    <div className="brand">
      <img src="/icon.svg" alt="" width="20" height="20" />
      <span>pilecheck</span>
    </div>
  );
}
