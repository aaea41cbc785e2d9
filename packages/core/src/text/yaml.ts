/** The package is CommonJS, so a bundle that loads it lazily has its default export and no other. */
export async function parseYaml(text: string): Promise<unknown> {
  const { default: yaml } = await import("yaml");
  return yaml.parse(text, { merge: true, logLevel: "error", uniqueKeys: false });
}
