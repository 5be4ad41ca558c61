import { once } from "node:events";
import { createServer } from "node:net";
import type { Task } from "../bench/bench.js";
import { codeOf, InfrastructureError } from "../system/errors.js";
import { SharedLock } from "../system/shared-lock.js";
import { oneLine } from "../system/text.js";

const PORT_IN_USE =
  /^.*(?:address already in use|port \d+ is (?:already )?in use|port is already allocated).*$/im;
const PORT_NUMBER = /(?<=(?:[\d\]]:|localhost:|[\s:]:|port |', ))\d{2,5}\b(?![:.]\d)/gi;

/** A line of output which says that a port was taken. */
export interface Collision {
  line: string;
  /** Whether other trials were at work meanwhile. */
  wasConcurrent: boolean;
}

/** A task's use of the machine's ports, while its agent or its commands run. */
interface PortUse extends Disposable {
  collisionIn(outputs: string[]): Collision | undefined;
}

/** Keeps a fixed port from failing correct work. A task that has once found a port taken runs alone from then on. */
export class Ports {
  /** Held while gates run, so that one that fails among others can run again alone. */
  readonly gates = new SharedLock();
  private readonly lock = new SharedLock();
  private readonly needingPorts = new Set<string>();

  /** With `isIsolated`, each command has a network of its own, so only the command itself can have taken a port. */
  constructor(readonly isIsolated: boolean) {}

  /** Waits until the task may run, which for some tasks is when no other does. */
  async enter({ id }: Task): Promise<PortUse> {
    const held = await this.lock.acquire(this.needingPorts.has(id));
    return {
      collisionIn: (outputs) => {
        const line = outputs.map((text) => PORT_IN_USE.exec(text)?.[0]).find(Boolean);
        if (line) this.needingPorts.add(id);
        return line ? { line, wasConcurrent: held.wasShared } : undefined;
      },
      [Symbol.dispose]: held[Symbol.dispose],
    };
  }

  /** Whether the port is taken even while no trial is running. Undefined if the line does not name the port. */
  async isHeldOutside({ line }: Collision): Promise<boolean | undefined> {
    if (this.isIsolated) return false;
    const port = portIn(line);
    if (port === undefined) return undefined;
    using _alone = await this.lock.acquire(true);
    return !(await isFree(port));
  }
}

export function portTaken({ line }: Collision): InfrastructureError {
  return new InfrastructureError(
    `A port was taken by another trial or program ("${oneLine(line, 200)}"). Free it, or let the task ask for port 0.`,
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
