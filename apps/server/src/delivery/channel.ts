export const CHANNEL_NAMES = ["telegram", "webhook", "ntfy"] as const;
export type ChannelName = (typeof CHANNEL_NAMES)[number];

/** Plain text, already redacted. Each channel escapes it in its own way. */
export interface Line {
  text: string;
  strong?: true;
  /** Follows the text, and is shown as it is. */
  code?: string;
}

/** Lines that stay together. */
export interface Block {
  lines: Line[];
  finding?: { id: string; number: number };
}

export interface Message {
  blocks: Block[];
  hasRed: boolean;
}

export interface Channel {
  name: ChannelName;
  /** Why it cannot send, as it is set up. */
  fault: string | undefined;
  send(message: Message, signal: AbortSignal): Promise<void>;
}

/** Its message never holds an address, since addresses hold tokens. */
export class DeliveryError extends Error {
  override name = "DeliveryError";
  readonly status: number | undefined;
  readonly retryAfterMs: number | undefined;

  constructor(message: string, status?: number, retryAfterMs?: number) {
    super(message);
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }
}

export function plainLine({ text, code = "" }: Line): string {
  return text + code;
}

export function renderBlocks(blocks: Block[], renderLine: (line: Line) => string = plainLine): string {
  return blocks.map(({ lines }) => lines.map(renderLine).join("\n")).join("\n\n");
}

export function escapeMarkup(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
