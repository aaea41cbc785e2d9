import type { FileIndex } from "../tree/file-index.ts";
import type { Gathering } from "./source.ts";

export async function fileIndex({ index }: Gathering): Promise<FileIndex> {
  return index;
}
