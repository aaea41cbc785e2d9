import type { InjectOptions, LightMyRequestResponse } from "fastify";
import { onTestFinished } from "vitest";
import { buildApp } from "../../src/http/app.ts";
import { createWorld, type World } from "./world.ts";

export const PAGE_HTML = "<!doctype html><title>pilecheck</title>";

export interface TestApp extends World {
  /** As the page would send it, but for `headers`; an undefined header is left out. */
  send(
    line: string,
    body?: InjectOptions["payload"],
    headers?: Record<string, string | undefined>,
  ): Promise<LightMyRequestResponse>;
  faults: unknown[];
}

export async function createApp(): Promise<TestApp> {
  const world = createWorld();
  const faults: unknown[] = [];
  const pageFolder = world.folder("web", { "index.html": PAGE_HTML, "assets/page.js": "export {};" });
  const app = await buildApp(world.context, {
    token: "secret",
    instance: "one",
    pageFolder,
    onError: (error) => faults.push(error),
  });
  onTestFinished(() => app.close());
  const send: TestApp["send"] = (line, payload, changes) => {
    const [method, url] = line.split(" ");
    const all = {
      host: "127.0.0.1:4747",
      authorization: "Bearer secret",
      "content-type": "application/json",
      ...changes,
    };
    const headers = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
    return app.inject({ method, url, headers, payload } as InjectOptions);
  };
  return { ...world, send, faults };
}
