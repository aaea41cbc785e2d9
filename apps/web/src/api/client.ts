import type { ApiError } from "@pilecheck/server/api";
import { recall } from "../storage.ts";

/** The most items that one request lists. */
export const MAX_LIMIT = 1000;

/** The server answered with an error. */
class RequestError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export class ServerStoppedError extends Error {
  constructor() {
    super("The server has stopped.");
  }
}

export function isTokenRefused(error: Error | null): boolean {
  return error instanceof RequestError && error.status === 401;
}

export type Search = Record<string, string | number | undefined>;

export function get<Answer>(path: string, query: Search = {}): Promise<Answer> {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== "") search.set(name, String(value));
  }
  return send(search.size > 0 ? `${path}?${search}` : path, {});
}

export function post<Answer>(path: string, body: object = {}): Promise<Answer> {
  return send(path, write("POST", body));
}

export async function remove(path: string, body: object = {}): Promise<void> {
  await request(path, write("DELETE", body));
}

function write(method: string, body: object): RequestInit {
  return { method, body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
}

async function send<Answer>(path: string, init: RequestInit): Promise<Answer> {
  return (await request(path, init)).json();
}

export async function request(path: string, init: RequestInit): Promise<Response> {
  const headers = new Headers(init.headers);
  const token = recall("token");
  if (token) headers.set("Authorization", `Bearer ${token}`);

  const response = await fetch(`/api${path}`, { ...init, headers }).catch(() => {
    throw new ServerStoppedError();
  });
  if (response.ok) return response;

  const refusal: Partial<ApiError> = await response.json().catch(() => ({}));
  throw new RequestError(response.status, refusal.error?.message ?? `The server answered ${response.status}.`);
}
