import { dirname, posix, resolve } from "node:path";
import { isInside, kindOf, shownPath } from "../system/paths.js";
import { readText } from "../system/text.js";
import type { ArmFile } from "./bench.js";
import { INSTRUCTION_FILES, withImports } from "./instruction-files.js";
import type { Source } from "./yaml/source.js";

/** Reads an arm's `files`, and adds the Markdown files that its instruction files import. */
export function readArmFiles(files: Source): ArmFile[] {
  const named = files.entries().flatMap(([path, source]) => readEntry(path, source) ?? []);
  const imports = named.flatMap(importsOf).filter(({ path }) => !covers(named, path));
  return [...named, ...new Map(imports.map((file) => [file.path, file])).values()];
}

/** Whether some of an arm's files replace or remove a path of the workspace. */
export function covers(files: ArmFile[], path: string): boolean {
  return files.some((file) => isInside(path, file.path));
}

/** A later entry replaces the earlier ones at or below its path. */
export function mergeArmFiles(parent: ArmFile[], child: ArmFile[]): ArmFile[] {
  return [...parent.filter(({ path }) => !covers(child, path)), ...child];
}

/** Where an arm takes a file of the workspace from. Null if it removes the file, and undefined if it leaves it alone. */
export function sourceOf(files: ArmFile[], path: string): string | null | undefined {
  const entry = files.findLast((file) => isInside(path, file.path));
  if (!entry?.source) return entry?.source;
  const source = resolve(entry.source, posix.relative(entry.path, path));
  return kindOf(source) === "file" ? source : null;
}

function readEntry(written: string, place: Source): ArmFile | undefined {
  const path = posix.normalize(written).replace(/\/+$/, "");
  if (/^($|\/|~|\.{1,2}(\/|$)|\.git(\/|$))/.test(path))
    return place.report(`"${written}" is not a path within the workspace.`, "Write one such as AGENTS.md.");
  if (place.value === null) return { path, source: null };
  if (typeof place.value !== "string") return undefined;
  if (path === ".mcp.json")
    return place.report(
      "An agent gets its servers from the arm, and not from this file.",
      'Name it under "mcp".',
    );
  const source = resolve(place.folder, place.value);
  if (kindOf(source)) return { path, source };
  return place.report(
    `The ${place.value.endsWith("/") ? "folder" : "file"} "${place.value}" does not exist.`,
    `Give a path relative to ${shownPath(place.location.file)}, or null to remove "${written}".`,
  );
}

function importsOf(file: ArmFile): ArmFile[] {
  return INSTRUCTION_FILES.flatMap((path) => {
    const own = sourceOf([file], path);
    if (!own) return [];
    const locate = (other: string): string =>
      other === path ? own : resolve(dirname(own), posix.relative(posix.dirname(path), other));
    const read = (other: string): string | undefined =>
      (other === path || other.endsWith(".md")) && kindOf(locate(other)) === "file"
        ? readText(locate(other))
        : undefined;
    return [...withImports(path, read).keys()]
      .slice(1)
      .map((other) => ({ path: other, source: locate(other) }));
  });
}
