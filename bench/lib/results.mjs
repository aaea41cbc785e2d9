/** @type {(name: string, cost: import("./processes.mjs").Cost) => void} */
export function printCost(name, { wall, cpu, megabytes }) {
  console.log(`  ${wall.toFixed(3)} s wall  ${cpu.toFixed(2)} s CPU  ${megabytes.toFixed(0).padStart(4)} MB  ${name}`);
}

/**
 * Prints a figure beside its target. A miss fails the benchmark.
 * @param {string} name
 * @param {number} value
 * @param {number} limit
 * @returns {void}
 */
export function holdTo(name, value, limit) {
  const isMet = value <= limit;
  console.log(`  ${isMet ? "met   " : "MISSED"}  ${name}: ${value.toFixed(value < 100 ? 2 : 0)} (limit ${limit})`);
  if (!isMet) process.exitCode = 1;
}
