import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export function write(root: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
}

/** A new folder with these files. It goes when the test file's sandbox does. */
export function folderOf(files: Record<string, string> = {}): string {
  const root = mkdtempSync(join(tmpdir(), "folder-"));
  write(root, files);
  return root;
}
