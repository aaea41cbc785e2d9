import type { ReactNode } from "react";
import type { Tone } from "./badge.tsx";
import { Icon, type IconName } from "./icon.tsx";

interface NoticeProps {
  icon: IconName;
  tone?: Tone;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}

/** Stands in for a view that has nothing to show, and says why. */
export function Notice({ icon, tone = "neutral", title, children, action }: NoticeProps): ReactNode {
  return (
    <div className="notice" data-tone={tone}>
      <span className="notice-icon">
        <Icon name={icon} size={20} />
      </span>
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}
