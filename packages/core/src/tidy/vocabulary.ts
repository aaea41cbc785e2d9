/** In the order in which they are tried. */
export const OPERATIONS = ["cull", "promote", "compact", "clarify", "add"] as const;

/** The ladder of questions, from the top. An entry stops at the first that settles it. */
export const RUNGS = ["cannot-happen", "automate", "covered", "no-trigger", "keep"] as const;

export type Operation = (typeof OPERATIONS)[number];
export type Rung = (typeof RUNGS)[number];
