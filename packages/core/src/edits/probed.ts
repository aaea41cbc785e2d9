import type { Audit } from "../audit/audit.ts";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** The ways in which a pile may write what a probe reached. A bare port means one on this machine. */
function spellingsOf(target: string): string[] {
  const url = target.includes("://") ? target : `tcp://${target}`;
  if (!URL.canParse(url)) return [];
  const { protocol, hostname, port, pathname } = new URL(url);
  const isLocal = LOOPBACK.includes(hostname);
  const places = (isLocal ? LOOPBACK : [hostname]).flatMap((host) => {
    const place = port ? `${host}:${port}` : host;
    return [host, place, `${protocol}//${place}`, `${protocol}//${place}${pathname}`];
  });
  return isLocal && port ? [...places, port] : places;
}

/** The addresses that one of the user's own probes reached in this audit. */
export function probedAddresses({ facts, confirmed }: Audit): Set<string> {
  const targets = facts.config.probes.flatMap(
    ({ http, tcp }) => http?.replace(/(?<=\/\/)[^/]*@|[?#].*/g, "") ?? tcp ?? [],
  );
  const passed = targets.filter((target) => confirmed.some(({ evidence }) => evidence.startsWith(`${target} `)));
  return new Set(passed.flatMap(spellingsOf));
}
