// The kinds of note that an agent writes about one part of a project. All are true, and many only look like faults.
// `pick` chooses among wordings, so that no two parts have the same notes.

/**
 * @typedef {object} Part
 * @property {number} n
 * @property {string} name
 * @property {string} thing What it handles.
 * @property {string} dir
 * @property {string} call The function that it exports.
 * @property {string} day
 * @property {(...wordings: string[]) => string} pick
 */

/** @type {Record<string, (part: Part) => [type: string, body: string]>} */
export const NOTE_KINDS = {
  layout: ({ name, dir, call, thing, pick }) => [
    "reference",
    pick(
      `The ${name} code lives in \`${dir}/\`. Start at \`${dir}/index.ts\`, which exports \`${call}()\`.`,
      `To change how a ${thing} is handled, edit \`${dir}/index.ts\`. Everything goes through \`${call}()\`.`,
      `- **Entry point**: \`${dir}/index.ts\`\n- **Tests**: \`${dir}/index.test.ts\`\n- **Owns**: every ${thing}`,
    ),
  ],
  limits: ({ name, thing, n, pick }) => [
    "project",
    pick(
      `The ${name} timeout is ${5 + (n % 40)} seconds in production and ${60 + n} seconds in development.`,
      `${name} retries ${2 + (n % 5)} times, then parks the ${thing}.\n\n**Why:** more retries hid an outage in March.`,
      `## ${name}\n\n- **Batch size**: ${50 + 10 * n}\n- **Timeout**: ${10 + n}s\n- **Port**: ${4100 + n}`,
    ),
  ],
  correction: ({ name, thing, pick }) => [
    "feedback",
    `${pick(
      `Don't mock the database in ${name} tests.`,
      `Never log a whole ${thing}; log its id.`,
      `Ask before changing the ${thing} schema.`,
      `Always run the ${name} tests with \`pnpm test\` before saying that it works.`,
      `Prefer small pull requests for ${name}, unless the change is a pure rename.`,
    )}\n\n**Why:** ${pick(
      `the user was burned by a ${thing} bug that passed every check.`,
      `the last ${name} review took three days.`,
      `support reads those ${thing} records.`,
    )}\n\n**How to apply:** whenever a task touches ${name}.`,
  ],
  incident: ({ name, thing, n, day, pick }) => [
    "project",
    `## ${day}: ${name} outage\n\n${pick(
      `Each ${thing} was written twice after a deploy. We were on Postgres 14 then.`,
      `The queue backed up for ${20 + n} minutes because the timeout was 2 seconds.`,
      `Someone ran \`npm install\` and broke the lockfile.`,
    )} Fixed in #${100 + n}.\n\n### Next steps\n\n- Add an alert on ${thing} lag`,
  ],
  history: ({ name, dir, thing, pick }) => [
    "project",
    pick(
      `\`${dir}/legacy.ts\` was removed in the spring. Don't bring it back.`,
      `${name} used to keep each ${thing} in MongoDB. We migrated it to Postgres.`,
      `Previously ${name} polled every minute; it now reacts to events.`,
    ),
  ],
  status: ({ name, thing, n, pick }) => [
    "project",
    pick(
      `## Done\n\n- Built the ${thing} importer\n- Basic ${thing} search\n\n## Next steps\n\n- Test the ${thing} importer\n- Advanced ${thing} search`,
      `- [x] Design the ${thing} archive\n- [ ] Implement the ${thing} archive\n- [ ] Document ${name}`,
      `# ${name} rollout\n\nFERRY-${200 + n} is done. FERRY-${5200 + n} is still open, and waits for legal.`,
    ),
  ],
  gotcha: ({ name, thing, call, pick }) => [
    "feedback",
    pick(
      `\`${call}()\` returns null, and does not throw, when the ${thing} is unknown.`,
      `On macOS the ${name} watcher misses renames. On Linux it is fine.`,
      `A ${thing} made just before midnight belongs to the next sailing day. This is intended.`,
      `## Known issues\n\n- The ${thing} list flickers in Safari\n- ${name} is slow to start when the cache is cold`,
    ),
  ],
  decision: ({ name, thing, pick }) => [
    "project",
    pick(
      `We decided against GraphQL for ${name}. Its two callers need the same fields.`,
      `${name} uses Redis for locks only. A ${thing} is never cached.`,
      `We chose polling for ${name}, because the harbour's firewall drops long connections.`,
      `Use optimistic locking for each ${thing}. We considered a queue, and may come back to it.`,
    ),
  ],
  pointer: ({ name, thing, pick }) => [
    "reference",
    pick(
      `The ${name} dashboard is at https://metrics.ferry.test/d/${name}. On-call watches the p95 there.`,
      `Bugs about a ${thing} are tracked in the "${name}" board, not in this repository.`,
      `Sample ${thing} payloads are in the vendor's portal, under Settings/Exports.`,
    ),
  ],
  plan: ({ name, dir, thing, pick }) => [
    "project",
    pick(
      `Next quarter we will split ${name}, and create \`${dir}/worker.ts\` for the slow half.`,
      `Idea: try Bun for ${name} once it supports our driver.`,
      `Goal: 90% coverage for ${name}. It is at 71% today, since no ${thing} edge case is tested.`,
    ),
  ],
  routine: ({ name, thing, pick }) => [
    "reference",
    pick(
      `## Release checklist\n\n- [ ] Run \`pnpm lint\`\n- [ ] Build the ${thing} importer\n- [ ] Tell the ${name} channel`,
      `To replay one ${thing}:\n\n\`\`\`sh\npnpm run replay --only ${name}\n\`\`\``,
      `| Environment | ${name} replicas |\n|---|---|\n| staging | 1 |\n| production | 3 |`,
    ),
  ],
  taste: ({ name, thing, pick }) => [
    "user",
    pick(
      `The user wrote ${name} and knows it well, so skip the basics there.`,
      `The user is new to ${name}. Explain a ${thing} by analogy with a ticket.`,
      `When reporting on ${name}, the user wants numbers first and no summary at the end.`,
    ),
  ],
};
