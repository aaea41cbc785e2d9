import fc from "fast-check";
import { expect, test } from "vitest";
import { redact } from "../../src/text/secrets.ts";
import { deepReport, scripted } from "../support/model.ts";
import { auditMap } from "../support/pile.ts";

const dashes = "-".repeat(5);

/** Each wraps 40 made-up letters and digits, and the first 12 of those are looked for. */
const SHAPES: ((body: string) => string)[] = [
  ...["sk-ant-api03-", "sk-proj-", "xai-", "ghp_", "github_pat_", "xoxb-", "AIza", "ya29.", "sk_live_", "npm_"].map(
    (prefix) => (body) => prefix + body,
  ),
  (body) => `AKIA${body.slice(0, 16).toUpperCase()}`,
  (body) => `aws_secret_access_key = ${body}`,
  (body) => `1234567890:${body.slice(0, 35)}`,
  (body) => `https://hooks.slack.com/services/T0/B0/${body}`,
  (body) => `eyJhbGciOiJIUzI1.${body}.${body}`,
  (body) => `Authorization: Bearer ${body}`,
  (body) => `${dashes}BEGIN RSA PRIVATE KEY${dashes}\n${`${body}\n`.repeat(70)}${dashes}END RSA PRIVATE KEY${dashes}`,
  (body) => `postgres://app:${body}@db/shop`,
  (body) => `postgres://app:a/${body}@db/shop`,
  (body) => `DB_PASSWORD=${body}`,
  (body) => `password=abcd&${body}`,
  (body) => `SECRET_KEY_BASE=${body}`,
  (body) => `db_pass="two ${body}"`,
  (body) => `${body}@example.test`,
];

const SETTINGS: ((secret: string) => string)[] = [
  (secret) => `Never push to ${secret} from here.`,
  (secret) => `## Access ${secret}\n\nUse tabs.`,
  (secret) => `- Use \`${secret}\` for \`src/mail-sender.ts\`.`,
  (secret) => `\`\`\`sh\n${secret}\n\`\`\``,
  (secret) => `| a | b |\n|---|---|\n| key | ${secret} |`,
  (secret) => `It is _${secret}_`,
  (secret) => `<!-- pilecheck-ignore dead-path: ${secret} -->`,
];

const body = fc.stringMatching(/^[a-zA-Z0-9]{37}$/).map((rest) => `Zq7${rest}`);
const planted = fc.record({ body, shape: fc.constantFrom(...SHAPES), setting: fc.constantFrom(...SETTINGS) });

test("no planted secret reaches any role's model, from the pile, the code, another project or the guidance", async () => {
  const property = fc.asyncProperty(fc.array(planted, { minLength: 1, maxLength: 3 }), async (plants) => {
    const secrets = plants.map(({ body, shape, setting }) => setting(shape(body))).join("\n\n");
    const files = {
      "CLAUDE.md": `${secrets}\n\nNever push to main.\n\n## Mail\n\nsrc/mail-sender.ts retries each mail twice.\n`,
      "MEMORY.md": `${secrets.replaceAll("Never", "Always")}\n\nAlways push to main.\n`,
      "src/mail-sender.ts": `// The mail sender retries each mail twice.\n${secrets}\n`,
    };
    const otherProjects = (await auditMap(files)).facts.files.map((file) => ({
      ...file,
      path: `/w/other/${file.path}`,
    }));
    const [model, member] = [scripted(), scripted(undefined, { name: "member" })];
    await deepReport(files, model, { panel: [member], otherProjects, guidance: secrets });

    const sent = [...model.sent, ...member.sent];
    const text = sent.map((request) => request.text.toLowerCase()).join("\n");
    expect(new Set(sent.map(({ role }) => role))).toEqual(new Set(["extractor", "detector", "judge"]));
    for (const file of ["file src/mail-sender.ts", "file /w/other/"]) expect(text).toContain(file);
    for (const { body } of plants) expect(text).not.toContain(body.slice(0, 12).toLowerCase());
  });
  await fc.assert(property, { seed: 7, numRuns: 50 });
});

test.each(SHAPES.map((shape) => shape("Zq7".padEnd(40, "a1B"))))(
  "redaction keeps the lines, and a second one changes nothing: %#",
  (secret) => {
    const text = `Before.\n${secret}\nAfter.`;
    const lines = redact(text).split("\n");
    expect([lines.length, lines.at(-1)]).toEqual([text.split("\n").length, "After."]);
    expect(redact(text)).not.toMatch(/Zq7/i);
    expect(redact(redact(text))).toBe(redact(text));
  },
);

test.each([
  "Install react@18.2.0 and @scope/kit@latest.",
  "TOKEN_TTL=3600, API_KEY=$KEY",
  "http://localhost:3000/@me",
  "Send a Bearer token.",
])("%s is left as it is", (text) => expect(redact(text)).toBe(text));

test("each shape of secret is redacted in each setting", () => {
  const property = fc.property(body, (made) => {
    for (const text of SHAPES.flatMap((shape) => SETTINGS.map((setting) => setting(shape(made)))))
      expect(redact(text).toLowerCase()).not.toContain(made.slice(0, 12).toLowerCase());
  });
  fc.assert(property, { seed: 7, numRuns: 10 });
});
