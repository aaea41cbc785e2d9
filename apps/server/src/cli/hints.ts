/** A command line that works as typed, however the user started us. */
export function commandHint(args: string): string {
  return `${process.env.PILECHECK_COMMAND || "pilecheck"} ${args}`.trim();
}

/** One word of a hint, quoted if a shell would split or expand it. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
