import * as z from "zod";
import { saveCase } from "../../services/cases.ts";
import { listCheckFindings, listChecks, setLevel } from "../../services/checks.ts";
import { countGrades } from "../../services/grades.ts";
import { listLedger } from "../../services/ledger.ts";
import { requireProject } from "../../services/projects.ts";
import { idParams, listOf, pageQuery } from "../schemas/common.ts";
import { checkFinding, checkRow, grades, ledgerEntry, level } from "../schemas/trust.ts";
import { forPage, type Routes } from "./routes.ts";

const ofCheck = { hide: true, params: idParams.extend({ check: z.string() }) };

export const uiTrustRoutes: Routes = async (app, { context }) => {
  app.get("/ui/projects/:id/grades", { schema: { ...forPage, response: { 200: grades } } }, async ({ params }) =>
    countGrades(context, params.id),
  );

  app.get(
    "/ui/projects/:id/ledger",
    { schema: { ...forPage, response: { 200: z.array(ledgerEntry) } } },
    async ({ params }) => listLedger(context, requireProject(context, params.id).path),
  );

  app.get("/ui/projects/:id/checks", { schema: { ...forPage, response: { 200: z.array(checkRow) } } }, ({ params }) =>
    listChecks(context, params.id),
  );

  app.post(
    "/ui/projects/:id/checks/:check",
    { schema: { ...ofCheck, body: z.strictObject({ level }) } },
    async ({ params, body }) => {
      setLevel(context, params.id, params.check, body.level);
      return body;
    },
  );

  app.get(
    "/ui/projects/:id/checks/:check/findings",
    { schema: { ...ofCheck, querystring: pageQuery, response: { 200: listOf(checkFinding) } } },
    async ({ params, query }) => listCheckFindings(context, params.id, params.check, query),
  );

  app.post("/ui/findings/:id/case", { schema: forPage }, ({ params }) => saveCase(context, params.id));
};
