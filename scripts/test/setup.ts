// Runs before each test file, so that even a bare `vitest run` never sees its owner's home folder or keys.
import { afterAll } from "vitest";
import { createSandbox } from "../lib/sandbox.mjs";

const sandbox = createSandbox();
for (const name of Object.keys(process.env)) delete process.env[name];
Object.assign(process.env, sandbox.env);
afterAll(sandbox.remove);
