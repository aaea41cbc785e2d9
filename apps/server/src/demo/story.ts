import { FIRST_FILES, type FileMap } from "./first-files.ts";

type Change = (files: FileMap) => FileMap;

export interface DemoCommit {
  daysAgo: number;
  message: string;
  files: FileMap;
}

const NOTES = ".claude/memory/learnings.md";

/** Six months in which the code moves on, and the pile follows late or never. */
const STORY: [daysAgo: number, message: string, ...changes: Change[]][] = [
  [178, "Open the shop"],
  [160, "Call the basket a cart", move("src/orders/basket.ts", "src/orders/cart.ts")],
  [146, "Note how mail is retried", append(NOTES, "- MailWorker prefers exponential backoff.")],
  [131, "Rename the lint script", replace("package.json", '"lint"', '"check"')],
  [117, "Note the label printer's upgrade", append("CLAUDE.md", "- label-printer is at 3.0.")],
  [103, "Give billing a folder of its own", move("src/orders/invoice.ts", "src/billing/invoice.ts")],
  [
    88,
    "Bring the instructions up to date",
    replace("CLAUDE.md", "src/orders/basket.ts", "src/orders/cart.ts"),
    replace("CLAUDE.md", "npm run lint", "npm run check"),
    replace("CLAUDE.md", "src/orders/invoice.ts", "src/billing/invoice.ts"),
  ],
  [67, "Record the stock API decision", append("AGENTS.md", "- We decided against gRPC for the stock-api.")],
  [52, "Drop the seed script", replace("package.json", '    "db:seed": "tsx scripts/seed.ts",\n', "")],
  [39, "Move search out of the catalog", move("src/catalog/search.ts", "src/search/books.ts")],
  [25, "Note the cache outage", append(NOTES, "- Never use Redis for caching.")],
  [17, "Gather the mail templates", move("src/mail/receipts.ts", "src/mail/templates.ts")],
  [9, "Rename the browser tests' script", replace("package.json", '"test:e2e"', '"test:browser"')],
  [2, "Correct the browser tests' command", replace("CLAUDE.md", "npm run test:e2e", "npm run test:browser")],
];

/** Oldest first. */
export function demoCommits(): DemoCommit[] {
  let files = FIRST_FILES;
  return STORY.map(([daysAgo, message, ...changes]) => {
    files = changes.reduce((before, change) => change(before), files);
    return { daysAgo, message, files };
  });
}

function move(from: string, to: string): Change {
  return (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [path === from ? to : path, text]));
}

function append(path: string, line: string): Change {
  return (files) => ({ ...files, [path]: `${files[path]}${line}\n` });
}

function replace(path: string, from: string, to: string): Change {
  return (files) => ({ ...files, [path]: files[path]?.replace(from, to) ?? "" });
}
