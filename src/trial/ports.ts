import { once } from "node:events";
import { createServer } from "node:net";
import type { Task } from "../bench/bench.js";
import type { ShellResult } from "../process/shell.js";
import { codeOf, InfrastructureError } from "../system/errors.js";
import { SharedLock } from "../system/shared-lock.js";
import { oneLine } from "../system/text.js";

const PORT_IN_USE =
  /^.*(?:address already in use|port \d+ is (?:already )?in use|port is already allocated).*$/im;
const PORT_NUMBER = /(?<=(?:[\d\]]:|localhost:|[\s:]:|port |', ))\d{2,5}\b(?![:.]\d)/gi;

/** What some work gave, and the line in which it found a port taken, if it did. */
export interface Observed<T> {
  result: T;
  collision: string | undefined;
  /** Whether other trials were at work meanwhile. */
  wasConcurrent: boolean;
}

/** What a series of commands gave, and how each of them ended. */
export interface Ran<T> {
  value: T;
  commands: ShellResult[];
}

/** Keeps a fixed port from failing correct work. A task that has once found a port taken runs alone from then on. */
export class Ports {
  private readonly lock = new SharedLock();
  private readonly needingPorts = new Set<string>();
  private readonly atWork = new Set<{ wasConcurrent: boolean }>();

  /** With `isIsolated`, each command has a network of its own, so a port can only be taken by its own doing. */
  constructor(private readonly isIsolated: boolean) {}

  /** Runs a task's agent or its gates. `outputOf` gives all that they printed. */
  watch<T>(task: Task, work: () => Promise<T>, outputOf: (result: T) => string[]): Promise<Observed<T>> {
    return this.lock.hold(this.needingPorts.has(task.id), async () => {
      const own = { wasConcurrent: false };
      this.atWork.add(own);
      if (this.atWork.size > 1) for (const worker of this.atWork) worker.wasConcurrent = true;
      const result = await work().finally(() => this.atWork.delete(own));
      const collision = outputOf(result)
        .map((text) => PORT_IN_USE.exec(text)?.[0])
        .find(Boolean);
      if (collision) this.needingPorts.add(task.id);
      return { result, collision, ...own };
    });
  }

  /** Runs a task's commands, and again alone if another trial may have held their port. Throws if a stranger holds it. */
  async runCommands<T>(task: Task, work: () => Promise<Ran<T>>): Promise<T> {
    if (this.isIsolated) return (await work()).value;
    const attempt = (): Promise<Observed<Ran<T>>> =>
      this.watch(task, work, ({ commands }) => commands.map(({ output }) => output));
    const first = await attempt();
    const { result, collision } = first.collision && first.wasConcurrent ? await attempt() : first;
    if (!collision || result.commands.every(({ exitCode }) => exitCode === 0)) return result.value;
    // The work took its own port if that port is free now. Without its number, that cannot be known.
    if (portIn(collision) === undefined || (await this.isHeldOutside(collision))) throw portTaken(collision);
    return result.value;
  }

  /** Whether a line names a port that is taken even while no trial is at work. */
  async isHeldOutside(collision: string): Promise<boolean> {
    const port = portIn(collision);
    return port !== undefined && !this.isIsolated && !(await this.lock.hold(true, () => isFree(port)));
  }
}

export function portTaken(collision: string): InfrastructureError {
  return new InfrastructureError(
    `A port was taken by another trial or program ("${oneLine(collision, 200)}"). Free it, or let the task ask for port 0.`,
  );
}

function portIn(line: string): number | undefined {
  const port = Number(line.match(PORT_NUMBER)?.at(-1));
  return port > 0 && port < 2 ** 16 ? port : undefined;
}

async function isFree(port: number): Promise<boolean> {
  const server = createServer();
  try {
    await once(server.listen(port), "listening");
    await once(server.close(), "close");
    return true;
  } catch (error) {
    return codeOf(error) !== "EADDRINUSE";
  }
}
