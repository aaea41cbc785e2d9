import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Health } from "../http/api.ts";

/** How a second start finds the server of its data folder. */
export interface Address {
  port: number;
  pid: number;
  instance: string;
}

export const HOST = "127.0.0.1";

export function originOf({ port }: Pick<Address, "port">): string {
  return `http://${HOST}:${port}`;
}

export function publishAddress(folder: string, address: Address): Promise<void> {
  return writeFile(addressFile(folder), JSON.stringify(address), { mode: 0o600 });
}

export function withdrawAddress(folder: string): Promise<void> {
  return rm(addressFile(folder), { force: true });
}

/** The address of the folder's server, if that very server answers: another program may have its port by now. */
export async function findLiveAddress(folder: string): Promise<Address | undefined> {
  try {
    const address: Address = JSON.parse(await readFile(addressFile(folder), "utf8"));
    const response = await fetch(`${originOf(address)}/api/health`, { signal: AbortSignal.timeout(3000) });
    const health = (await response.json()) as Health;
    return health.instance === address.instance ? address : undefined;
  } catch {
    return undefined;
  }
}

function addressFile(folder: string): string {
  return join(folder, "server.json");
}
