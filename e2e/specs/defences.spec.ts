import { DEAD_PATH, SHOP } from "../fixtures/piles.ts";
import { expect, test } from "../fixtures/test.ts";

test("a wrong Host, a foreign Origin and a missing token are refused", async ({ machine }) => {
  const server = await machine.serve([machine.project("shop", SHOP)]);
  const authorization = `Bearer ${server.token}`;
  const cases: [name: string, path: string, headers: Record<string, string>, status: number][] = [
    ["the page's own request", "/api/projects", { authorization, origin: server.origin }, 200],
    ["a tunnel's port", "/api/projects", { authorization, host: "localhost:9000" }, 200],
    ["a wrong Host", "/api/projects", { authorization, host: `example.invalid:${server.port}` }, 403],
    ["a wrong Host, for the page", "/", { host: "127.0.0.1.example.invalid" }, 403],
    ["a foreign Origin", "/api/projects", { authorization, origin: "https://example.invalid" }, 403],
    ["another local port's Origin", "/api/projects", { authorization, origin: "http://127.0.0.1:1" }, 403],
    ["an opaque Origin", "/api/projects", { authorization, origin: "null" }, 403],
    ["no token", "/api/findings", {}, 401],
    ["a wrong token", "/api/findings", { authorization: `${authorization}x` }, 401],
    ["a token in the query", `/api/findings?token=${server.token}`, {}, 401],
    ["no token, for the health check", "/api/health", {}, 200],
  ];

  for (const [name, path, headers, status] of cases) {
    const answer = await server.send("GET", path, headers);
    expect.soft(answer.status, name).toBe(status);
    expect.soft(answer.headers["access-control-allow-origin"], name).toBeUndefined();
    if (status === 200) continue;
    expect.soft(JSON.parse(answer.body), name).toEqual({
      error: { code: expect.any(String), message: expect.any(String) },
    });
  }
});

test("a refused decision changes nothing", async ({ machine }) => {
  const server = await machine.serve([machine.project("shop", SHOP)]);
  const { items } = await server.get<{ items: { id: string }[] }>("/api/findings");
  const finding = `/api/findings/${items[0]?.id}`;
  const json = { "content-type": "application/json" };
  const allowed = { ...json, authorization: `Bearer ${server.token}` };
  const reject = async (headers: Record<string, string>): Promise<number | undefined> =>
    (await server.send("POST", `${finding}/decisions`, headers, '{"action":"reject"}')).status;

  expect(await reject(json)).toBe(401);
  expect(await reject({ ...allowed, origin: "https://example.invalid" })).toBe(403);
  expect(await reject({ ...allowed, host: "example.invalid" })).toBe(403);
  expect(await reject({ ...allowed, "content-type": "text/plain" })).toBe(415);
  expect(await server.get(finding)).toMatchObject({ state: "open" });

  await reject(allowed);
  expect(await server.get(finding)).toMatchObject({ state: "rejected" });
});

test("the page is served under a policy that allows only its own files", async ({ machine }) => {
  const server = await machine.serve([machine.project("shop", SHOP)]);
  const { headers } = await server.send("GET", new URL(server.link).pathname, {});
  expect(headers["content-security-policy"]).toContain("default-src 'self'");
  expect(headers["content-security-policy"]).toContain("frame-ancestors 'none'");
  expect(headers).toMatchObject({ "referrer-policy": "no-referrer", "x-content-type-options": "nosniff" });
});

test("HTML in a quote shows as text, and hidden characters are spelled out", async ({ machine, dashboard, page }) => {
  const html = `<img src=x onerror="document.title='ran'"><b>bold</b> &amp;`;
  const project = machine.project("<i>shop", {
    "src/main.ts": "export {};\n",
    "CLAUDE.md": `# Shop\n\n- The entry point is \`${DEAD_PATH}\` ${html}\n- Read \u202ethis <script>document.title='ran'</script>\n`,
  });
  await dashboard.open(await machine.serve([project]), "Findings");
  await dashboard.select(DEAD_PATH);

  await expect(dashboard.receipts.first()).toContainText(html);
  await expect(dashboard.receipts.first()).toContainText("Read ‹U+202E›this <script>document.title='ran'</script>");
  await expect(page.getByRole("main").locator("img, b, script")).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Overview" })).toContainText("<i>shop");
  await expect(page).toHaveTitle("<i>shop · pilecheck");
});
