export function formatShare(part: number, whole: number): string {
  return (part / whole).toLocaleString("en-US", { style: "percent", maximumFractionDigits: 1 });
}
