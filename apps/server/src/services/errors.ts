import { InputError } from "@pilecheck/core/errors";

export class NotFoundError extends InputError {
  override name = "NotFoundError";

  constructor(what: string, id: string) {
    super(`There is no ${what} with the id ${JSON.stringify(id)}.`);
  }
}

/** The request is well formed, but does not fit the state that things are in. */
export class ConflictError extends InputError {
  override name = "ConflictError";
}
