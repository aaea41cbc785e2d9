export const ITEM_KINDS = ["proposal", "intake", "integrity"] as const;

/** A "withdrawn" item was overtaken before anyone decided, or belongs to a watch that has ended. */
export const ITEM_STATES = ["waiting", "approved", "rejected", "withdrawn"] as const;

/** A person in the dashboard, or for a watched file also the one writer and the owner's own commit. */
export const DECIDERS = ["person", "edit", "commit"] as const;

export type ItemKind = (typeof ITEM_KINDS)[number];
export type ItemState = (typeof ITEM_STATES)[number];
export type Decider = (typeof DECIDERS)[number];
