PRAGMA foreign_keys = OFF;
CREATE TABLE __drizzle_migrations (id serial primary key, hash text not null, created_at numeric);
CREATE TABLE `finding_events` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`finding_id` text NOT NULL,
	`at` text NOT NULL,
	`event` text NOT NULL,
	`until` text,
	`reason` text,
	`covered` text,
	`run_id` text,
	`branch` text,
	`branch_changed` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`finding_id`) REFERENCES `findings`(`id`) ON UPDATE no action ON DELETE no action
);
CREATE INDEX `finding_events_by_finding` ON `finding_events` (`finding_id`);
CREATE TABLE `finding_texts` (
	`finding_id` text PRIMARY KEY NOT NULL,
	`search` text NOT NULL,
	`message` text NOT NULL,
	`action` text NOT NULL,
	`receipts` text NOT NULL,
	`claim_keys` text NOT NULL,
	`spellings` text NOT NULL,
	`excerpts` text NOT NULL, `by_model` text DEFAULT '{}' NOT NULL,
	FOREIGN KEY (`finding_id`) REFERENCES `findings`(`id`) ON UPDATE no action ON DELETE no action
);
CREATE TABLE `findings` (
	`id` text PRIMARY KEY NOT NULL,
	`owner` text NOT NULL,
	`fingerprint` text NOT NULL,
	`kind` text NOT NULL,
	`check_id` text NOT NULL,
	`severity` text NOT NULL,
	`via` text NOT NULL,
	`shadow` integer NOT NULL,
	`files` text NOT NULL,
	`sort_key` text NOT NULL,
	`digest` text NOT NULL,
	`first_seen` text NOT NULL,
	`last_seen` text NOT NULL,
	`seen_on` text,
	`state` text NOT NULL,
	`snoozed_until` text,
	`regressed` integer NOT NULL,
	`rejected` integer NOT NULL
);
CREATE UNIQUE INDEX `findings_by_fingerprint` ON `findings` (`owner`,`fingerprint`);
CREATE INDEX `findings_in_order` ON `findings` (`sort_key`,`id`);
CREATE TABLE `project_findings` (
	`project_id` text NOT NULL,
	`finding_id` text NOT NULL,
	PRIMARY KEY(`project_id`, `finding_id`),
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`finding_id`) REFERENCES `findings`(`id`) ON UPDATE no action ON DELETE no action
);
CREATE INDEX `project_findings_by_finding` ON `project_findings` (`finding_id`,`project_id`);
CREATE TABLE `projects` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`path` text NOT NULL,
	`demo` integer NOT NULL,
	`added_at` text NOT NULL
);
CREATE UNIQUE INDEX `projects_path_unique` ON `projects` (`path`);
CREATE TABLE `runs` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`project_id` text NOT NULL,
	`status` text NOT NULL,
	`started_at` text NOT NULL,
	`finished_at` text,
	`error` text,
	`branch` text,
	`commit` text,
	`engine_version` text,
	`checks_run` text DEFAULT '[]' NOT NULL,
	`summary` text,
	`claims` integer,
	`skipped` text DEFAULT '[]' NOT NULL,
	`files` text DEFAULT '[]' NOT NULL,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
