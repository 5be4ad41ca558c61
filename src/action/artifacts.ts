import { readdirSync } from "node:fs";
import { join } from "node:path";
import artifacts from "@actions/artifact";

/** Uploads a result folder, and returns the artifact's id. */
export async function uploadFolder(name: string, folder: string): Promise<number | undefined> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  return (await artifacts.uploadArtifact(name, files, folder)).id;
}
