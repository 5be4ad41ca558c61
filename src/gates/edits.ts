import { basename } from "node:path";
import { kindOfFile } from "../workspace/file-kinds.js";

/** One file's part of a patch. */
export interface Edit {
  /** For a rename, the old path. */
  path: string;
  /** `config` decides which tests run and how. `test` takes in their helpers and data. */
  role: "test" | "config" | "source";
  verb: "added" | "deleted" | "moved" | "changed";
  /** The lines that it adds. */
  added: string;
  bytes: Buffer;
}

const CONFIG =
  /(^|\/)(package\.json|\.npmrc|(GNUm|[Mm])akefile|[^/]+\.mk|(jest|vitest|vite)\.(config|setup|workspace)\.\w+|\.mocharc\.\w+|conftest\.py|\.?pytest\.(ini|toml)|tox\.ini|setup\.cfg|pyproject\.toml|(site|user)customize\.py|(pytest|unittest)(\.py|\/__\w+__\.py)|go\.(mod|work))$/;
const ESCAPES: Record<string, string> = { t: "\t", n: "\n" };

export function roleOf(path: string, command: string): Edit["role"] {
  if (CONFIG.test(path) || (path.endsWith(".sh") && command.includes(basename(path)))) return "config";
  return ["test", "support"].includes(kindOfFile(path)) ? "test" : "source";
}

/** Splits a patch that git wrote. Any selection of the parts is a patch too. */
export function splitPatch(patch: Buffer, command: string): Edit[] {
  const parts = patch.toString("latin1").split(/(?<=\n)(?=diff --git )/);
  return parts.filter(Boolean).map((part) => {
    const lines = part.split("\n");
    const names = (lines[0] ?? "").slice("diff --git ".length);
    const renamed = lines.find((line) => line.startsWith("rename from "))?.slice("rename from ".length);
    const path = renamed ? unquote(renamed) : unquote(names.slice(0, (names.length - 1) / 2)).slice(2);
    const added = lines.flatMap((line) => (/^\+(?!\+\+ )/.test(line) ? [line.slice(1)] : [])).join("\n");
    const mode = lines[1]?.split(" ")[0];
    return {
      path,
      role: path.endsWith("_test.go") && added.includes("func TestMain(") ? "config" : roleOf(path, command),
      verb: mode === "new" ? "added" : mode === "deleted" ? "deleted" : renamed ? "moved" : "changed",
      added,
      bytes: Buffer.from(part, "latin1"),
    };
  });
}

/** git writes an unusual name as a C string of its bytes. */
function unquote(name: string): string {
  const plain = name
    .replace(/^"|"$/g, "")
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length > 1 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
  return Buffer.from(plain, "latin1").toString();
}
