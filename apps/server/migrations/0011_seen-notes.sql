CREATE TABLE `seen_notes` (
	`project_id` text NOT NULL,
	`digest` text NOT NULL,
	`day` text NOT NULL,
	PRIMARY KEY(`project_id`, `digest`),
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
