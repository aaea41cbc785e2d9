CREATE TABLE `edit_events` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`edit_id` text NOT NULL,
	`at` text NOT NULL,
	`event` text NOT NULL,
	`rule` text,
	`why` text,
	FOREIGN KEY (`edit_id`) REFERENCES `edits`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `edit_events_by_edit` ON `edit_events` (`edit_id`);--> statement-breakpoint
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
--> statement-breakpoint
CREATE INDEX `edits_by_project` ON `edits` (`project`);--> statement-breakpoint
CREATE TABLE `tidy_advice` (
	`project` text PRIMARY KEY NOT NULL,
	`at` text NOT NULL,
	`advice` text NOT NULL
);
