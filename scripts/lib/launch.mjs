/** These read files and print. They should not wait for SQLite to compile or for the page to build. */
const PLAIN_COMMANDS = new Set(["audit", "reconcile", "explain", "help", "--help", "-h", "--version", "-V"]);

/**
 * @param {string[]} args
 * @returns {import("./ready.mjs").Need[]}
 */
export function needsOf([command = ""]) {
  return PLAIN_COMMANDS.has(command) ? ["program"] : ["sqlite", "program", "page"];
}

/**
 * An install from git packs too: npm clones into its cache, and throws that clone away.
 * @param {string | undefined} npmCommand
 * @param {string} checkout
 * @returns {boolean}
 */
export function isBeingPacked(npmCommand, checkout) {
  return npmCommand === "pack" || npmCommand === "publish" || /_cacache[\\/]tmp[\\/]git-clone/.test(checkout);
}

/**
 * @param {string} word
 * @param {NodeJS.Platform} platform
 * @returns {string}
 */
function quote(word, platform) {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/**
 * What to type in `cwd` to run this checkout again. Even a subfolder needs --prefix: it may have its own manifest.
 * @param {string} cwd
 * @param {string} checkout
 * @param {NodeJS.Platform} platform
 * @returns {string}
 */
export function commandPrefix(cwd, checkout, platform) {
  return cwd === checkout ? "npm start --" : `npm --prefix ${quote(checkout, platform)} start --`;
}

/**
 * npm passes a `kill` to the shell between us, which may die without passing it on. The server must not outlive them.
 * @returns {void}
 */
export function stopWithNpm() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 250).unref();
}
