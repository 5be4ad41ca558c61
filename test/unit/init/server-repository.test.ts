import { expect, test } from "vitest";
import { findOwnServer } from "../../../src/init/server-repository.js";
import { type Files, Project } from "../../support/project.js";

const find = (files: Files) => findOwnServer(new Project(files).folder, () => {});
const node = (more: object) =>
  JSON.stringify({ name: "@acme/notes", dependencies: { "@modelcontextprotocol/sdk": "1" }, ...more });
const SERVER = "new McpServer({}).connect(new StdioServerTransport());";
const PYTHON = 'app = FastMCP("notes")\nif __name__ == "__main__":\n    app.run()\n';
const PYPROJECT = '[project]\nname = "notes"\ndependencies = ["mcp[cli]>=1.2"]\n';

test.each<[string, Files, object | undefined]>([
  [
    "a TypeScript server",
    {
      "package.json": node({ bin: { notes: "./dist/index.js" }, scripts: { build: "tsc" } }),
      "package-lock.json": "{}",
      "src/index.ts": SERVER,
    },
    { name: "notes", build: "npm ci && npm run build", entry: { command: "node", args: ["dist/index.js"] } },
  ],
  [
    "a server whose main file does not exist",
    { "package.json": node({ main: "index.js" }), "server.mjs": SERVER },
    { build: "npm install --no-package-lock", entry: { args: ["server.mjs"] } },
  ],
  [
    "server.json",
    {
      "package.json": JSON.stringify({ name: "x", bin: "cli.js" }),
      "cli.js": "",
      "server.json": JSON.stringify({
        name: "io.github.acme/weather",
        packages: [
          {
            registryType: "npm",
            transport: { type: "streamable-http", url: "http://localhost:3000/v1/mcp" },
            environmentVariables: [{ name: "WEATHER_KEY", isRequired: true }, { name: "DEBUG" }],
            packageArguments: [{ type: "named", name: "--root", format: "filepath", isRequired: true }],
          },
        ],
      }),
    },
    {
      name: "weather",
      entry: {
        args: ["cli.js", "--root", "${WORKSPACE}"],
        env: { WEATHER_KEY: "${WEATHER_KEY}" },
        url: "http://127.0.0.1:${PORT}/v1/mcp",
      },
    },
  ],
  [
    "a Python package with uv",
    {
      "pyproject.toml": `${PYPROJECT}[project.scripts]\nnotes-mcp = "notes:main"\n`,
      "uv.lock": "",
      "src/notes/server.py": PYTHON,
    },
    { build: "uv sync", entry: { command: ".venv/bin/notes-mcp" } },
  ],
  [
    "a Python script",
    { "requirements.txt": "fastmcp==2.1\n", "server.py": PYTHON },
    {
      build: expect.stringMatching(/pip install -r requirements.txt$/),
      entry: { command: ".venv/bin/python", args: ["server.py"] },
    },
  ],
  [
    "a client",
    { "package.json": node({ bin: "cli.js" }), "cli.js": "new Client({});", "test/fake.js": SERVER },
    undefined,
  ],
  [
    "a server.json of another kind",
    { "server.json": '{"port": 80}', "package.json": '{"name": "web", "main": "a.js"}', "a.js": "" },
    undefined,
  ],
])("%s", (_, files, expected) => {
  if (expected) expect(find(files)).toMatchObject(expected);
  else expect(find(files)).toBeUndefined();
});
