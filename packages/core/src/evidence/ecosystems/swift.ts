import { atLeast, type Ecosystem, type Entry, scan } from "./ecosystem.ts";

const PACKAGE = /url: *"[^"\n]*\/(?<name>[\w.-]+?)(?:\.git)?"(?:[^"\n]{0,60}from: *"(?<version>[\d.]+))?/g;

function readPackage(text: string): Entry[] {
  const platforms = scan(text, "floor", /\.(?<name>iOS|macOS|watchOS|tvOS|visionOS)\((?:\.v|")(?<version>\d[\d._]*)/g);
  return [
    // A manifest with no targets only lists packages, and says nothing of the language that the code is in.
    ...atLeast(
      scan(/\btargets:/.test(text) ? text : "", "floor", /swift-tools-version: ?(?<version>[\d.]+)/g, "swift"),
    ),
    ...atLeast(platforms.map((platform) => ({ ...platform, version: platform.version?.replaceAll("_", ".") }))),
    ...scan(text, "dependency", PACKAGE).map((found) => ({ ...found, range: found.version && `^${found.version}` })),
  ];
}

function readXcode(text: string): Entry[] {
  return [
    ...atLeast(scan(text, "floor", /IPHONEOS_DEPLOYMENT_TARGET = (?<version>[\d.]+)/g, "ios")),
    ...atLeast(scan(text, "floor", /MACOSX_DEPLOYMENT_TARGET = (?<version>[\d.]+)/g, "macos")),
    ...atLeast(scan(text, "floor", /SWIFT_VERSION = (?<version>[\d.]+)/g, "swift")),
    ...scan(text, "dependency", /repositoryURL = "[^"\n]*\/(?<name>[\w.-]+?)(?:\.git)?"/g),
  ];
}

export const swift: Ecosystem = {
  id: "Swift",
  readers: [
    [/^(?:Package|Project)\.swift$/, readPackage],
    [/^project\.pbxproj$/, readXcode],
    [/^Podfile$/, (text) => scan(text, "dependency", /^[ \t]*pod ["'](?<name>[\w-]+)/gm)],
  ],
};
