import type { AddressInfo } from "node:net";
import { codeOf, InputError } from "@pilecheck/core/errors";
import type { FastifyInstance } from "fastify";
import { HOST } from "./address.ts";

/** A port that was asked for is that port or none. A default gives way to the next free one. */
export type PortWish = { exactly: number } | { from: number };

const PORTS_TO_TRY = 100;

export async function listen(app: FastifyInstance, wish: PortWish): Promise<number> {
  const [first, last] = "exactly" in wish ? [wish.exactly, wish.exactly] : [wish.from, wish.from + PORTS_TO_TRY - 1];
  for (let port = first; port <= last; port++) {
    try {
      await app.listen({ host: HOST, port });
      return (app.server.address() as AddressInfo).port;
    } catch (error) {
      if (codeOf(error) === "EACCES")
        throw new InputError(`You may not listen on port ${port}. Give --port a number above 1023.`);
      if (codeOf(error) !== "EADDRINUSE") throw error;
    }
  }
  const taken = first === last ? `Port ${first} is` : `Ports ${first} to ${last} are`;
  throw new InputError(`${taken} in use. Choose another with --port, or take any free one with --port 0.`);
}
