import { codeOf, messageOf } from "@pilecheck/core/errors";
import { type Answer, ModelError, type ModelRequest } from "@pilecheck/core/model/model";
import { jsonIn } from "@pilecheck/core/model/reply";
import * as z from "zod";
import { retryAfterMs } from "../retry-after.ts";
import { faultOf } from "./faults.ts";
import type { Service } from "./provider.ts";

/** The gate keeps the time, so the SDKs' own timers are set out of its way. */
export const SDK_OPTIONS = { maxRetries: 0, timeout: 2 * 3600_000, logLevel: "off" } as const;

const errorBody = z.object({
  error: z.union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)]),
});

/**
 * Gives an SDK a `fetch` that ends with the request and follows no redirect, and reads every vendor's errors in one
 * way. Some services quote the key in their errors, so it is taken out.
 */
export async function overHttp(
  { url, key }: Service,
  { signal }: ModelRequest,
  call: (guardedFetch: typeof fetch) => Promise<Answer>,
): Promise<Answer> {
  const withoutKey = (text: string): string => (key ? text.replaceAll(key, "[REDACTED:key]") : text);
  let failure: ModelError | undefined;
  const guardedFetch: typeof fetch = async (input, init) => {
    const response = await fetch(input, { ...init, signal, redirect: "manual" }).catch((error: unknown) => {
      const cause = error instanceof Error && error.cause ? error.cause : error;
      failure = new ModelError(
        "failed",
        withoutKey(`${new URL(url).host} cannot be reached (${codeOf(cause) ?? messageOf(cause)})`),
      );
      throw failure;
    });
    if (response.ok) return response;
    const body = withoutKey(await response.text());
    const why = `HTTP ${response.status}: ${errorBody.safeParse(jsonIn(body)).data?.error ?? (body || response.statusText)}`;
    failure = new ModelError(faultOf(response.status, body), why, { retryAfterMs: retryAfterMs(response.headers) });
    throw failure;
  };
  try {
    const answer = await call(guardedFetch);
    return { ...answer, text: withoutKey(answer.text) };
  } catch (error) {
    if (failure || error instanceof ModelError) throw failure ?? error;
    throw new ModelError("failed", `its answer could not be read (${withoutKey(messageOf(error))})`);
  }
}
