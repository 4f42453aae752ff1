/** What the main thread gives the one that runs the program. */
export interface Job {
  words: string[];
  errorsGoToATerminal: boolean;
  /** Its one number is set by Ctrl-C. */
  interrupt: Int32Array;
}

/** What comes back. */
export type Message = { stream: 1 | 2; bytes: Uint8Array } | { status: number };
