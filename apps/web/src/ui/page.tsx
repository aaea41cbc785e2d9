import type { ReactNode } from "react";

interface PageProps {
  title: string;
  lead: ReactNode;
  children: ReactNode;
}

export function Page({ title, lead, children }: PageProps): ReactNode {
  return (
    <div className="page">
      <header className="page-heading">
        <h1>{title}</h1>
        <p>{lead}</p>
      </header>
      {children}
    </div>
  );
}
