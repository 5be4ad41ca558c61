import { realpathSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import type { ResolvedArm } from "../../arms/part.js";
import { programsIn } from "../../arms/programs.js";
import type { Arm, Bench, Task } from "../../bench/bench.js";
import type { AgentSpec } from "../../bench/schema/common.js";
import {
  type FileDigests,
  readSources,
  type ServerRecord,
  type Sources,
  writeSources,
} from "../../results/sources.js";
import { StaleResults, type Store } from "../../results/store.js";
import { askedModel } from "../../results/trial.js";
import { mapValues } from "../../system/collections.js";
import { digest } from "../../system/hash.js";
import { listedBriefly } from "../../system/text.js";
import { privatePaths } from "../../workspace/fixture.js";
import type { ResolvedConfig } from "../setup/variables.js";
import { type Command, sourceFilesOf } from "./source-files.js";

/** A trial's folder, which a server may put in its descriptions. */
const TRIAL_FOLDER = /(\/[^/"\s]+)*\/liftbench-\w{12}\/\d+/g;

/** An arm or a model, with the commands that run for it. */
interface Owner {
  kind: "arm" | "model";
  name: string;
  commands: Command[];
}

/** Keeps a folder's trials from being pooled with those of changed code. */
export class SourceGuard {
  private readonly sources: Sources;
  private readonly owners: Owner[];
  private readonly skipped: Set<string>;

  private constructor(
    private readonly bench: Bench,
    config: ResolvedConfig,
    private readonly store: Store,
  ) {
    this.sources = readSources(store.folder);
    this.owners = ownersOf(bench, config);
    const ofTasks = bench.tasks.flatMap(({ file, fixture }) => [file, fixture ?? file]);
    this.skipped = new Set([bench.file, store.folder, ...ofTasks, ...privatePaths(bench)]);
  }

  /** Throws if the code behind a stored trial has changed. A changed data file is only noted. */
  static open(bench: Bench, config: ResolvedConfig, store: Store): SourceGuard {
    const guard = new SourceGuard(bench, config, store);
    guard.checkFiles();
    return guard;
  }

  private checkFiles(): void {
    for (const owner of this.owners) {
      const [before, now] = [
        this.hasTrials(owner) ? this.sources.files[keyOf(owner)] : undefined,
        this.digestsOf(owner),
      ];
      const code = changed(before?.code, now.code);
      if (code.length > 0) this.refuse(owner, `its code: ${listedBriefly(code)}`);
      this.store.noteChangedFiles(changed(before?.data, now.data));
      this.sources.files[keyOf(owner)] = now;
    }
    writeSources(this.store.folder, this.sources);
  }

  /** After the trials: notes what was written meanwhile, be it by a server that keeps state or by an editor. */
  noteWrites(): void {
    for (const owner of this.owners) {
      const [before, now] = [this.sources.files[keyOf(owner)], this.digestsOf(owner)];
      const added = Object.keys(now.data).filter((path) => !before?.data[path]);
      this.store.noteChangedFiles([
        ...changed(before?.code, now.code),
        ...changed(before?.data, now.data),
        ...added,
      ]);
    }
  }

  /** Throws if a server differs from the one that the stored trials used. This also covers fetched and remote servers. */
  checkServers(arm: ResolvedArm, task: Task): void {
    if (arm.serverTools.length === 0) return;
    const owner = { kind: "arm", name: arm.name } as const;
    const known = this.hasTrials(owner) ? this.sources.servers[arm.name] : undefined;
    const records = arm.serverTools.map(({ server, version, instructions, tools: named }) => {
      const tools = named.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
      const described = JSON.stringify([instructions, tools.toSorted((a, b) => (a.name < b.name ? -1 : 1))]);
      const now = { version, task: task.id, digest: digest(described.replace(TRIAL_FOLDER, "")) };
      const before = known?.[server];
      const change = before && changeIn(before, now);
      if (change) this.refuse(owner, `its server "${server}" ${change}`);
      return [server, before ?? now];
    });
    this.sources.servers[arm.name] = Object.fromEntries(records);
    writeSources(this.store.folder, this.sources);
  }

  private hasTrials({ kind, name }: Omit<Owner, "commands">): boolean {
    return this.store.results.trials.some(
      (trial) => (kind === "model" ? askedModel(trial) : trial.arm) === name,
    );
  }

  private refuse({ kind, name }: Omit<Owner, "commands">, change: string): never {
    this.store.withdrawPlan();
    throw new StaleResults(this.store.folder, [`the ${kind} "${name}" (${change})`]);
  }

  private digestsOf({ commands }: Owner): FileDigests {
    const found = commands.map((command) => sourceFilesOf(command, this.skipped));
    return mapValues({ code: 0, data: 0 }, (_, kind) =>
      Object.fromEntries(
        found
          .flatMap((files) => [...files[kind]])
          .map(([path, hash]) => [relative(dirname(this.bench.file), path), hash]),
      ),
    );
  }
}

function keyOf({ kind, name }: Owner): string {
  return `${kind} ${name}`;
}

/** A new file changes nothing until another refers to it, and neither does one that has gone. */
function changed(before: Record<string, string> = {}, now: Record<string, string>): string[] {
  return Object.keys(now).filter((path) => Object.hasOwn(before, path) && before[path] !== now[path]);
}

function changeIn(before: ServerRecord, now: ServerRecord): string | false {
  if (before.version !== now.version) return `was version ${before.version}, and is ${now.version}`;
  // A server's tools may depend on the workspace.
  return (
    before.task === now.task &&
    before.digest !== now.digest &&
    "has other tools, or describes them differently"
  );
}

/** An arm from a git ref is left out, since its commit is in its fingerprint. */
function ownersOf({ file }: Bench, { arms, endpoints }: ResolvedConfig): Owner[] {
  const ofAgent = (agent: AgentSpec | undefined): Command[] =>
    typeof agent === "object"
      ? [{ words: agent.command.split(/\s+/), folder: dirname(file), startsThere: false }]
      : [];
  const ofServers = ({ servers }: Arm): Command[] =>
    servers.flatMap(({ entry: { command, args = [], env = {}, cwd = "." }, folder }) =>
      command
        ? [
            {
              words: [command, ...args, ...pathsIn(env)],
              folder: resolve(folder, cwd),
              startsThere: true,
            },
          ]
        : [],
    );
  // A program's own folder is in the fingerprint, but not the code that it imports.
  const ofPrograms = ({ path }: Arm): Command[] =>
    path.map((one) => ({
      words: ["env", ...[...programsIn([one]).values()].map((program) => realpathSync(program.file))],
      folder: one.folder,
      startsThere: false,
    }));
  const owners: Owner[] = [
    ...[...endpoints.keys()].map(
      ({ name, agent }): Owner => ({ kind: "model", name, commands: ofAgent(agent) }),
    ),
    ...[...arms.values()]
      .filter(({ ref }) => !ref)
      .map(
        (arm): Owner => ({
          kind: "arm",
          name: arm.name,
          commands: [...ofAgent(arm.agent), ...ofServers(arm), ...ofPrograms(arm)],
        }),
      ),
  ];
  return owners.filter(({ commands }) => commands.length > 0);
}

function pathsIn(env: Record<string, string>): string[] {
  return Object.entries(env).flatMap(([name, value]) =>
    ["PATH", "HOME", "TMPDIR"].includes(name) ? [] : [value],
  );
}
