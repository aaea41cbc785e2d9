import { type ParseError, parse } from "jsonc-parser";

export function parseJson(text: string): unknown {
  const errors: ParseError[] = [];
  const data: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors.length > 0) throw new SyntaxError("not JSON");
  return data;
}

export async function parseToml(text: string): Promise<unknown> {
  return (await import("smol-toml")).parse(text);
}
