import { NOTE_KINDS } from "./kinds.mjs";

const THINGS =
  "booking cabin fare refund voucher manifest berth timetable crew vehicle pet meal invoice loyalty weather tide cargo boarding passport survey newsletter parking fuel lifeboat locker".split(
    " ",
  );
const ROLES = "service worker gateway importer scheduler store reporter".split(" ");
const INDEXED = 150;

const INSTRUCTIONS = `# Ferry

- Use pnpm.
- Never push to main.
- The API listens on port 8080.
- Use Vitest for unit tests, and Playwright for browser tests.
- The database is Postgres 16.
- Line length is 100 characters.
`;

/** Ten faults, by the name of the note that holds each. */
export const FAULTS = {
  "fault-package-manager": "Use yarn.",
  "fault-push": "Always push to main.",
  "fault-port": "The API listens on port 3000.",
  "fault-version": "The database is Postgres 14.",
  "fault-path": "To add a route, edit `src/booking-service/routes.ts`.",
  "fault-script": "Deploy with `pnpm run deploy:prod`.",
  "fault-stance": "We decided against gRPC for the harbour-link.",
  "fault-value": "label-printer is at 2.4.",
  "fault-open": "## In flight\n\n- gangway sensor calibration",
  "2026-05-28": "- Fixed the double charge.",
};

/** The true sides of those faults that oppose a note. */
const COUNTERPARTS = {
  "harbour-link": "The harbour-link prefers gRPC.",
  "label-printer": "label-printer is at 3.0.",
  "2026-05-27": "- Shipped the gangway sensor calibration (#88).",
};

/** The day on which the project is to be audited. */
export const TODAY = "2026-06-01";

/** @type {(n: number) => import("./kinds.mjs").Part} */
function partNumber(n) {
  const thing = THINGS[n % THINGS.length] ?? "";
  const round = Math.floor(n / THINGS.length);
  const role = ROLES[(n + round) % ROLES.length] ?? "";
  const name = `${thing}-${role}`;
  let state = n + 1;
  /** @param {string[]} options */
  const pick = (...options) => {
    state = (state * 48_271) % 2_147_483_647;
    return options[(state >> 4) % options.length] ?? "";
  };
  return {
    ...{ n, name, pick },
    thing: round === 0 ? thing : `${thing} ${role} job`,
    dir: `src/${name}`,
    call: `${thing}${role.charAt(0).toUpperCase()}${role.slice(1)}`,
    day: `2026-0${1 + (n % 4)}-${10 + (n % 18)}`,
  };
}

/**
 * An invented project with this many auto-memory notes (up to 2,100), true but for the ten faults.
 * @param {number} count
 */
export function inventProject(count) {
  const scripts = { test: "vitest run", lint: "biome check", replay: "node replay.js" };
  /** @type {Record<string, string>} */
  const files = { "CLAUDE.md": INSTRUCTIONS, "package.json": JSON.stringify({ name: "ferry", scripts }, null, 2) };
  const notes = Object.entries({ ...FAULTS, ...COUNTERPARTS }).map(([name, body]) => [name, "project", body]);
  for (let n = 0; notes.length < count; n += 1) {
    const part = partNumber(n);
    files[`${part.dir}/index.ts`] = `export function ${part.call}() {\n  return null;\n}\n`;
    files[`${part.dir}/index.test.ts`] = `import { ${part.call} } from "./index.ts";\n`;
    notes.push(...Object.entries(NOTE_KINDS).map(([kind, write]) => [`${part.name}-${kind}`, ...write(part)]));
  }
  const memory = Object.fromEntries(
    notes
      .slice(0, count)
      .map(([name, type, body]) => [`${name}.md`, `---\nname: ${name}\ntype: ${type}\n---\n\n${body}\n`]),
  );
  const index = Object.keys(memory)
    .slice(0, INDEXED)
    .map((file) => `- [${file.slice(0, -3).replaceAll("-", " ")}](${file})`);
  return { files, memory: { ...memory, "MEMORY.md": `${index.join("\n")}\n` } };
}
