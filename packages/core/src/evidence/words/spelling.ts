// A word is a run of letters, digits and "_", or several such runs joined by hyphens.

/** The same for `loadInvoice`, `load_invoice` and `LOAD-INVOICE`, which frameworks turn into one another. */
export function folded(word: string): string {
  return word.replace(/[_-]/g, "").toLowerCase();
}

/** "load" and "invoice" from any of those. */
export function partsOf(word: string): string[] {
  return (word.match(/[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+/g) ?? []).map((part) => part.toLowerCase());
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

export function exactly(word: string): RegExp {
  return new RegExp(`(?<!\\w)${escapeRegExp(word)}(?!\\w)`, "g");
}

export function inAnySpelling(word: string): RegExp {
  return new RegExp(`(?<!\\w)_*${[...folded(word)].map(escapeRegExp).join("[_-]*")}_*(?!\\w)`, "gi");
}
