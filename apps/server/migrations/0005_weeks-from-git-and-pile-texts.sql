CREATE TABLE `pile_texts` (
	`project_id` text NOT NULL,
	`path` text NOT NULL,
	`text` text NOT NULL,
	`claims` text NOT NULL,
	PRIMARY KEY(`project_id`, `path`),
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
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
--> statement-breakpoint
CREATE INDEX `week_findings_by_fingerprint` ON `week_findings` (`fingerprint`);--> statement-breakpoint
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
--> statement-breakpoint
CREATE UNIQUE INDEX `weeks_by_project` ON `weeks` (`project_id`,`origin`,`week`);--> statement-breakpoint
CREATE INDEX `finding_events_by_run` ON `finding_events` (`run_id`,`event`);