import type { ReactNode } from "react";
import { Loading } from "../ui/loading.tsx";
import { Brand } from "./brand.tsx";

/** The frame of a page that belongs to no project. With nothing in it, it is loading. */
export function Standalone({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="standalone">
      <Brand />
      <div className="card">{children ?? <Loading />}</div>
    </main>
  );
}