CREATE UNIQUE INDEX `runs_id_unique` ON `runs` (`id`);
CREATE INDEX `runs_by_project` ON `runs` (`project_id`,`sequence`);
CREATE TRIGGER `finding_events_no_update` BEFORE UPDATE ON `finding_events`
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER `finding_events_no_delete` BEFORE DELETE ON `finding_events`
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TABLE `edit_events` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`edit_id` text NOT NULL,
	`at` text NOT NULL,
	`event` text NOT NULL,
	`rule` text,
	`why` text,
	FOREIGN KEY (`edit_id`) REFERENCES `edits`(`id`) ON UPDATE no action ON DELETE no action
);
CREATE INDEX `edit_events_by_edit` ON `edit_events` (`edit_id`);
CREATE TABLE `edits` (
	`id` text PRIMARY KEY NOT NULL,
	`project` text NOT NULL,
	`source` text NOT NULL,
	`summary` text NOT NULL,
	`reasons` text NOT NULL,
	`fingerprints` text NOT NULL,
	`files` text NOT NULL,
	`diff` text NOT NULL
);
CREATE INDEX `edits_by_project` ON `edits` (`project`);
CREATE TABLE `tidy_advice` (
	`project` text PRIMARY KEY NOT NULL,
	`at` text NOT NULL,
	`advice` text NOT NULL
);
CREATE TRIGGER `edits_no_update` BEFORE UPDATE ON `edits`
BEGIN SELECT RAISE(ABORT, 'edits are append-only'); END;
CREATE TRIGGER `edits_no_delete` BEFORE DELETE ON `edits`
BEGIN SELECT RAISE(ABORT, 'edits are append-only'); END;
CREATE TRIGGER `edit_events_no_update` BEFORE UPDATE ON `edit_events`
BEGIN SELECT RAISE(ABORT, 'edits are append-only'); END;
CREATE TRIGGER `edit_events_no_delete` BEFORE DELETE ON `edit_events`
BEGIN SELECT RAISE(ABORT, 'edits are append-only'); END;
CREATE TABLE `pile_texts` (
	`project_id` text NOT NULL,
	`path` text NOT NULL,
	`text` text NOT NULL,
	`claims` text NOT NULL,
	PRIMARY KEY(`project_id`, `path`),
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
CREATE TABLE `week_findings` (
	`week_id` integer NOT NULL,
	`fingerprint` text NOT NULL,
	`kind` text NOT NULL,
	`severity` text NOT NULL,
	`sort_key` text NOT NULL,
	`message` text NOT NULL,
	`file` text,
	PRIMARY KEY(`week_id`, `fingerprint`),
	FOREIGN KEY (`week_id`) REFERENCES `weeks`(`id`) ON UPDATE no action ON DELETE cascade
);
CREATE INDEX `week_findings_by_fingerprint` ON `week_findings` (`fingerprint`);
CREATE TABLE `weeks` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`project_id` text NOT NULL,
	`origin` text NOT NULL,
	`week` text NOT NULL,
	`commit` text,
	`date` text NOT NULL,
	`stamp` text NOT NULL,
	`basis` text NOT NULL,
	`files` integer NOT NULL,
	`bytes` integer NOT NULL,
	`tally` text NOT NULL,
	`unchecked` text NOT NULL,
	`opened` integer DEFAULT 0 NOT NULL,
	`fixed` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
CREATE UNIQUE INDEX `weeks_by_project` ON `weeks` (`project_id`,`origin`,`week`);
CREATE INDEX `finding_events_by_run` ON `finding_events` (`run_id`,`event`);
CREATE TABLE `shared_claims` (
	`project_id` text PRIMARY KEY NOT NULL,
	`claims` text NOT NULL,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
CREATE TABLE `deep_audits` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`project_id` text NOT NULL,
	`tier` text,
	`status` text NOT NULL,
	`started_at` text NOT NULL,
	`error` text,
	`progress` text,
	`usage` text,
	`milliseconds` integer,
	`deferred` text DEFAULT '[]' NOT NULL,
	`run_id` text,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
CREATE UNIQUE INDEX `deep_audits_id_unique` ON `deep_audits` (`id`);
CREATE INDEX `deep_audits_by_project` ON `deep_audits` (`project_id`,`sequence`);
CREATE TABLE `model_replies` (
	`project_id` text NOT NULL,
	`key` text NOT NULL,
	`reply` text NOT NULL,
	`used_at` text NOT NULL,
	PRIMARY KEY(`project_id`, `key`),
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
CREATE TABLE `job_runs` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`job` text NOT NULL,
	`slot` text,
	`status` text NOT NULL,
	`started_at` text NOT NULL,
	`saved` integer DEFAULT 0 NOT NULL,
	`error` text
);
CREATE UNIQUE INDEX `job_runs_by_slot` ON `job_runs` (`job`,`slot`);
CREATE TABLE `outbox` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`channel` text NOT NULL,
	`message` text NOT NULL,
	`status` text NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`tried_at` text,
	`retry_at` text,
	`error` text
);
CREATE INDEX `outbox_by_channel` ON `outbox` (`channel`,`status`);
CREATE TABLE `read_files` (
	`project_id` text PRIMARY KEY NOT NULL,
	`hashes` text NOT NULL,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
CREATE TABLE `told` (
	`audience` text NOT NULL,
	`key` text NOT NULL,
	`at` text NOT NULL,
	PRIMARY KEY(`audience`, `key`)
);
CREATE TABLE `review_items` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`project` text NOT NULL,
	`kind` text NOT NULL,
	`state` text NOT NULL,
	`title` text NOT NULL,
	`source` text,
	`text` text,
	`files` text NOT NULL,
	`created_at` text NOT NULL,
	`decided_at` text,
	`decided_by` text,
	`edit_id` text
);
CREATE UNIQUE INDEX `review_items_id_unique` ON `review_items` (`id`);
CREATE INDEX `review_items_by_project` ON `review_items` (`project`,`state`);
CREATE TABLE `ledger_events` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`project` text NOT NULL,
	`at` text NOT NULL,
	`claim` text NOT NULL,
	`about` text,
	`folder` text NOT NULL,
	`verdict` text NOT NULL,
	`evidence` text NOT NULL,
	`corrects` text,
	`edit_id` text,
	FOREIGN KEY (`edit_id`) REFERENCES `edits`(`id`) ON UPDATE no action ON DELETE no action
);
CREATE UNIQUE INDEX `ledger_events_id_unique` ON `ledger_events` (`id`);
CREATE INDEX `ledger_events_by_project` ON `ledger_events` (`project`);
CREATE TRIGGER `ledger_events_no_update` BEFORE UPDATE ON `ledger_events`
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER `ledger_events_no_delete` BEFORE DELETE ON `ledger_events`
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TABLE `seen_notes` (
	`project_id` text NOT NULL,
	`digest` text NOT NULL,
	`day` text NOT NULL,
	PRIMARY KEY(`project_id`, `digest`),
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
INSERT INTO "__drizzle_migrations" VALUES (NULL, 'd8f553b085d5362ad2c45b73417d5f30f1f0ba6f28ae729698f935f4766f8fa8', 1798179586936);
INSERT INTO "__drizzle_migrations" VALUES (NULL, '626f348d2c51ac9312f775281ccd9600658ccf5ff24b6e0b5f5c8e7cfbfec737', 1798179587920);
INSERT INTO "__drizzle_migrations" VALUES (NULL, '7335978e439a05867073d2fc4c0a0dd3c9420653cacbd21154108ab77640dffe', 1798181824115);
INSERT INTO "__drizzle_migrations" VALUES (NULL, 'd05b3601df796f6d60d74a5327d98c016639ca439250a7a224ae5374f5d37738', 1798181825016);
INSERT INTO "__drizzle_migrations" VALUES (NULL, 'e8071165968f53869986bd1c7c368023592b16c943e31e0e6e7c113f90cf2d80', 1798182027905);
INSERT INTO "__drizzle_migrations" VALUES (NULL, '6dca9edab58b4a8d07dcab813794955a4a078684e9cf44a7bb0a7cff6e022815', 1798182029503);
INSERT INTO "__drizzle_migrations" VALUES (NULL, '698f18f56d52dc96c54f5460366cea6cf924c0ef297c0f934e62ac3b04b9f9b3', 1798182694471);
INSERT INTO "__drizzle_migrations" VALUES (NULL, 'd0196425243cf0f2bb9e0faf0959c8b5692887044c930e81d7596c0e86a73574', 1798182764075);
INSERT INTO "__drizzle_migrations" VALUES (NULL, 'a4cb5681cf3f37909a02f12a75ded00cf080bb12dc4c2e4c72942f766cd224a2', 1798183507690);
INSERT INTO "__drizzle_migrations" VALUES (NULL, '2bb675aae039c8fd4d881c837cac21ff74e11cfd70f4aa0e4e8308eb340f65e4', 1798184672208);
INSERT INTO "__drizzle_migrations" VALUES (NULL, '71fc24c6fb134e93d45d1891e388cd6498e167a1159af31ef70bbbd117e17825', 1798184772978);
INSERT INTO "__drizzle_migrations" VALUES (NULL, 'e1192c0626b8d44d314d286a921644533cc1696a6289d4011fa78888880f2093', 1798185603628);
INSERT INTO "finding_events" VALUES (1, 'c235cdb3d2ad06a0', '2026-12-25T08:21:14.798Z', 'found', NULL, NULL, NULL, '6b4d009108a26055', 'master', 0);
INSERT INTO "finding_events" VALUES (2, '11f3b6a26e62ea0c', '2026-12-25T08:21:14.798Z', 'found', NULL, NULL, NULL, '6b4d009108a26055', 'master', 0);
INSERT INTO "finding_events" VALUES (3, '3b8ed3fd1322d56e', '2026-12-25T08:21:14.798Z', 'found', NULL, NULL, NULL, '6b4d009108a26055', 'master', 0);
INSERT INTO "finding_events" VALUES (4, '96e5b9f544dc089f', '2026-12-25T08:21:14.798Z', 'found', NULL, NULL, NULL, '6b4d009108a26055', 'master', 0);
INSERT INTO "finding_events" VALUES (5, 'f870bb460e510cb3', '2026-12-25T08:21:14.798Z', 'found', NULL, NULL, NULL, '6b4d009108a26055', 'master', 0);
INSERT INTO "finding_events" VALUES (6, '11f3b6a26e62ea0c', '2026-12-25T08:21:15.241Z', 'accept', NULL, NULL, '{"severity":"red","claimKeys":[{"file":"CLAUDE.md","claim":"a662bc6a4385"}]}', NULL, NULL, 0);
INSERT INTO "finding_events" VALUES (7, '3b8ed3fd1322d56e', '2026-12-25T08:21:15.316Z', 'reject', NULL, 'Intended: the café''s CI adds it', '{"severity":"red","claimKeys":[{"file":"CLAUDE.md","claim":"7c97851f19f3"}]}', NULL, NULL, 0);
INSERT INTO "finding_events" VALUES (8, '96e5b9f544dc089f', '2026-12-25T08:21:15.353Z', 'snooze', '2999-01-01T00:00:00.000Z', NULL, '{"severity":"red","claimKeys":[{"file":"CLAUDE.md","claim":"80b010dc26f2"}]}', NULL, NULL, 0);
INSERT INTO "finding_events" VALUES (9, 'c235cdb3d2ad06a0', '2026-12-25T08:21:20.051Z', 'fixed', NULL, NULL, NULL, '6d58e244922d4f78', 'master', 0);
INSERT INTO "finding_texts" VALUES ('c235cdb3d2ad06a0', 'src/old.ts was renamed to src/main.ts in ea0e532
update the path in claude.md
dead-path
claude.md
the entry point is `src/old.ts`.

src/old.ts → src/main.ts', 'src/old.ts was renamed to src/main.ts in ea0e532', 'Update the path in CLAUDE.md', '[{"source":"instruction","file":"CLAUDE.md","line":1,"column":21,"endLine":1,"endColumn":31,"quote":"The entry point is `src/old.ts`.","mark":[20,30]},{"source":"git","commit":"ea0e5323a0f52de64667e2b314eb191128bd4136","date":"2026-12-25","quote":"src/old.ts → src/main.ts"}]', '[{"file":"CLAUDE.md","claim":"0dc67037554d"}]', '[]', '[{"firstLine":1,"text":"The entry point is `src/old.ts`.\n\nRun `npm run deploy`.\n","mark":[20,30]},null]', '{}');
INSERT INTO "finding_texts" VALUES ('11f3b6a26e62ea0c', 'package.json has no script "deploy"
update the command in claude.md
missing-script
claude.md
run `npm run deploy`.
package.json
defines test', 'package.json has no script "deploy"', 'Update the command in CLAUDE.md', '[{"source":"instruction","file":"CLAUDE.md","line":3,"column":14,"endLine":3,"endColumn":20,"quote":"Run `npm run deploy`.","mark":[13,19]},{"source":"code","file":"package.json","quote":"defines test"}]', '[{"file":"CLAUDE.md","claim":"a662bc6a4385"}]', '[]', '[{"firstLine":1,"text":"The entry point is `src/main.ts`.\n\nRun `npm run deploy`.\n\nRun `npm run lint`.\n","mark":[48,54]},null]', '{}');
INSERT INTO "finding_texts" VALUES ('3b8ed3fd1322d56e', 'package.json has no script "lint"
update the command in claude.md
missing-script
claude.md
run `npm run lint`.
package.json
defines test', 'package.json has no script "lint"', 'Update the command in CLAUDE.md', '[{"source":"instruction","file":"CLAUDE.md","line":5,"column":14,"endLine":5,"endColumn":18,"quote":"Run `npm run lint`.","mark":[13,17]},{"source":"code","file":"package.json","quote":"defines test"}]', '[{"file":"CLAUDE.md","claim":"7c97851f19f3"}]', '[]', '[{"firstLine":2,"text":"\nRun `npm run deploy`.\n\nRun `npm run lint`.\n\nRun `npm run seed`.\n","mark":[37,41]},null]', '{}');
INSERT INTO "finding_texts" VALUES ('96e5b9f544dc089f', 'package.json has no script "seed"
update the command in claude.md
missing-script
claude.md
run `npm run seed`.
package.json
defines test', 'package.json has no script "seed"', 'Update the command in CLAUDE.md', '[{"source":"instruction","file":"CLAUDE.md","line":7,"column":14,"endLine":7,"endColumn":18,"quote":"Run `npm run seed`.","mark":[13,17]},{"source":"code","file":"package.json","quote":"defines test"}]', '[{"file":"CLAUDE.md","claim":"80b010dc26f2"}]', '[]', '[{"firstLine":4,"text":"\nRun `npm run lint`.\n\nRun `npm run seed`.\n\nRun `npm run docs`.","mark":[35,39]},null]', '{}');
INSERT INTO "finding_texts" VALUES ('f870bb460e510cb3', 'package.json has no script "docs"
update the command in claude.md
missing-script
claude.md
run `npm run docs`.
package.json
defines test', 'package.json has no script "docs"', 'Update the command in CLAUDE.md', '[{"source":"instruction","file":"CLAUDE.md","line":9,"column":14,"endLine":9,"endColumn":18,"quote":"Run `npm run docs`.","mark":[13,17]},{"source":"code","file":"package.json","quote":"defines test"}]', '[{"file":"CLAUDE.md","claim":"f5177df64ec0"}]', '[]', '[{"firstLine":6,"text":"\nRun `npm run seed`.\n\nRun `npm run docs`.","mark":[35,39]},null]', '{}');
INSERT INTO "findings" VALUES ('c235cdb3d2ad06a0', '/home/shop', '460121325f9c', 'stale', 'dead-path', 'red', 'offline', 0, '["CLAUDE.md"]', '002 CLAUDE.md 0000001', '2Ds9cM-6_bXWmop9', '2026-12-25T08:21:14.798Z', '2026-12-25T08:21:14.798Z', 'master', 'fixed', NULL, 0, 0);
INSERT INTO "findings" VALUES ('11f3b6a26e62ea0c', '/home/shop', '54218a1bc8fe', 'stale', 'missing-script', 'red', 'offline', 0, '["CLAUDE.md"]', '002 CLAUDE.md 0000003', 'yLKXewD70BRYS-O9', '2026-12-25T08:21:14.798Z', '2026-12-25T08:21:20.051Z', 'master', 'accepted', NULL, 0, 0);
INSERT INTO "findings" VALUES ('3b8ed3fd1322d56e', '/home/shop', '0cc0e2b8a881', 'stale', 'missing-script', 'red', 'offline', 0, '["CLAUDE.md"]', '002 CLAUDE.md 0000005', 'an_lxW2Ah64CBT-C', '2026-12-25T08:21:14.798Z', '2026-12-25T08:21:20.051Z', 'master', 'rejected', NULL, 0, 1);
INSERT INTO "findings" VALUES ('96e5b9f544dc089f', '/home/shop', 'a747f14bd7a8', 'stale', 'missing-script', 'red', 'offline', 0, '["CLAUDE.md"]', '002 CLAUDE.md 0000007', 'meTa7ysIRjrXxj4u', '2026-12-25T08:21:14.798Z', '2026-12-25T08:21:20.051Z', 'master', 'snoozed', '2999-01-01T00:00:00.000Z', 0, 0);
INSERT INTO "findings" VALUES ('f870bb460e510cb3', '/home/shop', '3abd9959a5f3', 'stale', 'missing-script', 'red', 'offline', 0, '["CLAUDE.md"]', '002 CLAUDE.md 0000009', 'NEdd8O1X7Gzxr-yE', '2026-12-25T08:21:14.798Z', '2026-12-25T08:21:20.051Z', 'master', 'open', NULL, 0, 0);
INSERT INTO "project_findings" VALUES ('ba629a8e7c5b2c97', 'c235cdb3d2ad06a0');
INSERT INTO "project_findings" VALUES ('ba629a8e7c5b2c97', '11f3b6a26e62ea0c');
INSERT INTO "project_findings" VALUES ('ba629a8e7c5b2c97', '3b8ed3fd1322d56e');
INSERT INTO "project_findings" VALUES ('ba629a8e7c5b2c97', '96e5b9f544dc089f');
INSERT INTO "project_findings" VALUES ('ba629a8e7c5b2c97', 'f870bb460e510cb3');
INSERT INTO "projects" VALUES ('ba629a8e7c5b2c97', 'shop', '/home/shop', 0, '2026-12-25T08:21:14.112Z');
INSERT INTO "runs" VALUES (1, '6b4d009108a26055', 'ba629a8e7c5b2c97', 'ok', '2026-12-25T08:21:14.125Z', '2026-12-25T08:21:14.798Z', NULL, 'master', 'ea0e5323a0f52de64667e2b314eb191128bd4136', '2-b6d8fb', '["dead-path","dead-import","dead-anchor","dead-hook","dead-home-path","missing-script","dead-symbol","dead-env-var","misplaced-symbol","module-dependency","wrong-version","dead-dependency","wrong-package-manager","wrong-style","wrong-port","failed-probe","other-project","note-against-instruction","opposed-stances","settled-claim","differing-values","finished-work","unbacked-claim","dead-pointer","restated-fact","repeated-manifest","twin-files","spelling-variants","former-name","truncated-file","near-limit","hidden-file","flattened-link","ignored-scope","wrong-extension","dead-glob","import-cycle","deep-import","loaded-twice","startup-size","unlisted-note","dead-wikilink","lagging-state","exposed-secret","invisible-text","planted-instruction","malformed-value","wrong-arithmetic","dead-commit","faded-note","open-deferral","bare-verification","unused-ignore"]', '{"security":0,"instruction-conflict":0,"stale":5,"contradiction":0,"disagreement":0,"closed-but-open":0,"load":0,"rumor":0,"hygiene":0,"restatement":0,"name-cluster":0}', 5, '[{"what":"Claude Code''s own notes","why":"it has none on this project in ~/.claude/projects/-home-shop/memory"}]', '[{"path":"CLAUDE.md","role":"instruction","bytes":119,"claims":5}]');
INSERT INTO "runs" VALUES (2, '6d58e244922d4f78', 'ba629a8e7c5b2c97', 'ok', '2026-12-25T08:21:19.564Z', '2026-12-25T08:21:20.051Z', NULL, 'master', 'ea0e5323a0f52de64667e2b314eb191128bd4136', '2-b6d8fb', '["dead-path","dead-import","dead-anchor","dead-hook","dead-home-path","missing-script","dead-symbol","dead-env-var","misplaced-symbol","module-dependency","wrong-version","dead-dependency","wrong-package-manager","wrong-style","wrong-port","failed-probe","other-project","note-against-instruction","opposed-stances","settled-claim","differing-values","finished-work","unbacked-claim","dead-pointer","restated-fact","repeated-manifest","twin-files","spelling-variants","former-name","truncated-file","near-limit","hidden-file","flattened-link","ignored-scope","wrong-extension","dead-glob","import-cycle","deep-import","loaded-twice","startup-size","unlisted-note","dead-wikilink","lagging-state","exposed-secret","invisible-text","planted-instruction","malformed-value","wrong-arithmetic","dead-commit","faded-note","open-deferral","bare-verification","unused-ignore"]', '{"security":0,"instruction-conflict":0,"stale":4,"contradiction":0,"disagreement":0,"closed-but-open":0,"load":0,"rumor":0,"hygiene":0,"restatement":0,"name-cluster":0}', 5, '[{"what":"Claude Code''s own notes","why":"it has none on this project in ~/.claude/projects/-home-shop/memory"}]', '[{"path":"CLAUDE.md","role":"instruction","bytes":120,"claims":5}]');
INSERT INTO "edit_events" VALUES (1, '847151244a53243f', '2026-12-25T08:21:16.283Z', 'begun', NULL, NULL);
INSERT INTO "edit_events" VALUES (2, '847151244a53243f', '2026-12-25T08:21:16.289Z', 'applied', NULL, NULL);
INSERT INTO "edit_events" VALUES (3, '847151244a53243f', '2026-12-25T08:21:16.718Z', 'undone', NULL, NULL);
INSERT INTO "edit_events" VALUES (4, '096650b6bc512d0d', '2026-12-25T08:21:17.616Z', 'begun', NULL, NULL);
INSERT INTO "edit_events" VALUES (5, '096650b6bc512d0d', '2026-12-25T08:21:17.622Z', 'applied', NULL, NULL);
INSERT INTO "edits" VALUES ('847151244a53243f', '/home/shop', 'unattended', 'Change src/old.ts to src/main.ts', '["src/old.ts was renamed to src/main.ts in ea0e532"]', '["460121325f9c"]', '[{"path":"CLAUDE.md","location":"/home/shop/CLAUDE.md","before":"c38c85ecd786cdfe2f1f4fc0c105e6678ff7cfd74484dd47dc12bb425fc62f65","after":"66e6aa7b226d9c6c21b339aee0c7d0725cce4de09ef9b31badf5faf34c64ca8b"}]', '[{"file":"CLAUDE.md","line":1,"above":[],"removed":["The entry point is `src/old.ts`."],"added":["The entry point is `src/main.ts`."],"below":["","Run `npm run deploy`."],"editable":true}]');
INSERT INTO "edits" VALUES ('096650b6bc512d0d', '/home/shop', 'unattended', 'Change src/old.ts to src/main.ts', '["src/old.ts was renamed to src/main.ts in ea0e532"]', '["460121325f9c"]', '[{"path":"CLAUDE.md","location":"/home/shop/CLAUDE.md","before":"c38c85ecd786cdfe2f1f4fc0c105e6678ff7cfd74484dd47dc12bb425fc62f65","after":"66e6aa7b226d9c6c21b339aee0c7d0725cce4de09ef9b31badf5faf34c64ca8b"}]', '[{"file":"CLAUDE.md","line":1,"above":[],"removed":["The entry point is `src/old.ts`."],"added":["The entry point is `src/main.ts`."],"below":["","Run `npm run deploy`."],"editable":true}]');
INSERT INTO "pile_texts" VALUES ('ba629a8e7c5b2c97', 'CLAUDE.md', 'The entry point is `src/main.ts`.

Run `npm run deploy`.

Run `npm run lint`.

Run `npm run seed`.

Run `npm run docs`.
', '[{"grade":"verified","type":"path","line":1,"words":"src/main.ts","evidence":"src/main.ts exists"},{"grade":"doubtful","refutedBy":"54218a1bc8fe","type":"script","line":3,"words":"deploy","evidence":"package.json has no script \"deploy\""},{"grade":"doubtful","refutedBy":"0cc0e2b8a881","type":"script","line":5,"words":"lint","evidence":"package.json has no script \"lint\""},{"grade":"doubtful","refutedBy":"a747f14bd7a8","type":"script","line":7,"words":"seed","evidence":"package.json has no script \"seed\""},{"grade":"doubtful","refutedBy":"3abd9959a5f3","type":"script","line":9,"words":"docs","evidence":"package.json has no script \"docs\""}]');
INSERT INTO "week_findings" VALUES (2, '460121325f9c', 'stale', 'red', '002 CLAUDE.md 0000001', 'src/old.ts was renamed to src/main.ts in ea0e532', 'CLAUDE.md');
INSERT INTO "week_findings" VALUES (2, '54218a1bc8fe', 'stale', 'red', '002 CLAUDE.md 0000003', 'package.json has no script "deploy"', 'CLAUDE.md');
INSERT INTO "week_findings" VALUES (2, '0cc0e2b8a881', 'stale', 'red', '002 CLAUDE.md 0000005', 'package.json has no script "lint"', 'CLAUDE.md');
INSERT INTO "week_findings" VALUES (2, 'a747f14bd7a8', 'stale', 'red', '002 CLAUDE.md 0000007', 'package.json has no script "seed"', 'CLAUDE.md');
INSERT INTO "week_findings" VALUES (2, '3abd9959a5f3', 'stale', 'red', '002 CLAUDE.md 0000009', 'package.json has no script "docs"', 'CLAUDE.md');
INSERT INTO "week_findings" VALUES (3, '54218a1bc8fe', 'stale', 'red', '002 CLAUDE.md 0000003', 'package.json has no script "deploy"', 'CLAUDE.md');
INSERT INTO "week_findings" VALUES (3, '0cc0e2b8a881', 'stale', 'red', '002 CLAUDE.md 0000005', 'package.json has no script "lint"', 'CLAUDE.md');
INSERT INTO "week_findings" VALUES (3, 'a747f14bd7a8', 'stale', 'red', '002 CLAUDE.md 0000007', 'package.json has no script "seed"', 'CLAUDE.md');
INSERT INTO "week_findings" VALUES (3, '3abd9959a5f3', 'stale', 'red', '002 CLAUDE.md 0000009', 'package.json has no script "docs"', 'CLAUDE.md');
INSERT INTO "weeks" VALUES (2, 'ba629a8e7c5b2c97', 'git', '2026-W52', 'ea0e5323a0f52de64667e2b314eb191128bd4136', '2026-12-25T08:21:13.000Z', 'cHbGegsfIj0z68Ew', 'PGeiQLIh3vAeNLSl', 1, 119, '{"stale":{"red":5,"yellow":0,"info":0}}', '[]', 0, 0);
INSERT INTO "weeks" VALUES (3, 'ba629a8e7c5b2c97', 'run', '2026-W52', 'ea0e5323a0f52de64667e2b314eb191128bd4136', '2026-12-25T08:21:20.051Z', '2-b6d8fb', 'PGeiQLIh3vAeNLSl', 1, 120, '{"stale":{"red":4,"yellow":0,"info":0}}', '[]', 0, 0);
INSERT INTO "shared_claims" VALUES ('ba629a8e7c5b2c97', '[]');
INSERT INTO "job_runs" VALUES (1, 'daily', NULL, 'ok', '2026-12-25T08:21:19.540Z', 1, NULL);
INSERT INTO "review_items" VALUES (1, '75da8b2be5b224da', '/home/shop', 'intake', 'waiting', 'Take in .claude/rules/style.md', '/home/style.md', NULL, '[{"path":".claude/rules/style.md","hash":"c68249835e10aa70a4e61cec7f3cbaafe1bad7219601318c6dbe0f963f468f3b"}]', '2026-12-25T08:21:19.069Z', NULL, NULL, NULL);
INSERT INTO "ledger_events" VALUES (1, 'a12238000842c9aa', '/home/shop', '2026-12-25T08:21:18.153Z', 'Use Redis for caching.', NULL, '', 'confirmed', 'The load test', NULL, NULL);
