CREATE TRIGGER `finding_events_no_update` BEFORE UPDATE ON `finding_events`
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
--> statement-breakpoint
CREATE TRIGGER `finding_events_no_delete` BEFORE DELETE ON `finding_events`
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
