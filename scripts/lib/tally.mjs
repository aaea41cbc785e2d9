/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */
/** @typedef {{ status: string, assertionResults: { status: string }[] }} VitestFile */

/** @type {Tally} */
export const NOTHING = { passed: 0, failed: 0, skipped: 0 };

/**
 * @param {{ testResults: VitestFile[] }} report Vitest's JSON report.
 * @returns {Tally}
 */
export function tallyVitest({ testResults }) {
  const statuses = testResults.flatMap((file) => {
    const own = file.assertionResults.map((test) => test.status);
    // A file that cannot be loaded, or whose hook throws, fails without a failed test.
    return file.status === "failed" && !own.includes("failed") ? [...own, "failed"] : own;
  });
  const passed = statuses.filter((status) => status === "passed").length;
  const failed = statuses.filter((status) => status === "failed").length;
  return { passed, failed, skipped: statuses.length - passed - failed };
}

/**
 * @param {{ stats: Record<"expected" | "unexpected" | "flaky" | "skipped", number> }} report Playwright's JSON report.
 * @returns {Tally}
 */
export function tallyPlaywright({ stats }) {
  return { passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped };
}

/**
 * A runner that crashed or ran nothing is one failure, so that it can never read as a clean run.
 * @param {Tally} tally
 * @param {boolean} exitedWell
 * @returns {Tally}
 */
export function settle(tally, exitedWell) {
  return tally.failed === 0 && (!exitedWell || tally.passed === 0) ? { ...tally, failed: 1 } : tally;
}

/**
 * The closing lines of `npm test`, and whether all is well.
 * @param {Record<string, boolean>} checks Whether each step that counts no tests passed.
 * @param {Record<string, Tally>} suites
 * @returns {{ ok: boolean, lines: string[] }}
 */
export function summarise(checks, suites) {
  const problems = [
    ...Object.entries(checks).flatMap(([name, ok]) => (ok ? [] : [`${name} failed`])),
    ...Object.entries(suites).flatMap(([name, { failed, skipped }]) => [
      ...(failed > 0 ? [`${name} failed`] : []),
      ...(skipped > 0 ? [`${name}: ${skipped} did not run`] : []),
    ]),
  ];
  /** @type {(key: keyof Tally) => number} */
  const total = (key) => Object.values(suites).reduce((sum, tally) => sum + tally[key], 0);
  return { ok: problems.length === 0, lines: [...problems, `${total("passed")} passed, ${total("failed")} failed`] };
}
