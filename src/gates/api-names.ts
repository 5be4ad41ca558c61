const words = (list: string): Set<string> => new Set(list.split(" "));

const STANDARD_MODULES = words(
  "__future__ abc argparse asyncio base64 collections contextlib copy csv dataclasses datetime decimal enum functools hashlib io itertools json logging math operator os pathlib pprint random re shutil sqlite3 statistics string subprocess sys tempfile textwrap time typing typing_extensions unittest urllib uuid " +
    // General libraries, which a package's documentation need not explain.
    "pydantic zod zod/v4 dotenv",
);
const GLOBALS = words("console process JSON Math Object Array Promise Number String Date Buffer self");
/** Members of the languages' own strings, lists, maps and paths. */
const ORDINARY = words(
  "append extend insert pop remove get items keys values update setdefault join split strip lower upper replace format startswith endswith encode decode sort copy count index discard " +
    "read_text write_text read_bytes write_bytes exists unlink mkdir splitlines " +
    "push map filter find forEach reduce slice some every flatMap includes length trim toString toFixed toLowerCase toUpperCase startsWith endsWith then catch set has at entries",
);

const PYTHON_NOISE = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*/g;
const SCRIPT_NOISE = /\/\*[\s\S]*?\*\/|`(?:\\.|[^`\\])*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*/g;
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+import[ \t]+(\([^)]*\)|.+)|import[ \t]+(.+))/gm;
const SCRIPT_IMPORT = /^import\s+([^;'"]+?)\s+from\s+["']([^"']+)["'];?/gm;
const DEFINITION =
  /\b(?:def|class|function|interface|type)\s+(\w+)|\bself\.(\w+)\s*=|^[ \t]+(\w+)\??: [\w[\]| ,.<>]+(?:;|(?: =.*)?(?<!,))$/gm;

interface Import {
  module: string;
  /** What the package calls it, if that is a name of its API. */
  name: string | undefined;
  local: string;
}

/**
 * The names that a Python, TypeScript or JavaScript program takes from other packages: what it imports, the
 * members that it uses, and the keywords and keys that it passes to them. It reads words, not types, so a task
 * can list its own names where this guesses wrong.
 */
export function apiNames(source: string, isPython: boolean): string[] {
  const bare = (text: string): string => text.replace(isPython ? PYTHON_NOISE : SCRIPT_NOISE, '""');
  const imports = isPython ? pythonImports(bare(source).replaceAll('""', "")) : scriptImports(source);
  const code = isPython ? bare(source).replace(PYTHON_IMPORT, "") : bare(source.replace(SCRIPT_IMPORT, ""));
  const isForeign = ({ module }: Import): boolean =>
    !/^(\.|node:)/.test(module) && !STANDARD_MODULES.has(module.split(".")[0] ?? "");
  const foreign = new Set(imports.filter(isForeign).map(({ local }) => local));
  const standard = new Set([
    ...GLOBALS,
    ...imports.filter((entry) => !isForeign(entry)).map(({ local }) => local),
  ]);
  const own = new Set([...code.matchAll(DEFINITION)].flatMap((match) => match.slice(1)));

  const names = new Set(imports.filter(isForeign).flatMap(({ name }) => name ?? []));
  // For each open bracket, whether it is within the arguments of a call into the package.
  const calls: boolean[] = [];
  for (const [token, chain, after] of code.matchAll(
    /((?<!\.)\.?(?<!\w)[A-Za-z_]\w*(?:\??\.[A-Za-z_]\w*)*)\s*(\(|=(?![=>])|:)?|[([{]|[)\]}]/g,
  )) {
    if (!chain) {
      if (")]}".includes(token)) calls.pop();
      else calls.push(!isPython && (calls.at(-1) ?? false));
      continue;
    }
    const [root = "", ...members] = chain.split(/\??\./);
    const used = standard.has(root)
      ? []
      : members.filter((member) => !ORDINARY.has(member) && !own.has(member));
    for (const member of used) names.add(member);
    if (after === (isPython ? "=" : ":") && members.length === 0 && calls.at(-1) && !own.has(root))
      names.add(root);
    if (after === "(")
      calls.push(members.length === 0 ? foreign.has(root) : used.includes(members.at(-1) ?? ""));
  }
  return [...names];
}

function named(list: string, module: string | undefined): Import[] {
  return list
    .replace(/[(){}]|\btype\s+/g, "")
    .split(",")
    .flatMap((item) => {
      const [name = "", local = name] = item.trim().split(/\s+as\s+/);
      if (module === undefined)
        return name ? [{ module: name, name: undefined, local: local.split(".")[0] ?? "" }] : [];
      return name ? [{ module, name: name === "*" ? undefined : name, local }] : [];
    });
}

function pythonImports(code: string): Import[] {
  return [...code.matchAll(PYTHON_IMPORT)].flatMap(([, module, list, modules]) =>
    named(list ?? modules ?? "", module),
  );
}

function scriptImports(source: string): Import[] {
  return [...source.matchAll(SCRIPT_IMPORT)].flatMap(([, list = "", module]) => named(list, module));
}
