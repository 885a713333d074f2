import { type ChildProcess, fork } from "node:child_process";
import type { Command, Config, Message } from "./roles/role.ts";

const living = new Set<ChildProcess>();
// A stopped process cannot notice that its parent has gone.
process.on("exit", () => {
  for (const child of living) child.kill("SIGKILL");
});

export interface Listeners {
  onMessage(message: Message): void;
  /** It failed without being killed. */
  onCrash(output: string): void;
}

/** One process, running a role from the bundle. */
export class Child {
  /** The port that it listens on, if it does. Also resolves if it exits first. */
  readonly ready: Promise<number | undefined>;
  readonly exited: Promise<void>;
  readonly #process: ChildProcess;
  #killed = false;

  constructor(file: string, config: Config, { onMessage, onCrash }: Listeners) {
    const child = fork(file, [JSON.stringify(config)], {
      // Many processes share the cores, so each collects its garbage seldom, and on its own thread.
      execArgv: ["--min-semi-space-size=16", "--single-threaded-gc"],
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    this.#process = child;
    living.add(child);
    let output = "";
    child.stderr?.on("data", (chunk) => {
      output = (output + chunk).slice(-4000);
    });
    child.on("message", onMessage);
    this.exited = new Promise((resolve) => {
      child.once("close", (code) => {
        living.delete(child);
        if (code !== 0 && !this.#killed) onCrash(output);
        resolve();
      });
    });
    this.ready = this.next("ready").then((message) => message?.port);
  }

  get isAlive(): boolean {
    return living.has(this.#process);
  }

  /** Its next message of a type, or nothing if it exits first. */
  next<T extends Message["type"]>(type: T): Promise<Extract<Message, { type: T }> | undefined> {
    return new Promise((resolve) => {
      this.#process.on("message", (message: Message) => message.type === type && resolve(message as never));
      void this.exited.then(() => resolve(undefined));
    });
  }

  send(command: Command): void {
    // It may have been killed a moment ago.
    this.#process.send(command, () => {});
  }

  signal(signal: "SIGSTOP" | "SIGCONT"): void {
    this.#process.kill(signal);
  }

  kill(): Promise<void> {
    this.#killed = true;
    this.#process.kill("SIGKILL");
    return this.exited;
  }
}
