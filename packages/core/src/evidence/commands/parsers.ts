import { type ParseError, parse } from "jsonc-parser";

/** Nearly every manifest is strict JSON, which JSON.parse reads many times faster than a lenient one. */
function strictJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function parseJson(text: string): unknown {
  const errors: ParseError[] = [];
  const data: unknown = strictJson(text) ?? parse(text, errors, { allowTrailingComma: true });
  if (errors.length > 0) throw new SyntaxError("not JSON");
  return data;
}
