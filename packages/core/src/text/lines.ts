import { countWhile } from "../collections.ts";
import type { Position } from "../report/types.ts";
import type { Span } from "./span.ts";

/** Turns offsets into line numbers, which count from 1, and back. */
export class Lines {
  readonly #starts: number[] = [0];
  readonly #length: number;

  constructor(text: string) {
    this.#length = text.length;
    for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) this.#starts.push(at + 1);
  }

  get count(): number {
    return this.#starts.length;
  }

  /** The line without its line end. */
  span(line: number): Span {
    return { start: this.#starts[line - 1] ?? this.#length, end: (this.#starts[line] ?? this.#length + 1) - 1 };
  }

  between(first: number, last: number): Span {
    return { start: this.span(first).start, end: this.span(last).end };
  }

  lineAt(offset: number): number {
    return Math.max(
      countWhile(this.#starts, (start) => start <= offset),
      1,
    );
  }

  position({ start, end }: Span): Position {
    const line = this.lineAt(start);
    const endLine = this.lineAt(end);
    return { line, column: start - this.span(line).start + 1, endLine, endColumn: end - this.span(endLine).start + 1 };
  }
}
