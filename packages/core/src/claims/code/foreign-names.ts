const STAND_IN =
  /^(?:[Mm]y|[Yy]our|[Ss]ome|[Ee]xample|[Aa]nother)[A-Z_]|^(?:MY|YOUR|SOME|EXAMPLE|NEW)_|_EXAMPLE_|Xxx|XXX|xxx|(?:^foo|Foo|FOO|_foo)(?![a-zT])|_(?:HERE|here|X|N{1,3})$|[a-z]X(?:$|[A-Z][a-z])|^test_(?:function|method|case)$/;
const STYLE =
  /(?:camel|pascal|snake|kebab|title|upper|lower)_?case|all_?caps|expected_?(?:behaviou?r|result)|under_?test|^(?:component|class|function|method|module|feature|service|test|tool|var(?:iable)?|file|table|field)_?name$/i;

export function isPlaceholder(name: string): boolean {
  return STAND_IN.test(name) || STYLE.test(name);
}

/** Languages, platforms and services that are spelled as a name in code is. */
export const PROPER_NAME =
  /^(?:(?:Java|Type|Apple|GD)Script|Power(?:Shell|Point)|Git(?:Hub|Lab)|(?:mac|iPad|watch|tv|vision)OS|(?:Postgre|My|No)SQL|MongoDB|GraphQL|WebAssembly|YouTube|LinkedIn|WhatsApp|x86_64)$/;

/** The tools of agents, which no project's code declares. */
export const AGENT_TOOL =
  /^mcp_|^browser_(?:navigate|click|type|snapshot|take_screenshot|evaluate|wait_for|console_messages)$|^(?:Todo(?:Write|Read)|Web(?:Fetch|Search)|AskUserQuestion|(?:Multi|Notebook)Edit|(?:Enter|Exit)(?:PlanMode|Worktree)|(?:Pre|Post)(?:ToolUse|Compact)|Session(?:Start|End)|UserPromptSubmit|SubagentStop|ToolSearch|SendMessage|Task(?:Create|Update|List|Get|Output|Stop)|apply_patch|update_plan)$/;

/** A framework or the browser names these, and they hold as its terms when the project has none. */
export const FRAMEWORK_HOOK =
  /^(?:generate(?:StaticParams|Metadata|Viewport|Sitemaps)|get(?:ServerSideProps|StaticProps|StaticPaths|InitialProps)|use(?:State|Effect|LayoutEffect|Memo|Callback|Ref|Context|Reducer|Transition|DeferredValue|Optimistic|ActionState)|component(?:DidMount|DidUpdate|DidCatch|WillUnmount)|ng(?:On\w+|After\w+)|onModule(?:Init|Destroy)|view(?:Did|Will)(?:Load|Appear|Disappear)|didChangeDependencies|(?:[Ss]et[Uu]p|[Tt]ear[Dd]own)(?:Test|SubTest|Suite|Class|Module|All)?|(?:setup|teardown)_(?:method|class|module|function)|(?:local|session)Storage|indexedDB)$/;

const FOREIGN_PREFIXES = [
  "ANDROID ASPNETCORE AWS AZURE BUN BUNDLE CARGO CGO CLAUDE CLOUDFLARE CMAKE CODEX COMPOSE COMPOSER COREPACK CUDA CURSOR",
  "CYPRESS DENO DJANGO DOCKER DOTNET DYLD ELECTRON ERL GEM GH GIT GRADLE HF HOMEBREW HUSKY JAVA JEST KUBE LC LD MAVEN MISE MIX",
  "NEXTAUTH NODE NPM NVM NX OTEL PIP PKG PLAYWRIGHT PNPM POETRY PRISMA PUPPETEER PYTEST PYTHON QT RAILS RAYON RUBY RUST RUSTC",
  "RUSTUP SPRING SQLX SSH SSL TF TOKIO TORCH TURBO UV VERCEL VITEST WRANGLER XDEBUG XDG YARN",
].flatMap((row) => row.split(" "));

const FOREIGN_VARIABLE = new RegExp(
  `^(?:${FOREIGN_PREFIXES.join("|")})_|_(?:HOME|PROXY|OPTS)$|^(?:NO|FORCE)_COLOR$|^GITHUB_(?!CLIENT|APP|WEBHOOK)|^(?:GOOGLE_(?:APPLICATION|CLOUD)|LANG(?:CHAIN|SMITH)|SENTRY|NEXT_TELEMETRY)_|__`,
);

/** Variables that widespread client libraries read by themselves. */
const LIBRARY_VARIABLE =
  /^(?:(?:[A-Z]+|GOOGLE_\w+)_API_KEY|DATABASE_URL|REDIS_URL|AUTH_\w+|(?:OPENAI|ANTHROPIC|(?:NEXT_PUBLIC_)?CLERK|POSTGRES)_\w+)$/;

/** Whether a variable may well be read by another program or by a library, where no search of the code sees it. */
export function isReadElsewhere(name: string): boolean {
  return FOREIGN_VARIABLE.test(name) || LIBRARY_VARIABLE.test(name);
}
