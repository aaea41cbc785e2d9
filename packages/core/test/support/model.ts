import { auditMap } from "./pile.ts";

/** Fits every role's schema, and says nothing. */
const NOTHING = { claims: [], findings: [], refuted: [], rulings: [] };

/** A model whose `answer` gets each request and returns the parts of a reply, or its text. It keeps what it was sent. */
export function scripted(answer = (_request): unknown => ({}), more = {}) {
  const sent = [];
  const name = more.name ?? "scripted";
  async function ask(request) {
    sent.push(request);
    const reply = await answer(request);
    return { text: typeof reply === "string" ? reply : JSON.stringify({ ...NOTHING, ...reply }) };
  }
  return { name, identity: name, family: name, timeoutMs: 30_000, ask, sent, ...more };
}

function setupWith(model, { roles = {}, ...more } = {}) {
  return {
    roles: { extractor: [model], detector: [model], judge: [model], ...roles },
    panel: [],
    budget: 20,
    concurrency: 3,
    ...more,
  };
}

export async function deepReport(files, model, more?) {
  return (await auditMap(files, { model: setupWith(model, more) })).report;
}

export function ruling(verdict, quote, more = {}) {
  return { case: 1, verdict, quote, confident: true, reason: `It is ${verdict}.`, ...more };
}

/** Notes that share no word, so that each is a bundle's worth by itself at about `kilobytes`. */
export function longNote(name, kilobytes) {
  const section = (at) => `## ${name} ${at}\n\n${`${name}word${at} `.repeat(Math.floor(1000 / (name.length + 7)))}\n`;
  return Array.from({ length: kilobytes }, (_, at) => section(at + 10)).join("\n");
}
