import type { Mention } from "../../claims/code/statements.ts";
import { speaksOfWhatExists } from "../../claims/existence.ts";
import { codeOf, messageOf } from "../../errors.ts";
import type { Statement } from "../../parse/statement.ts";
import { absolutePathOf, pathFrom } from "../../pile/machine.ts";
import { shift, spanOf } from "../../text/span.ts";
import type { Instruments, Probe } from "../instruments.ts";
import type { Gathering } from "../source.ts";
import { escapeRegExp } from "../words/spelling.ts";

interface Answer {
  /** Undefined when the probe could not tell. */
  holds: boolean | undefined;
  /** What happened, to follow the probe's target in a sentence. */
  account: string;
}

export interface ProbeResult extends Answer {
  probe: Probe;
  /** With no credentials or query. */
  target: string;
  mentions: Mention[];
}

function mentionsOf({ claim }: Probe, statements: readonly Statement[]): Mention[] {
  const words = new RegExp(`(?<!\\w)${escapeRegExp(claim).replace(/\s+/g, "\\s+")}(?!\\w)`, "i");
  return statements.flatMap((statement) => {
    const match = words.exec(statement.text);
    const span = match && shift(spanOf(match), statement.start);
    return span && speaksOfWhatExists(statement, span) ? [{ statement, span }] : [];
  });
}

/** Only a refusal is an answer. Silence or a failed look-up may be this machine's fault. */
function failure(error: unknown): Answer {
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  if (codeOf(cause) === "ECONNREFUSED") return { holds: false, account: "refuses connections" };
  return {
    holds: undefined,
    account: `could not be reached (${codeOf(cause) ?? (cause instanceof Error ? cause.name : messageOf(cause))})`,
  };
}

async function overNetwork({ http, tcp = "" }: Probe, instruments: Instruments): Promise<Answer> {
  if (http) {
    const status = await instruments.status(http);
    return { holds: status >= 500 ? undefined : status !== 404 && status !== 410, account: `answers with ${status}` };
  }
  const colon = tcp.lastIndexOf(":");
  await instruments.connect(tcp.slice(0, colon).replace(/^\[|\]$/g, ""), Number(tcp.slice(colon + 1)));
  return { holds: true, account: "accepts connections" };
}

function existence(holds: boolean): Answer {
  return { holds, account: holds ? "exists" : "does not exist" };
}

async function answerTo(probe: Probe, { machine, instruments, project, index }: Gathering): Promise<Answer> {
  const file = probe.file && absolutePathOf(probe.file, { project, home: machine?.home });
  const inside = file && pathFrom(project, file);
  if (!machine) return { holds: undefined, account: "was not asked, since only the project's own files are audited" };
  if (inside && index.isListed(inside)) return existence(index.has(inside));
  if (!instruments) return { holds: undefined, account: "is out of reach" };
  return file ? existence(await instruments.exists(file)) : overNetwork(probe, instruments);
}

/** Runs each of the user's probes whose claim the pile makes. The pile never supplies an address. */
export async function probeResults(gathering: Gathering): Promise<ProbeResult[]> {
  const { facts, skip } = gathering;
  const each = facts.config.probes.map(async (probe): Promise<ProbeResult[]> => {
    const mentions = mentionsOf(probe, facts.statements);
    if (mentions.length === 0) return [];
    const target = probe.http?.replace(/(?<=\/\/)[^/]*@|[?#].*/g, "") ?? probe.tcp ?? probe.file ?? "";
    const answer = await answerTo(probe, gathering).catch(failure);
    if (answer.holds === undefined) skip(`the probe of "${probe.claim}"`, `${target} ${answer.account}`);
    return [{ probe, target, mentions, ...answer }];
  });
  return (await Promise.all(each)).flat();
}
