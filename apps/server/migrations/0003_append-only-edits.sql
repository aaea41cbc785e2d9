CREATE TRIGGER `edits_no_update` BEFORE UPDATE ON `edits`
BEGIN SELECT RAISE(ABORT, 'edits are append-only'); END;
--> statement-breakpoint
CREATE TRIGGER `edits_no_delete` BEFORE DELETE ON `edits`
BEGIN SELECT RAISE(ABORT, 'edits are append-only'); END;
--> statement-breakpoint
CREATE TRIGGER `edit_events_no_update` BEFORE UPDATE ON `edit_events`
BEGIN SELECT RAISE(ABORT, 'edits are append-only'); END;
--> statement-breakpoint
CREATE TRIGGER `edit_events_no_delete` BEFORE DELETE ON `edit_events`
BEGIN SELECT RAISE(ABORT, 'edits are append-only'); END;
