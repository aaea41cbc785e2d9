import { readFileSync } from "node:fs";
import { InputError, messageOf } from "@pilecheck/core/errors";
import { decode } from "@pilecheck/core/text/decode";
import type * as z from "zod";

/** `complaint` words the failure, given its cause. */
export function readJsonFile<Data>(file: string, schema: z.ZodType<Data>, complaint: (cause: string) => string): Data {
  try {
    const { success, data, error } = schema.safeParse(JSON.parse(decode(readFileSync(file)) ?? ""));
    if (success) return data;
    throw new Error(`${error.issues[0]?.path.join(".")}: ${error.issues[0]?.message}`);
  } catch (error) {
    throw new InputError(complaint(messageOf(error)));
  }
}
