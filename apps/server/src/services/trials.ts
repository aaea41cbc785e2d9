import { messageOf } from "@pilecheck/core";
import { loadModelSettings } from "@pilecheck/core/config/load-config";
import { Gate } from "@pilecheck/core/model/gate";
import { trialPrompt } from "@pilecheck/prompts/trial";
import { userConfigPath } from "../data-folder.ts";
import { loadChannels } from "../delivery/channels.ts";
import type { Trial, TrialBody } from "../http/api.ts";
import { listProviders } from "../providers/roster.ts";
import { withKeys } from "../schedule/keys.ts";
import type { Context } from "./context.ts";
import { NotFoundError } from "./errors.ts";

const GREETING = {
  blocks: [{ lines: [{ text: "pilecheck: this is a test. Your digest will arrive here." }] }],
  hasRed: false,
};

async function tryProvider(env: NodeJS.ProcessEnv, name: string): Promise<Trial> {
  const providers = listProviders(await loadModelSettings(userConfigPath(env)), withKeys(env));
  const provider = providers.find((one) => one.name === name);
  if (!provider) throw new NotFoundError("provider", name);
  if (!provider.model || provider.fault) return { ok: false, detail: provider.fault ?? "" };
  const started = performance.now();
  const answer = await new Gate({ budget: 1, concurrency: 1 }).ask(trialPrompt(), [provider.model]);
  // A busy model is not asked again, since the budget is one call.
  if ("why" in answer) return { ok: false, detail: answer.why.replace(/^the budget .*/, `${name} is busy or down.`) };
  return { ok: true, detail: `It answered in ${((performance.now() - started) / 1000).toFixed(1)} s.` };
}

async function tryChannel(env: NodeJS.ProcessEnv, name: string): Promise<Trial> {
  const channel = (await loadChannels(env)).find((one) => one.name === name);
  if (!channel) throw new NotFoundError("channel", name);
  return channel.send(GREETING, new AbortController().signal).then(
    () => ({ ok: true, detail: "A test message was sent." }),
    (error: unknown) => ({ ok: false, detail: messageOf(error) }),
  );
}

/** One call or message, with no text of any project, to something that the user's configuration names. */
export function runTrial({ env }: Pick<Context, "env">, { of, name }: TrialBody): Promise<Trial> {
  return of === "provider" ? tryProvider(env, name) : tryChannel(env, name);
}
