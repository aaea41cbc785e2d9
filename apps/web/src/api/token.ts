import { remember } from "../storage.ts";

/** Keeps the token of a printed link, and takes it out of the address, where it would be copied and shared. */
export function adoptLinkToken(): boolean {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token === null) return false;
  history.replaceState(history.state, "", location.pathname + location.search);
  // Anything else could not be sent as a header, and would look like a server that is down.
  if (!/^[ -~]+$/.test(token)) return false;
  remember("token", token);
  return true;
}
