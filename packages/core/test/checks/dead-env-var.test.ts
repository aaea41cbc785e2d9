import { expect, test } from "vitest";
import { briefOf, findingsBy } from "../support/checks.ts";
import { sandbox } from "../support/disk.ts";

const MAIN = { "main.py": 'url = os.environ["KELP_URL"]' };
const listing = (name) => `## Environment\n- \`KELP_URL\`: the farm\n- \`${name}\`: more`;

test.each([
  ["KELP_TRACE", "", ["yellow: KELP_TRACE"]],
  ["KELP_TRACE", "# KELP_TRACE\nKELP_TRACE_LEVEL = 1", ["yellow: KELP_TRACE"]],
  ["SHOP_TRACE", "", ["yellow: SHOP_TRACE"]],
  ["KELP_TRACE", 'env_prefix = "KELP_"\ntrace: bool', []],
  ["KELP_TRACE", 'viper.SetEnvPrefix("KELP")\nget("trace")', []],
  ["KELP_TRACE", 'getenv(f"{farm}_TRACE")', []],
  ["KELP_TRACE", "kelp_trace: bool", []],
  ["KELP_*", "", []],
  ["CMAKE_BUILD_TYPE", "", []],
  ["OTTER_PORT", "", []],
])("%s beside %j gives %j", async (name, code, findings) => {
  expect(await findingsBy("dead-env-var", { ...MAIN, "more.py": code, "CLAUDE.md": listing(name) })).toEqual(findings);
});

test("git is the witness for a variable that was read once, unless another tool reads it", async () => {
  const { commit, audit } = sandbox();
  const pile = { "CLAUDE.md": "Run `TIDE_DEBUG=1 NODE_OPTIONS=-r make`." };
  commit({ ...pile, "a.js": "log(process.env.TIDE_DEBUG, process.env.NODE_OPTIONS);" });
  commit({ "a.js": "log();" });
  expect(briefOf("dead-env-var", await audit())).toEqual(["yellow: TIDE_DEBUG"]);
});
