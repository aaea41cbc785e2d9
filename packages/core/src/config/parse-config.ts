import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import type * as z from "zod";
import { InputError } from "../errors.ts";
import { Lines } from "../text/lines.ts";

/** Comments and trailing commas are allowed, and an empty file sets nothing. */
export function parseConfig<T>(schema: z.ZodType<T>, text: string, file: string): T {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) {
    const cause = printParseErrorCode(error.error).replace(/\B[A-Z]/g, " $&");
    const line = new Lines(text).lineAt(error.offset);
    throw new InputError(
      `${file} is not valid JSON: ${cause.toLowerCase()} on line ${line}. Correct or remove the file.`,
    );
  }
  const result = schema.safeParse(value === undefined ? {} : value);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) =>
    path.length ? `${path.join(".")}: ${message}` : message,
  );
  throw new InputError(`${file} has a wrong setting (${faults.join("; ")}). Correct or remove it.`);
}
