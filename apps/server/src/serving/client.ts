import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@pilecheck/core/errors";
import type { ApiError, List, Run } from "../http/api.ts";
import { originOf } from "./address.ts";
import type { Server } from "./server.ts";

/** A start gives its folders to the server through the REST API, whether that server is its own or another start's. */
export interface Client {
  send<Reply>(method: "GET" | "POST" | "DELETE", path: string, body?: object): Promise<Reply>;
  listAll<Item>(path: string, filter?: Record<string, string>): Promise<Item[]>;
  waitForRun(id: string): Promise<Run>;
}

export function createClient(server: Pick<Server, "port" | "token">): Client {
  const headers = { authorization: `Bearer ${server.token}`, "content-type": "application/json" };

  async function send<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    const request = { method, headers, body: body ? JSON.stringify(body) : null };
    const response = await fetch(`${originOf(server)}/api${path}`, request).catch(() => {
      throw new InputError(`The server at ${originOf(server)} stopped answering. Start pilecheck again.`);
    });
    if (response.status === 401) {
      throw new InputError(
        `The server at ${originOf(server)} has another token. Use the same PILECHECK_TOKEN as it does, or stop it.`,
      );
    }
    const reply = response.status === 204 ? undefined : await response.json();
    if (!response.ok) throw new InputError((reply as ApiError).error.message);
    return reply as Reply;
  }

  async function listAll<Item>(path: string, filter: Record<string, string> = {}): Promise<Item[]> {
    const all: Item[] = [];
    for (;;) {
      const query = new URLSearchParams({ ...filter, limit: "1000", offset: String(all.length) });
      const { items, total } = await send<List<Item>>("GET", `${path}?${query}`);
      all.push(...items);
      if (items.length === 0 || all.length >= total) return all;
    }
  }

  async function waitForRun(id: string): Promise<Run> {
    for (;;) {
      const run = await send<Run>("GET", `/runs/${id}`);
      if (run.status !== "running") return run;
      await sleep(50);
    }
  }

  return { send, listAll, waitForRun };
}
