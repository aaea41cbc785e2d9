import type { PortWish } from "../../serving/listen.ts";
import type { Server } from "../../serving/server.ts";

/** All that `serve` touches outside itself. */
export interface Surroundings {
  env: NodeJS.ProcessEnv;
  cwd: string;
  color: boolean;
  print(paragraph: string): void;
  progress(line: string): void;
  sqliteLoads(): Promise<boolean>;
  findOrStartServer(port: PortWish): Promise<Server>;
  /** Resolves to the reason when it opened none. */
  openBrowser(link: string): Promise<string | undefined>;
}
