const MAX_REMEMBERED = 50_000;

/**
 * Computes once for each text. It suits words, titles and file names, which are asked about again and again.
 * The callers share the result, so none may change it.
 */
export function memoizeText<V>(compute: (text: string) => V): (text: string) => V {
  const known = new Map<string, V>();
  return (text) => {
    const found = known.get(text);
    if (found !== undefined || known.has(text)) return found as V;
    if (known.size >= MAX_REMEMBERED) known.clear();
    const value = compute(text);
    known.set(text, value);
    return value;
  };
}
