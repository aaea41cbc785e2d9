import type { ReactNode } from "react";
import { Link } from "react-router";
import { Notice } from "../ui/notice.tsx";
import { Standalone } from "./standalone.tsx";

export function NotFound({ title }: { title: string }): ReactNode {
  const home = (
    <Link className="button" to="/">
      Go to the dashboard
    </Link>
  );
  return (
    <Standalone>
      <Notice icon="search" title={title} action={home}>
        The link may be old, or mistyped.
      </Notice>
    </Standalone>
  );
}
