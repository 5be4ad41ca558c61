import { basename, dirname, join, normalize } from "node:path";
import { parse as parseToml } from "smol-toml";
import { globSync } from "tinyglobby";
import { quote } from "../process/shell.js";
import { isRecord, type Json, parseJson, record, records, text } from "../system/json.js";
import { kindOf } from "../system/paths.js";
import { readText } from "../system/text.js";

const NODE_SDKS = /^(@modelcontextprotocol\/(sdk|server)|fastmcp|mcp-framework)$/;
const PYTHON_SDKS = /^\s*(mcp|fastmcp)\s*($|[[<>=~!;@])/m;
/** A project that has an SDK and none of these is a client. */
const MAKES_SERVER =
  /new (McpServer|MCPServer|Server|FastMCP)\b|\b(FastMCP|MCPServer|Server)\(|mcp\.server\b/;
const SERVES_STDIO = /StdioServerTransport|serveStdio|stdio_server|["']stdio["']|\.run\(\s*\)|__main__/;
const NOT_SOURCE = [
  "**/{node_modules,dist,build,venv,test,tests,example,examples,__tests__}/**",
  "**/*.{test,spec,d}.*",
  "**/test_*",
];
const INSTALLS = {
  "pnpm-lock.yaml": "npx -y pnpm install --frozen-lockfile",
  "yarn.lock": "npx -y corepack yarn install",
  "package-lock.json": "npm ci",
};

/** The MCP server that a repository is the source of. */
export interface OwnServer {
  name: string;
  entry: Json;
  build: string;
}

type Start = Pick<OwnServer, "name" | "build"> & { command: string; args: string[]; isHttpOnly: boolean };

export function findOwnServer(root: string, warn: (message: string) => void): OwnServer | undefined {
  const read = (file: string): string =>
    kindOf(join(root, file)) === "file" ? readText(join(root, file)) : "";
  const manifest = record(parseJson(read("server.json")));
  const isDeclared = "packages" in manifest || "remotes" in manifest;
  const start = nodeServer(root, read, isDeclared) ?? pythonServer(root, read, isDeclared);
  if (!start) {
    if (isDeclared)
      warn('server.json names a server, but its entry point was not found. Add an arm with its "command".');
    return undefined;
  }
  const published = records(manifest.packages).find(({ registryType }) =>
    ["npm", "pypi"].includes(text(registryType)),
  );
  const { type, url } = record(published?.transport);
  const isHttp = type ? type !== "stdio" : start.isHttpOnly;
  const address = `http://127.0.0.1:\${PORT}${/^\w+:\/\/[^/]*(\/.*)/.exec(text(url))?.[1] ?? "/mcp"}`;
  if (isHttp)
    warn(
      'The server seems to speak only HTTP. It must listen on the port in $PORT, or take ${PORT} in its "args".',
    );
  const required = records(published?.environmentVariables).filter(
    (one) => one.isRequired && !("default" in one),
  );
  const env = Object.fromEntries(required.map(({ name }) => [text(name), `\${${text(name)}}`]));
  const args = [...start.args, ...argumentsIn(records(published?.packageArguments), warn)];
  return {
    name: basename(text(manifest.name) || start.name || root).replace(/[^\w-]/g, "-"),
    build: start.build,
    entry: {
      command: start.command,
      ...(args.length > 0 && { args }),
      ...(required.length > 0 && { env }),
      ...(isHttp && { url: address }),
    },
  };
}

/** The arguments that server.json fixes or requires. A required path is the trial's workspace. */
function argumentsIn(declared: Json[], warn: (message: string) => void): string[] {
  return declared.flatMap((one) => {
    const fallback = one.isRequired
      ? text(one.default) || (one.format === "filepath" ? "${WORKSPACE}" : "")
      : "";
    const value = text(one.value) || fallback;
    if (!value && one.isRequired)
      warn(`The server requires the argument ${text(one.name ?? one.valueHint)}. Add it to its "args".`);
    return value ? [...(one.type === "named" ? [text(one.name)] : []), value] : [];
  });
}

/** The source files that make a server, the shallowest first, and whether none of the sources mentions stdio. */
function serverSources(root: string, glob: string): { files: string[]; isHttpOnly: boolean } {
  const all = globSync(glob, { cwd: root, deep: 5, ignore: NOT_SOURCE }).sort(
    (a, b) => a.split("/").length - b.split("/").length || (a < b ? -1 : 1),
  );
  const sources = all.map((file) => ({ file, code: readText(join(root, file)) }));
  const mentions = (pattern: RegExp): boolean => sources.some(({ code }) => pattern.test(code));
  return {
    files: sources.filter(({ code }) => MAKES_SERVER.test(code)).map(({ file }) => file),
    isHttpOnly: !mentions(SERVES_STDIO) && mentions(/StreamableHTTPServerTransport|createMcpHandler/),
  };
}

function nodeServer(root: string, read: (file: string) => string, isDeclared: boolean): Start | undefined {
  const { name, bin, main, scripts, dependencies, devDependencies } = record(parseJson(read("package.json")));
  const hasSdk = Object.keys({ ...record(dependencies), ...(bin ? record(devDependencies) : {}) }).some(
    (one) => NODE_SDKS.test(one),
  );
  if (!hasSdk && !(isDeclared && name)) return undefined;
  const { files, isHttpOnly } = serverSources(root, "**/*.{js,mjs,cjs,ts,mts}");
  if (files.length === 0 && !isDeclared) return undefined;
  const hasBuild = "build" in record(scripts);
  const programs = isRecord(bin) ? Object.entries(bin) : [];
  const script = [
    text((programs.find(([key]) => /mcp/i.test(key)) ?? programs[0])?.[1] ?? bin),
    /^node (\S+)$/.exec(text(record(scripts).start))?.[1],
    text(main),
    files.find((file) => /js$/.test(file)),
  ].find((file) => file && (hasBuild || kindOf(join(root, file))));
  if (!script) return undefined;
  const install =
    Object.entries(INSTALLS).find(([lock]) => kindOf(join(root, lock)))?.[1] ??
    "npm install --no-package-lock";
  const build = hasBuild ? `${install} && npm run build` : install;
  return { name: text(name), build, command: "node", args: [normalize(script)], isHttpOnly };
}

function pythonServer(root: string, read: (file: string) => string, isDeclared: boolean): Start | undefined {
  const project = record(readToml(read("pyproject.toml")).project);
  const needs = [project.dependencies ?? [], read("requirements.txt")].flat().join("\n");
  if (!PYTHON_SDKS.test(needs) && !(isDeclared && project.name)) return undefined;
  const { files } = serverSources(root, "**/*.py");
  if (files.length === 0 && !isDeclared) return undefined;
  const programs = Object.keys(record(project.scripts));
  const program = programs.find((key) => /mcp/i.test(key)) ?? programs[0];
  const script = files.find((file) => read(file).includes("__main__"));
  const [module] = globSync("{,src/}*/__main__.py", { cwd: root }).map((file) => basename(dirname(file)));
  const args = program ? [] : module && project.name ? ["-m", module] : script && [script];
  if (!args) return undefined;
  // The environment lies in each checkout, so that the base arm runs the base's code.
  const packages = !project.name
    ? "-r requirements.txt"
    : program || module
      ? "-e ."
      : [project.dependencies]
          .flat()
          .map((one) => quote(text(one)))
          .join(" ");
  const build = kindOf(join(root, "uv.lock"))
    ? "uv sync"
    : `python3 -m venv .venv && .venv/bin/pip install ${packages}`;
  return {
    name: text(project.name),
    build,
    command: `.venv/bin/${program ?? "python"}`,
    args,
    isHttpOnly: false,
  };
}

/** A file that cannot be read describes no server. */
function readToml(source: string): Json {
  try {
    return parseToml(source);
  } catch {
    return {};
  }
}
