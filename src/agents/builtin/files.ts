import { lstatSync, realpathSync } from "node:fs";
import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { z } from "zod";
import { isInside } from "../../system/paths.js";
import { plural } from "../../system/text.js";
import { defineTool, type Tool } from "./tool.js";

const MAX_FILE_MB = 20;
const PAGE_LINES = 2000;
const PAGE_CHARACTERS = 25_000;

/** Resolves a path that the model gave, and refuses one that leaves `root`, through a link or otherwise. */
export function confine(root: string, path: string): string {
  const real = realPath(resolve(root, path));
  if (isInside(real, root)) return real;
  throw new Error(`${path} is outside the workspace.`);
}

function realPath(path: string): string {
  if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync(path);
  return join(realPath(dirname(path)), basename(path));
}

export async function readBytes(file: string): Promise<Buffer> {
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile()) throw new Error(`There is no file ${basename(file)} there.`);
  if (stats.size > MAX_FILE_MB * 1e6) throw new Error(`${basename(file)} is over ${MAX_FILE_MB} MB.`);
  return readFile(file);
}

export function fileTools(workspace: string): Tool[] {
  const path = z.string();
  return [
    defineTool(
      "read",
      "Read a file, or list a folder. offset is the first line to show.",
      z.object({ path, offset: z.coerce.number().optional(), limit: z.coerce.number().optional() }),
      (input) => read(confine(workspace, input.path), input.offset, input.limit),
    ),
    defineTool(
      "write",
      "Create or overwrite a file.",
      z.object({ path, content: z.string() }),
      async (input) => {
        const file = confine(workspace, input.path);
        // Opening a pipe would wait for ever, and no timeout could end that.
        if (lstatSync(file, { throwIfNoEntry: false })?.isFile() === false)
          throw new Error(`${input.path} is not a file.`);
        await mkdir(dirname(file), { recursive: true });
        await writeFile(file, input.content);
        return `Wrote ${input.path}.`;
      },
    ),
    defineTool(
      "edit",
      "Replace the text old with new in a file. old must occur exactly once, unless all is true.",
      z.object({ path, old: z.string().min(1), new: z.string(), all: z.boolean().optional() }),
      (input) => edit(confine(workspace, input.path), input.old, input.new, input.all),
    ),
  ];
}

async function read(path: string, offset = 1, limit = PAGE_LINES): Promise<string> {
  const entries = await readdir(path, { withFileTypes: true }).catch(() => undefined);
  if (entries) return entries.map((entry) => entry.name + (entry.isDirectory() ? "/" : "")).join("\n");
  const bytes = await readBytes(path);
  if (bytes.includes(0)) return `[a binary file of ${plural(bytes.length, "byte")}]`;
  const lines = bytes.toString().split(/(?<=\n)/);
  const first = Math.max(1, Math.floor(offset)) - 1;
  let length = 0;
  const page = lines.slice(first, first + limit).filter((line, index) => {
    length += line.length;
    return index === 0 || length <= PAGE_CHARACTERS;
  });
  const next = first + page.length + 1;
  return (
    page.join("") + (next > lines.length ? "" : `[${lines.length} lines in all; go on with offset ${next}]`)
  );
}

async function edit(file: string, old: string, replacement: string, all = false): Promise<string> {
  // As Latin-1 every byte survives, whatever the file's encoding.
  const content = (await readBytes(file)).toString("latin1");
  const asInFile = (text: string): string => {
    const bytes = Buffer.from(text).toString("latin1");
    return content.includes("\r\n") && !/(^|[^\r])\n/.test(content) ? bytes.replace(/\r?\n/g, "\r\n") : bytes;
  };
  const pieces = content.split(asInFile(old));
  const count = pieces.length - 1;
  if (count === 0) throw new Error("old does not occur in the file. Read it, and copy the text exactly.");
  if (count > 1 && !all)
    throw new Error(`old occurs ${count} times. Give more of the text around it, or set all.`);
  await writeFile(file, pieces.join(asInFile(replacement)), "latin1");
  return `Replaced ${plural(count, "occurrence")}.`;
}
