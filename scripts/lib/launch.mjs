import { constants } from "node:os";

/** These read files and print. They should not wait for SQLite to compile or for the page to build. */
const PLAIN_COMMANDS = new Set(["audit", "reconcile", "help", "--help", "-h", "--version", "-V"]);

/**
 * @param {string[]} args
 * @returns {import("./ready.mjs").Need[]}
 */
export function needsOf([command = ""]) {
  return PLAIN_COMMANDS.has(command) ? ["program"] : ["sqlite", "program", "page"];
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
 * Makes a stop under npm look like one plain signal to the program.
 * @returns {void}
 */
export function stopWithNpm() {
  // Ctrl-C can come twice, from the terminal and from npm. The echo must not cut the shutdown short.
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM"])) {
    process.once(signal, () => {
      if (process.listenerCount(signal) === 0) process.exit(128 + constants.signals[signal]);
      const ignore = () => {};
      process.on(signal, ignore);
      setTimeout(() => process.off(signal, ignore), 1_000).unref();
    });
  }

  // npm passes a `kill` to the shell between us, which may die without passing it on.
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 250).unref();
}
