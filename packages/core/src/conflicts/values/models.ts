import { spanOf } from "../../text/span.ts";
import { inOneFile, type Matter, type Position, positionAt, undivided, valuesDiffer } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { isGeneralFile } from "./subjects.ts";
import { isOwned } from "./usage.ts";

const TIER = "(?:[ -](?:pro|flash|sonnet|opus|haiku))?";

/** Each family's pattern has the generation in its group. Tiers of one generation are often used side by side. */
const FAMILIES: [family: string, pattern: string][] = [
  ["OpenAI image", "(dall[-·]?e[ -]?\\d|gpt-image-\\d)"],
  ["GPT", "gpt[ -]?(\\d(?:\\.\\d)?o?)"],
  ["Gemini", `gemini${TIER}[ -](\\d(?:\\.\\d)?)`],
  ["Claude", `claude${TIER}[ -](\\d(?:[.-]\\d(?!\\d))?)`],
  ["Llama", "llama[ -]?(\\d(?:\\.\\d)?)"],
];

const READERS = FAMILIES.map(([family, pattern]) => ({ family, pattern: new RegExp(`\\b${pattern}\\b`, "gi") }));

const CUE = /gpt|dall|gemini|claude|llama/i;
/** The model that wrote the file, or that it is written for, is not the project's. */
const THE_AGENT = /author|agent|generated|session|review|you are|embedding/i;

function modelsIn(passage: Passage): Position[] {
  const { text } = passage;
  // Each feature may have its own model, and a file about one names that.
  if (!CUE.test(text) || THE_AGENT.test(text) || !isGeneralFile(passage.statement.file)) return [];
  return READERS.flatMap(({ family, pattern }) =>
    [...text.matchAll(pattern)]
      .filter((match) => isOwned(passage, spanOf(match)))
      .map((match) => {
        const object = (match[1] ?? "").toLowerCase().replace(/\.0$|\W/g, "");
        return positionAt(passage, spanOf(match), {
          topic: `model ${family}`,
          object,
          says: `names the model ${match[0]}`,
        });
      }),
  );
}

/** Two generations of one AI model, in files that each know of only one. */
export const models: Matter = {
  exceptions: ["environment", "part"],
  read: (passages) => undivided(currentOf(passages).flatMap(modelsIn)),
  clash: (a, b) => valuesDiffer(a, b) && !inOneFile(a, b),
};
