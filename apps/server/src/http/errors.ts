import { RefusedError } from "@pilecheck/core/edits/plan";
import { InputError, messageOf } from "@pilecheck/core/errors";
import type { FastifyError, FastifyReply } from "fastify";
import { storageFault } from "../db/storage-faults.ts";
import { ConflictError, NotFoundError } from "../services/errors.ts";
import type { ApiError } from "./api.ts";

const STATUS_BY_CODE = {
  "bad-request": 400,
  unauthorized: 401,
  "forbidden-host": 403,
  "forbidden-origin": 403,
  "not-found": 404,
  conflict: 409,
  "too-large": 413,
  "unsupported-media-type": 415,
  internal: 500,
  "cannot-save": 507,
} as const;

export class HttpError extends Error {
  readonly code: keyof typeof STATUS_BY_CODE;

  constructor(code: keyof typeof STATUS_BY_CODE, message: string) {
    super(message);
    this.code = code;
  }
}

/** `onUnexpected` hears of our own faults, whose details a client is not told. */
export function sendError(reply: FastifyReply, error: unknown, onUnexpected: (error: unknown) => void): void {
  const known = toHttpError(error);
  if (!known) onUnexpected(error);
  const { code, message } =
    known ?? new HttpError("internal", "Something went wrong. The server's terminal says what.");
  if (code === "unauthorized") reply.header("www-authenticate", "Bearer");
  reply.code(STATUS_BY_CODE[code]).send({ error: { code, message } } satisfies ApiError);
}

function toHttpError(error: unknown): HttpError | undefined {
  if (error instanceof HttpError) return error;
  if (error instanceof NotFoundError) return new HttpError("not-found", error.message);
  if (error instanceof ConflictError || error instanceof RefusedError) return new HttpError("conflict", error.message);
  if (error instanceof InputError) return new HttpError("bad-request", error.message);
  const fault = storageFault(error);
  if (fault) return new HttpError("cannot-save", fault);
  if (!isClientFault(error)) return undefined;
  return new HttpError(error.statusCode === 413 ? "too-large" : "bad-request", messageOf(error));
}

/** Fastify's own refusals: a failed schema, broken JSON, a malformed URL. */
function isClientFault(error: unknown): error is FastifyError {
  return error instanceof Error && "statusCode" in error && Number(error.statusCode) < 500;
}
