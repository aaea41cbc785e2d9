DROP TABLE `week_findings`;--> statement-breakpoint
DROP TABLE `weeks`;