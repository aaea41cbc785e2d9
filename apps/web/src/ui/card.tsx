import type { ReactNode } from "react";

interface CardProps {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}

export function Card({ title, aside, children }: CardProps): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <header className="card-header">
        <h2 className="truncate">{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}
