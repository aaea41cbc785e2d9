import { clojure } from "./clojure.ts";
import { containers } from "./containers.ts";
import { dotnet } from "./dotnet.ts";
import type { Ecosystem } from "./ecosystem.ts";
import { elixir } from "./elixir.ts";
import { go } from "./go.ts";
import { javascript } from "./javascript.ts";
import { jvm } from "./jvm.ts";
import { php } from "./php.ts";
import { python } from "./python.ts";
import { ruby } from "./ruby.ts";
import { rust } from "./rust.ts";
import { swift } from "./swift.ts";
import { versionManagers } from "./version-managers.ts";

export const ECOSYSTEMS: readonly Ecosystem[] = [
  javascript,
  python,
  go,
  rust,
  jvm,
  clojure,
  ruby,
  php,
  dotnet,
  elixir,
  swift,
  containers,
  versionManagers,
];
