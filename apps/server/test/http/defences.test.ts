import { expect, test } from "vitest";
import { createApp } from "../support/app.ts";

const EVERYWHERE = ["GET /", "GET /assets/page.js", "GET /api/health", "GET /api/projects", "GET /api/nothing"];

test.each([
  [{ host: "example.test" }, "forbidden-host"],
  [{ host: "localhost.example.test:4747" }, "forbidden-host"],
  [{ host: "127.0.0.1.example.test" }, "forbidden-host"],
  [{ origin: "https://example.test" }, "forbidden-origin"],
  [{ origin: "http://127.0.0.1:3000" }, "forbidden-origin"],
  [{ origin: "null" }, "forbidden-origin"],
])("%j is refused everywhere, even with the token", async (headers, code) => {
  const { send } = await createApp();
  for (const line of EVERYWHERE) {
    const response = await send(line, undefined, headers);
    expect([response.statusCode, response.json().error.code], line).toEqual([403, code]);
  }
});

test("a loopback Host may have any port, as through a tunnel", async () => {
  const { send } = await createApp();
  const response = await send("GET /api/projects", undefined, {
    host: "localhost:9000",
    origin: "http://localhost:9000",
  });
  expect(response.statusCode).toBe(200);
});

test("every route in the OpenAPI document but health and the document itself needs the token", async () => {
  const { send } = await createApp();
  const { paths } = (await send("GET /api/openapi.json")).json<{ paths: Record<string, object> }>();
  const lines = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const unguarded = [];
  for (const line of lines) {
    if ((await send(line, undefined, { authorization: undefined })).statusCode !== 401) unguarded.push(line);
  }
  expect(lines).toContain("POST /api/findings/{id}/decisions");
  expect(unguarded).toEqual(["GET /api/health", "GET /api/openapi.json"]);
});

test.each([
  ["GET /api/projects", "Bearer wrong"],
  ["GET /api/projects", "Bearer secret2"],
  ["GET /api/projects", "secret"],
  ["GET /api/projects?token=secret", undefined],
  ["GET /%61pi/projects", undefined],
])("%s with the authorization %s is refused", async (line, authorization) => {
  const response = await (await createApp()).send(line, undefined, { authorization });
  expect([response.statusCode, response.json().error.code]).toEqual([401, "unauthorized"]);
});

test.each(["text/plain", "application/x-www-form-urlencoded", undefined])(
  "a write of the type %s is refused",
  async (type) => {
    const { send, folder } = await createApp();
    const response = await send("POST /api/projects", JSON.stringify({ path: folder("shop") }), {
      "content-type": type,
    });
    expect(response.statusCode).toBe(415);
    expect((await send("GET /api/projects")).json().total).toBe(0);
  },
);

test("every answer forbids framing, sniffing and foreign content, and none allows another origin", async () => {
  const { send } = await createApp();
  for (const line of [...EVERYWHERE, "GET /%zz", "OPTIONS /api/projects"]) {
    const { headers } = await send(line);
    expect(headers["content-security-policy"], line).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
    expect(headers).toMatchObject({ "referrer-policy": "no-referrer", "x-content-type-options": "nosniff" });
    expect(headers).not.toHaveProperty("access-control-allow-origin");
  }
});

test.each(["/../private/key", "/assets/%2e%2e/%2e%2e/private/key", "/..%2fprivate%2fkey"])(
  "%s reaches no file beside the page",
  async (url) => {
    const { send, folder, faults } = await createApp();
    folder("private", { key: "not for the page" });
    expect((await send(`GET ${url}`)).body).not.toContain("not for the page");
    expect(faults).toEqual([]);
  },
);
