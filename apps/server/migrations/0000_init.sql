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
--> statement-breakpoint
CREATE INDEX `finding_events_by_finding` ON `finding_events` (`finding_id`);--> statement-breakpoint
CREATE TABLE `finding_texts` (
	`finding_id` text PRIMARY KEY NOT NULL,
	`search` text NOT NULL,
	`message` text NOT NULL,
	`action` text NOT NULL,
	`receipts` text NOT NULL,
	`claim_keys` text NOT NULL,
	`spellings` text NOT NULL,
	`excerpts` text NOT NULL,
	FOREIGN KEY (`finding_id`) REFERENCES `findings`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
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
--> statement-breakpoint
CREATE UNIQUE INDEX `findings_by_fingerprint` ON `findings` (`owner`,`fingerprint`);--> statement-breakpoint
CREATE INDEX `findings_in_order` ON `findings` (`sort_key`,`id`);--> statement-breakpoint
CREATE TABLE `project_findings` (
	`project_id` text NOT NULL,
	`finding_id` text NOT NULL,
	PRIMARY KEY(`project_id`, `finding_id`),
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`finding_id`) REFERENCES `findings`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `project_findings_by_finding` ON `project_findings` (`finding_id`,`project_id`);--> statement-breakpoint
CREATE TABLE `projects` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`path` text NOT NULL,
	`demo` integer NOT NULL,
	`added_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `projects_path_unique` ON `projects` (`path`);--> statement-breakpoint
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
--> statement-breakpoint
CREATE UNIQUE INDEX `runs_id_unique` ON `runs` (`id`);--> statement-breakpoint
CREATE INDEX `runs_by_project` ON `runs` (`project_id`,`sequence`);--> statement-breakpoint
CREATE TABLE `week_findings` (
	`week_id` integer NOT NULL,
	`finding_id` text NOT NULL,
	`severity` text NOT NULL,
	FOREIGN KEY (`week_id`) REFERENCES `weeks`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`finding_id`) REFERENCES `findings`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `week_findings_by_week` ON `week_findings` (`week_id`,`severity`);--> statement-breakpoint
CREATE INDEX `week_findings_by_finding` ON `week_findings` (`finding_id`,`week_id`);--> statement-breakpoint
CREATE TABLE `weeks` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`project_id` text NOT NULL,
	`origin` text NOT NULL,
	`week` text NOT NULL,
	`bytes` integer NOT NULL,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `weeks_by_project` ON `weeks` (`project_id`,`origin`,`week`);