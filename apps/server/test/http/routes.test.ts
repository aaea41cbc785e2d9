import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createApp, PAGE_HTML } from "../support/app.ts";
import { findingOf, snapshotOf } from "../support/snapshots.ts";

test("from a folder to a decided finding", async () => {
  const { send, folder, context } = await createApp();
  const { claimKeys: _keys, excerpts, userLevel: _level, ...reported } = findingOf("a");
  context.audit = async () => snapshotOf([findingOf("a")]);

  const added = await send("POST /api/projects", { path: folder("shop") });
  expect([added.statusCode, added.json()]).toMatchObject([201, { name: "shop", path: folder("shop"), demo: false }]);
  const project = `/api/projects/${added.json().id}`;
  const started = await send(`POST ${project}/runs`);
  expect([started.statusCode, started.json().status]).toEqual([202, "running"]);
  await context.queue.idle();
  expect((await send(`GET /api/runs/${started.json().id}`)).json()).toMatchObject({
    status: "ok",
    claims: 1,
    summary: { stale: 1 },
  });
  expect((await send(`GET ${project}/runs?limit=1`)).json().items).toMatchObject([{ id: started.json().id }]);

  const seen = { firstSeen: "2026-07-29T12:00:00.000Z", lastSeen: "2026-07-29T12:00:00.000Z" };
  const inbox = (await send(`GET ${project}/findings?state=open&severity=red,yellow`)).json();
  expect(inbox).toEqual({
    items: [
      {
        ...reported,
        ...seen,
        id: expect.any(String),
        projectIds: [expect.any(String)],
        state: "open",
        snoozedUntil: null,
        regressed: false,
      },
    ],
    total: 1,
  });
  const finding = `/api/findings/${inbox.items[0].id}`;
  const decided = await send(`POST ${finding}/decisions`, { action: "snooze", until: "2026-08-01" });
  expect(decided.json()).toMatchObject({ state: "snoozed", snoozedUntil: "2026-08-01T00:00:00.000Z", excerpts });
  expect((await send(`GET ${finding}`)).json()).toEqual(decided.json());
  expect((await send(`GET ${project}/trend`)).json()).toEqual({
    items: [{ week: "2026-W31", red: 1, yellow: 0, bytes: 300, origin: "run" }],
    total: 1,
  });
  expect((await send(`GET ${project}/clusters`)).json()).toEqual({ items: [], total: 0 });

  expect((await send(`DELETE ${project}`)).statusCode).toBe(204);
  expect((await send("GET /api/findings")).json().total).toBe(0);
  expect((await send(`GET ${finding}`)).statusCode).toBe(404);
});

test("a folder is one project under any spelling", async () => {
  const { send, folder, root } = await createApp();
  const { id } = (await send("POST /api/projects", { path: folder("home/shop") })).json();
  symlinkSync(folder("home/shop"), join(root, "link"));
  for (const path of ["~/shop", join(root, "link"), `${folder("home/shop")}/`]) {
    const again = await send("POST /api/projects", { path });
    expect([again.statusCode, again.json().id]).toEqual([200, id]);
  }
});

test.each([
  ["POST /api/projects", { path: "shop" }, 400, "relative path"],
  ["POST /api/projects", { path: "~/missing" }, 400, "missing"],
  ["POST /api/projects", { path: "~/a\0b" }, 400, "a"],
  ["POST /api/projects", { path: "~", command: "make" }, 400, "command"],
  ["POST /api/projects", "{broken", 400, "JSON"],
  ["POST /api/projects", undefined, 400, "body"],
  ["GET /api/findings?state=done", undefined, 400, "state"],
  ["GET /api/findings?limit=0", undefined, 400, "limit"],
  ["POST /api/findings/x/decisions", { action: "ignore" }, 400, "action"],
  ["POST /api/findings/x/decisions", { action: "snooze", until: "2026-02-30" }, 400, "until"],
  ["POST /api/findings/x/decisions", { action: "accept" }, 404, "no finding"],
  ["GET /api/projects/x/findings", undefined, 404, "no project"],
  ["POST /api/projects/x/runs", undefined, 404, "no project"],
  ["GET /api/runs/x", undefined, 404, "no run"],
  ["GET /api/nothing", undefined, 404, "no route"],
  ["GET /assets/old.js", undefined, 404, "no route"],
  ["GET /%zz", undefined, 400, "url"],
])("%s %j is answered with %i, naming: %s", async (line, body, status, cause) => {
  const response = await (await createApp()).send(line, body);
  const code = status === 400 ? "bad-request" : "not-found";
  expect([response.statusCode, response.json()]).toEqual([
    status,
    { error: { code, message: expect.stringContaining(cause) } },
  ]);
});

test("a fault of ours is reported to the terminal, and its details are not sent", async () => {
  const { send, context, faults } = await createApp();
  context.now = () => {
    throw new Error("private detail");
  };
  const response = await send("GET /api/findings");
  expect([response.statusCode, response.json().error.code]).toEqual([500, "internal"]);
  expect(response.body).not.toContain("private detail");
  expect(faults).toMatchObject([{ message: "private detail" }]);
});

test.each(["/", "/projects/1/findings?state=open"])("the page is served at %s with no token", async (url) => {
  const response = await (await createApp()).send(`GET ${url}`, undefined, { authorization: undefined });
  expect([response.statusCode, response.body]).toEqual([200, PAGE_HTML]);
});

test("a parameter that is left empty is not given", async () => {
  const { send, project } = await createApp();
  const shop = await project();
  await shop.audit([findingOf("a")]);
  const [{ id }] = (await send("GET /api/projects")).json().items;
  for (const [path, query] of [
    ["/api/findings", "state=&kind=&severity=&file=&q=&limit="],
    [`/api/projects/${id}/trend`, "weeks=26&origin="],
  ]) {
    expect((await send(`GET ${path}?${query}`)).json()).toEqual({ ...(await send(`GET ${path}`)).json(), total: 1 });
  }
  expect((await send("GET /api/findings?state=&kind=rumor")).json().total).toBe(0);
});
