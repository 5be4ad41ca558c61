import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import type { Environment } from "../process/environment.js";
import { kindOf } from "../system/paths.js";
import { git } from "./git.js";

const DEEPENINGS = [100, 1000, 10_000];

/** The user's own repository. Its working tree and index are never touched. */
export class Repository {
  private constructor(
    readonly root: string,
    /** What a fetch needs on top of the user's own settings. */
    private readonly credentials: Environment,
  ) {}

  static async around(folder: string, credentials: Environment = {}): Promise<Repository | undefined> {
    const root = await new Repository(folder, credentials).ask("rev-parse", "--show-toplevel");
    return root === undefined ? undefined : new Repository(root, credentials);
  }

  /** What git prints, or nothing if it fails. */
  ask(...args: string[]): Promise<string | undefined> {
    const env = { GIT_TERMINAL_PROMPT: "0", ...this.credentials };
    return git(this.root, args, { asUser: true, env }).then(
      (output) => output.toString().trim(),
      () => undefined,
    );
  }

  async isShallow(): Promise<boolean> {
    return (await this.ask("rev-parse", "--is-shallow-repository")) === "true";
  }

  /** The commit that a ref names. One that a shallow checkout lacks is fetched. */
  async commitOf(ref: string): Promise<string | undefined> {
    const lookUp = (name: string): Promise<string | undefined> =>
      this.ask("rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`);
    const here = (await lookUp(ref)) ?? (await lookUp(`origin/${ref}`));
    if (here) return here;
    // On a full clone, a depth would make it shallow.
    const depth = (await this.isShallow()) ? ["--depth=1"] : [];
    const fetched = await this.ask(
      "fetch",
      "--quiet",
      "--no-tags",
      ...depth,
      "--end-of-options",
      "origin",
      ref.replace(/^origin\//, ""),
    );
    return fetched === undefined ? undefined : lookUp("FETCH_HEAD");
  }

  /** What a commit has in one of today's folders, if anything. */
  treeOf(commit: string, folder: string): Promise<string | undefined> {
    return this.ask("rev-parse", "--verify", `${commit}:${relative(this.root, realpathSync(folder))}`);
  }

  /** Writes the files of a commit or tree into a new folder. */
  async export(tree: string, folder: string): Promise<void> {
    const options = { asUser: true, env: { GIT_INDEX_FILE: `${folder}.index` } };
    mkdirSync(folder);
    await git(this.root, ["read-tree", "--no-sparse-checkout", tree], options);
    await git(this.root, ["checkout-index", "--all", `--prefix=${folder}/`], options);
    rmSync(options.env.GIT_INDEX_FILE);
  }

  /** Fills the submodules of an exported commit from today's checkouts. Returns those that it cannot fill, unless they are empty today too. */
  async exportSubmodules(commit: string, folder: string): Promise<string[]> {
    const entries = (await this.ask("ls-tree", "-r", "-z", commit)) ?? "";
    const missing: string[] = [];
    for (const [, pinned = "", path = ""] of entries.matchAll(/(?<=^|\0)160000 commit (\w+)\t([^\0]+)/g)) {
      const [today, target] = [join(this.root, path), join(folder, path)];
      const inner = existsSync(join(today, ".git")) ? new Repository(today, this.credentials) : undefined;
      if (inner && (await inner.commitOf(pinned))) {
        rmSync(target, { recursive: true, force: true });
        await inner.export(pinned, target);
        missing.push(...(await inner.exportSubmodules(pinned, target)).map((name) => join(path, name)));
      } else if (kindOf(today) !== "folder" || readdirSync(today).length > 0) missing.push(path);
    }
    return missing;
  }
}

/** Where HEAD left the default branch. Nothing if there is no such place. */
export async function mergeBase(repository: Repository): Promise<string | undefined> {
  const declared = (await repository.ask("symbolic-ref", "--short", "refs/remotes/origin/HEAD"))?.replace(
    "origin/",
    "",
  );
  for (const branch of new Set([process.env.GITHUB_BASE_REF, declared, "main", "master"])) {
    const tip = branch && (await repository.commitOf(branch));
    if (!tip) continue;
    for (const depth of [...DEEPENINGS, undefined]) {
      const base = await repository.ask("merge-base", "HEAD", tip);
      if (base || !depth || !(await repository.isShallow())) return base;
      await repository.ask("fetch", "--quiet", "--no-tags", `--deepen=${depth}`, "origin", branch);
    }
  }
  return undefined;
}
