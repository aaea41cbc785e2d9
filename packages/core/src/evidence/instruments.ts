/** The only ways in which an audit reaches beyond files and git. Each is used only for what the user's configuration names. */
export interface Instruments {
  /** What the program prints. It runs with no shell, in an empty folder, and fails if it does not end well. */
  run(command: readonly string[], input?: string): Promise<{ stdout: string; stderr: string }>;
  /** The status of a GET. Redirects are not followed. */
  status(url: string): Promise<number>;
  connect(host: string, port: number): Promise<void>;
  exists(path: string): Promise<boolean>;
}

/** A test of whichever statements contain the words of `claim`. It has one of the other three keys. */
export interface Probe {
  claim: string;
  http?: string | undefined;
  tcp?: string | undefined;
  file?: string | undefined;
}

/** A program that tells the modules of one more language. */
export interface AnalyzerCommand {
  language: string;
  extensions: string[];
  command: string[];
}
