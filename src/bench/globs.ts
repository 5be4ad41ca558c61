import { existsSync, realpathSync } from "node:fs";
import { relative, resolve } from "node:path";
import picomatch from "picomatch";
import { isInside, kindOf } from "../system/paths.js";

/** Takes an absolute path as git lists it: a file, a link or a submodule. It need not exist any more. */
export type PathTest = (path: string) => boolean;

const OPTIONS = { dot: true, nonegate: true };

/** A path as it is written, and where its links lead. */
function placesOf(path: string): string[] {
  return existsSync(path) ? [path, realpathSync(path)] : [path];
}

/** Matches a file or all that is in a folder, and any link or submodule on the way to it. */
export function pathTest(target: string): PathTest {
  const places = placesOf(target);
  return (path) => places.some((place) => isInside(path, place) || isInside(place, path));
}

/** Matches what a glob names, and all that is in the folders that it names. */
export function globTest(pattern: string, folder: string): PathTest {
  const { base, glob } = picomatch.scan(pattern.replace(/(?<=.)\/+$/, ""), { ...OPTIONS, unescape: true });
  if (!glob) return pathTest(resolve(folder, base));
  const places = placesOf(resolve(folder, base));
  const matches = picomatch([glob, `${glob}/**`], OPTIONS);
  return (path) =>
    places.some(
      (place) => isInside(place, path) || (isInside(path, place) && matches(relative(place, path))),
    );
}

/** git lists a submodule or a link to a folder as one path, and none of the files in it. */
function standsForFiles(path: string): boolean {
  return kindOf(path) === "folder";
}

/** Like `globTest`, but never matches a submodule or a link to a folder, which may hold other files too. */
export function narrowGlobTest(pattern: string, folder: string): PathTest {
  const matches = globTest(pattern, folder);
  return (path) => matches(path) && !standsForFiles(path);
}

/** Like `globTest`, but also matches a submodule or a link to a folder that may hold a match. */
export function wideGlobTest(pattern: string, folder: string): PathTest {
  const matches = globTest(pattern, folder);
  const isBelowBase = pathTest(resolve(folder, picomatch.scan(pattern, OPTIONS).base));
  return (path) => matches(path) || (isBelowBase(path) && standsForFiles(path));
}
