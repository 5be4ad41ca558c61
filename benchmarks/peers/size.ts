import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Harness } from "./harness.js";

/** The length of the files, since the blocks that they take depend on the file system. */
export function bytesUnder(path: string): number {
  const stats = lstatSync(path);
  if (!stats.isDirectory()) return stats.size;
  return readdirSync(path).reduce((total, name) => total + bytesUnder(join(path, name)), 0);
}

/** What `npm install --prefix` of one package left. */
export function installedByNpm(prefix: string): Harness["installed"] {
  const modules = join(prefix, "node_modules");
  const { packages }: { packages: object } = JSON.parse(
    readFileSync(join(modules, ".package-lock.json"), "utf8"),
  );
  return { bytes: bytesUnder(modules), dependencies: Object.keys(packages).length - 1 };
}

/** What pip added to a virtual environment, without the tools that every one starts with. */
export function installedByPip(environment: string): Harness["installed"] {
  const [python = ""] = readdirSync(join(environment, "lib"));
  const site = join(environment, "lib", python, "site-packages");
  const added = readdirSync(site).filter((name) => !/^(pip|setuptools|pkg_resources)(-|$)/.test(name));
  return {
    bytes: added.reduce((total, name) => total + bytesUnder(join(site, name)), 0),
    dependencies: added.filter((name) => name.endsWith(".dist-info")).length - 1,
  };
}
