import { createHash, timingSafeEqual } from "node:crypto";
import type { FastifyReply, FastifyRequest } from "fastify";
import { commandHint } from "../cli/hints.ts";
import { HttpError } from "./errors.ts";

/** Any port, so that an SSH tunnel works. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?$/i;
const JSON_TYPE = /^application\/json\s*(;|$)/i;
const READING_METHODS = new Set(["GET", "HEAD"]);

export const SECURITY_HEADERS = {
  "content-security-policy":
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
};

/** For every request. The Host stops DNS rebinding, and the Origin stops other sites, those on other local ports too. */
export async function refuseStrangers({ headers }: FastifyRequest, reply: FastifyReply): Promise<void> {
  reply.headers(SECURITY_HEADERS);
  const { host = "", origin } = headers;
  if (!LOOPBACK_HOST.test(host)) {
    throw new HttpError("forbidden-host", "This server answers only as 127.0.0.1 or localhost.");
  }
  if (origin !== undefined && origin.toLowerCase() !== `http://${host.toLowerCase()}`) {
    throw new HttpError("forbidden-origin", "This server answers only its own page.");
  }
}

export function requireToken(token: string): (request: FastifyRequest) => Promise<void> {
  const expected = digest(token);
  return async ({ headers }) => {
    const given = /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1];
    if (given !== undefined && timingSafeEqual(digest(given), expected)) return;
    throw new HttpError(
      "unauthorized",
      `Send "Authorization: Bearer TOKEN". To see the token, run: ${commandHint("token")}`,
    );
  };
}

/** A form on another site can send a POST, but not one of this type. */
export async function requireJsonToWrite({ method, headers }: FastifyRequest): Promise<void> {
  if (READING_METHODS.has(method) || JSON_TYPE.test(headers["content-type"] ?? "")) return;
  throw new HttpError("unsupported-media-type", 'Send "Content-Type: application/json", even with no body.');
}

/** Digests have one length, so comparing them tells nothing of the token's. */
function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
