import {
  closeSync,
  existsSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";

/** Beside the file, because a rename is atomic only within one file system. No agent loads a file of this name. */
export function temporaryOf(location: string): string {
  return join(dirname(location), `.${basename(location)}.pilecheck.tmp`);
}

/** Whenever the process dies, the file is whole: the old one or the new. It keeps its mode and its owner. */
export function replaceFile(location: string, bytes: Uint8Array, newMode = 0o666): void {
  const old = existsSync(location) ? statSync(location) : undefined;
  const temporary = temporaryOf(location);
  mkdirSync(dirname(location), { recursive: true });
  rmSync(temporary, { force: true });
  // "wx" follows no link that was put there meanwhile.
  const file = openSync(temporary, "wx", old ? 0o600 : newMode);
  try {
    try {
      writeFileSync(file, bytes);
      const own = fstatSync(file);
      if (old && (old.uid !== own.uid || old.gid !== own.gid)) fchownSync(file, old.uid, old.gid);
      if (old) fchmodSync(file, old.mode & 0o7777);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(temporary, location);
  } finally {
    rmSync(temporary, { force: true });
  }
}
