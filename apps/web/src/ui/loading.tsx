import type { ReactNode } from "react";

export function Loading(): ReactNode {
  return (
    <div className="loading" role="status">
      <span className="visually-hidden">Loading</span>
      <i />
      <i />
      <i />
      <i />
    </div>
  );
}
