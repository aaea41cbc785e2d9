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
--> statement-breakpoint
CREATE UNIQUE INDEX `ledger_events_id_unique` ON `ledger_events` (`id`);--> statement-breakpoint
CREATE INDEX `ledger_events_by_project` ON `ledger_events` (`project`);--> statement-breakpoint
CREATE TRIGGER `ledger_events_no_update` BEFORE UPDATE ON `ledger_events`
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
--> statement-breakpoint
CREATE TRIGGER `ledger_events_no_delete` BEFORE DELETE ON `ledger_events`
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
