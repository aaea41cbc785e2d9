import { type Ecosystem, type Entry, scan } from "./ecosystem.ts";

function readProject(text: string): Entry[] {
  const frameworks = text.match(/<TargetFrameworks?>[^<]*/g)?.join(";") ?? "";
  return [
    ...scan(frameworks, "pin", /net(?:coreapp)?(?<version>\d+\.\d+)/g, "dotnet"),
    ...scan(
      text,
      "dependency",
      /<Package(?:Reference|Version) +Include="(?<name>[^"]+)"(?: +Version="(?<version>[^"]+))?/g,
    ),
  ];
}

export const dotnet: Ecosystem = {
  id: ".NET",
  readers: [
    [/\.(?:cs|fs|vb)proj$|^Directory\.\w+\.props$/, readProject],
    [/^global\.json$/, (text) => scan(text, "pin", /"sdk"[^}]{0,200}"version": *"(?<version>[\d.]+)/g, "dotnet")],
  ],
};
