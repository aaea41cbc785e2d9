CREATE TABLE `job_runs` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`job` text NOT NULL,
	`slot` text,
	`status` text NOT NULL,
	`started_at` text NOT NULL,
	`saved` integer DEFAULT 0 NOT NULL,
	`error` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `job_runs_by_slot` ON `job_runs` (`job`,`slot`);--> statement-breakpoint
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
--> statement-breakpoint
CREATE INDEX `outbox_by_channel` ON `outbox` (`channel`,`status`);--> statement-breakpoint
CREATE TABLE `read_files` (
	`project_id` text PRIMARY KEY NOT NULL,
	`hashes` text NOT NULL,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `told` (
	`audience` text NOT NULL,
	`key` text NOT NULL,
	`at` text NOT NULL,
	PRIMARY KEY(`audience`, `key`)
);
