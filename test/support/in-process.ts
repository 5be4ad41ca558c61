// Runs the CLI and the action inside the test's worker, which saves loading them for every call.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CLI, PACKAGE_ROOT } from "./paths.js";

export type Env = Record<string, string | undefined>;

export interface Place {
  cwd: string;
  /** The whole environment. */
  env: Env;
}

/** As execa gives them: each text without its last newline. */
export interface Exit {
  exitCode?: number;
  stdout: string;
  stderr: string;
}

const SIGNALS = ["SIGHUP", "SIGINT", "SIGTERM"];

let queue: Promise<unknown> = Promise.resolve();

export function callCli(args: string[], place: Place) {
  return enqueue(async () => asProcess([CLI, ...args], place, (await load("src/cli/main.js")).main));
}

export function callAction(place: Place) {
  return enqueue(async () => asProcess([], place, (await load("action.js")).default));
}

const load = (file: string) => import(pathToFileURL(join(PACKAGE_ROOT, "modules", file)).href);

/** A process has one folder and one environment, so calls take turns. */
function enqueue<T>(call: () => Promise<T>) {
  const result = queue.then(call);
  queue = result.catch(() => {});
  return result;
}

async function asProcess(args: string[], { cwd, env }: Place, main: () => Promise<unknown>) {
  const before = { cwd: process.cwd(), env: { ...process.env }, argv: process.argv };
  const output = { stdout: "", stderr: "", all: "" };
  const undo = [
    ...SIGNALS.map((signal) => keepListeners(process, signal)),
    ...(["stdout", "stderr"] as const).flatMap((name) => [
      keepListeners(process[name], "error"),
      capture(process[name], (text) => {
        output[name] += text;
        output.all += text;
      }),
    ]),
  ];
  try {
    process.chdir(cwd);
    setEnvironment(env);
    process.argv = [process.execPath, ...args];
    await main();
    const [stdout = "", stderr = "", all = ""] = Object.values(output).map((text) =>
      text.replace(/\r?\n$/, ""),
    );
    return { exitCode: Number(process.exitCode ?? 0), stdout, stderr, all };
  } finally {
    process.exitCode = undefined;
    process.argv = before.argv;
    setEnvironment(before.env);
    process.chdir(before.cwd);
    for (const step of undo) step();
  }
}

/** Changes the real environment: os.homedir() and os.tmpdir() would not see another object in process.env. */
function setEnvironment(env: Env) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
}

function capture(stream: NodeJS.WriteStream, take: (text: string) => void) {
  const { write } = stream;
  stream.write = (chunk: string | Uint8Array) => {
    take(Buffer.from(chunk).toString());
    return true;
  };
  return () => {
    stream.write = write;
  };
}

/** Gives a function that removes the listeners added since. */
function keepListeners(emitter: NodeJS.EventEmitter, event: string) {
  const known = new Set(emitter.listeners(event));
  return () => {
    for (const listener of emitter.listeners(event)) {
      if (!known.has(listener)) emitter.off(event, listener as () => void);
    }
  };
}
