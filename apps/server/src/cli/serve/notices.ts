import { originOf } from "../../serving/address.ts";
import type { Server } from "../../serving/server.ts";
import { commandHint } from "../hints.ts";

export function demoNotice(): string {
  return `This is the demo, an invented project. To audit your own, run: ${commandHint("DIR")}`;
}

/** The token is in the fragment, which a browser sends to nobody. */
export function linkTo(server: Server, projectId: string | undefined): string {
  const view = projectId === undefined ? "/" : `/projects/${projectId}`;
  return `${originOf(server)}${view}#token=${encodeURIComponent(server.token)}`;
}

export function stopNotice({ stop, pid }: Server): string {
  if (stop) return "Press Ctrl+C to stop.";
  return `pilecheck was already serving this data folder, and goes on. To stop it, press Ctrl+C in its terminal or run: kill ${pid}`;
}
