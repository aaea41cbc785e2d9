import type { WorkItem } from "./items.ts";

/** Open work beside finished work that may be the same, with what the rest of the pile tells of them. */
export interface Match {
  done: WorkItem;
  open: WorkItem;
  /** The ticket, phase or symbol that both have. Without one, they meet by their words. */
  key: string | undefined;
  /** The words of the open work that the finished work has too. */
  shared: string[];
  /** The share of each side's words that the other has. Rare words count for more. */
  ofOpen: number;
  ofDone: number;
  /** The key stands for one thing throughout the pile, which "Phase 2" does not where there are several plans. */
  isKeyClear: boolean;
  /** The ticket or phase that the open work is a step of is finished. */
  isTaskDone: boolean;
  /** How many pieces of work the pile lists. */
  pileSize: number;
}

/** A match, with how the work around it fares. A list that nobody keeps up has many finished items, and not one. */
export interface Pair extends Match {
  /** The share of the other open work, in its list and in its file, that plainly has a finished twin. */
  ofList: number;
  ofFile: number;
}
