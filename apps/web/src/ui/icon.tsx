import type { ReactNode } from "react";

const CIRCLE = "M14 8A6 6 0 1 1 2 8a6 6 0 0 1 12 0Z";

const PATHS = {
  alert: `${CIRCLE}M8 5v3.5M8 11v.01`,
  arrow: "M3 8h10M9 4l4 4-4 4",
  back: "M13 8H3M7 4 3 8l4 4",
  check: "m3 8.5 3.2 3.2L13 4.8",
  clock: `${CIRCLE}M8 4.8V8l2.2 1.5`,
  code: "M5.5 4.5 2 8l3.5 3.5M10.5 4.5 14 8l-3.5 3.5",
  commit: "M10.5 8a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0ZM1.5 8h4M10.5 8h4",
  copy: "M5.5 5.5h8v8h-8v-8ZM10.5 5.5v-3h-8v8h3",
  down: "m4.5 6.5 3.5 3.5 3.5-3.5",
  external: "M6.5 3.5h-4v10h10v-4M9.5 2.5h4v4M13.5 2.5l-6 6",
  file: "M9 2H4.5a1 1 0 0 0-1 1v10a1 1 0 0 0 1 1h7a1 1 0 0 0 1-1V5.5L9 2ZM9 2v3.5h3.5M6 8.5h4M6 11h2.5",
  folder: "M2 4a1 1 0 0 1 1-1h3l1.5 2H13a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1H3a1 1 0 0 1-1-1V4Z",
  inbox: "M2 9l1.8-5.5h8.4L14 9v3a1 1 0 0 1-1 1H3a1 1 0 0 1-1-1V9ZM2 9h3.5l1 1.5h3l1-1.5H14",
  info: `${CIRCLE}M8 7.5V11M8 5v.01`,
  lock: "M3.5 7h9v6.5h-9V7ZM5.5 7V5a2.5 2.5 0 0 1 5 0v2",
  plus: "M8 3v10M3 8h10",
  refresh: "M13.5 8a5.5 5.5 0 1 1-1.7-4l1.7 1.7M13.5 2.5v3.2h-3.2",
  reject: `${CIRCLE}M3.8 3.8l8.4 8.4`,
  search: "M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0ZM10.3 10.3l3.2 3.2",
  sliders: "M2 5h6M11.5 5H14M2 11h2.5M8 11h6M9.75 3v4M6.25 9v4",
  switch: "m5 6 3-3 3 3M5 10l3 3 3-3",
  tag: "M2.5 2.5H8L14 8.5 8.5 14l-6-6V2.5ZM5.5 5.5v.01",
  trend: "M2.5 2.5v11h11M5.5 10.5l2.5-3 2 1.5 3-4",
  undo: "M5.5 3 2.5 6l3 3M2.5 6h7.5a3.5 3.5 0 0 1 0 7H7",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name, size = 15 }: { name: IconName; size?: number }): ReactNode {
  return (
    <svg className="icon" width={size} height={size} viewBox="0 0 16 16" aria-hidden="true">
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth="1.4"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
