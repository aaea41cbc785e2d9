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
--> statement-breakpoint
CREATE UNIQUE INDEX `deep_audits_id_unique` ON `deep_audits` (`id`);--> statement-breakpoint
CREATE INDEX `deep_audits_by_project` ON `deep_audits` (`project_id`,`sequence`);--> statement-breakpoint
CREATE TABLE `model_replies` (
	`project_id` text NOT NULL,
	`key` text NOT NULL,
	`reply` text NOT NULL,
	`used_at` text NOT NULL,
	PRIMARY KEY(`project_id`, `key`),
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `finding_texts` ADD `by_model` text DEFAULT '{}' NOT NULL;