import type { List } from "./http/api.ts";

export interface Page {
  limit: number;
  offset: number;
}

export function pageOf<Item>(all: Item[], { limit, offset }: Page): List<Item> {
  return { items: all.slice(offset, offset + limit), total: all.length };
}

export const ALL: Page = { limit: Number.MAX_SAFE_INTEGER, offset: 0 };
