CREATE TABLE `shared_claims` (
	`project_id` text PRIMARY KEY NOT NULL,
	`claims` text NOT NULL,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
