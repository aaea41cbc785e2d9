import type { ApiError } from "@pilecheck/server/api";
import { recall } from "../storage.ts";

/** The server answered with an error. */
export class RequestError extends Error {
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

export function get<Answer>(path: string, query: Record<string, string | number | undefined> = {}): Promise<Answer> {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== "") search.set(name, String(value));
  }
  return send(search.size > 0 ? `${path}?${search}` : path, {});
}

export function post<Answer>(path: string, body: object = {}): Promise<Answer> {
  return send(path, { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });
}

async function send<Answer>(path: string, request: RequestInit): Promise<Answer> {
  const headers = new Headers(request.headers);
  const token = recall("token");
  if (token) headers.set("Authorization", `Bearer ${token}`);

  const response = await fetch(`/api${path}`, { ...request, headers }).catch(() => {
    throw new ServerStoppedError();
  });
  if (response.ok) return response.json();

  const refusal: Partial<ApiError> = await response.json().catch(() => ({}));
  throw new RequestError(response.status, refusal.error?.message ?? `The server answered ${response.status}.`);
}
