import type { Arm } from "../../bench/bench.js";
import { commandEnvironment, downloadCaches, registryEnvironment } from "../../process/environment.js";
import { makeTemporaryFolder } from "../../process/watchdog.js";
import { makeFolders } from "../../workspace/layout.js";
import { prepareWith } from "../../workspace/setup.js";
import { remove } from "../../workspace/tree.js";
import type { Observer } from "../observer.js";

/** Runs each arm's `build`. Arms that share one, by extending each other, run it once. */
export async function buildArms(
  arms: Arm[],
  observer: Pick<Observer, "doing">,
  signal: AbortSignal,
): Promise<void> {
  const builds = new Map(
    arms.flatMap(({ name, build }) => (build ? [[JSON.stringify(build), { name, ...build }]] : [])),
  );
  for (const { name, command, cwd } of builds.values()) {
    observer.doing(`Building ${name}`);
    const folders = makeFolders(makeTemporaryFolder());
    const env = { ...commandEnvironment(folders), ...registryEnvironment(), ...downloadCaches() };
    await prepareWith(command, `The build of "${name}"`, { cwd, env }, signal).finally(() =>
      remove(folders.root),
    );
  }
}
