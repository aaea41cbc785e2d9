/** "unattended" is a fix that nobody looked at, which the safety rules let through or held back. */
export const EDIT_SOURCES = ["fix", "unattended", "tidy", "review"] as const;

/** "begun" is recorded before the first byte is written, so an edit that stays there was interrupted. */
export const EDIT_EVENTS = ["held", "begun", "applied", "failed", "undone"] as const;

export type EditSource = (typeof EDIT_SOURCES)[number];
export type EditEvent = (typeof EDIT_EVENTS)[number];

export const UNDOABLE: EditEvent[] = ["begun", "applied"];
