import { cpSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { type Call, startModel } from "../support/model.js";
import { REPO_ROOT } from "../support/paths.js";
import { Project } from "../support/project.js";
import { toolFolder } from "../support/real-model.js";

interface Solution {
  answer?: string;
  calls: { name: string; args: object }[];
}

const SCENARIO = `${REPO_ROOT}/scenarios/memory`;
const require = createRequire(import.meta.url);
const SERVER = require.resolve("@modelcontextprotocol/server-memory/dist/index.js");
const { name, version } = require("@modelcontextprotocol/server-memory/package.json");
const ENV = { PATH: `${toolFolder("sandbox")}/bin:${process.env.PATH}` };

const taskOf = (id: string): { prompt: string; reference: Solution; wrong: [Solution, ...Solution[]] } =>
  parse(readFileSync(`${SCENARIO}/tasks/${id}/task.yaml`, "utf8"));

/** The shipped bench, with the installed server in place of npx, so that it needs no network. */
function copyOfBench() {
  const project = new Project({}, "memory");
  cpSync(SCENARIO, project.folder, { recursive: true });
  const bench = parse(project.read("liftbench.yaml"));
  const server = bench.arms.baseline.mcp.memory;
  expect(server).toMatchObject({ command: "npx", args: ["-y", `${name}@${version}`] });
  Object.assign(server, { command: process.execPath, args: [SERVER] });
  project.write({ "liftbench.yaml": stringify({ ...bench, concurrency: 2 }) });
  return project;
}

test("the shipped memory bench: check proves every task on the real server", async () => {
  const { exitCode, stdout } = await copyOfBench().cli(["check", "--offline", "--gradings", "1"], ENV);
  expect(stdout).toContain("0 problems, 0 warnings");
  const proven = stdout.match(/(?<=task )\S+(?=: the reference passes, doing nothing fails and \d+ wrong)/g);
  expect(proven?.sort()).toEqual(readdirSync(`${SCENARIO}/tasks`).sort());
  expect(exitCode).toBe(0);
});

test("the shipped memory bench: trials are graded by the graph that they leave, and regrade agrees", async () => {
  const observations = [{ entityName: "mail-relay", contents: ["Attachment limit: 25MB"] }];
  const played: Record<string, Solution> = {
    "rename-service": taskOf("rename-service").reference,
    "merge-duplicates": taskOf("merge-duplicates").wrong[0],
    // Not the reference's way: other words, after a call that fails and one that lean cannot make.
    "add-fact": {
      calls: [
        { name: "add_observations", args: { observations: [{ entityName: "Mail", contents: ["25MB"] }] } },
        { name: "read_graph", args: {} },
        { name: "add_observations", args: { observations } },
      ],
    },
  };
  const byPrompt = new Map(Object.entries(played).map(([id, solution]) => [taskOf(id).prompt, solution]));
  const model = await startModel(({ prompt, turn }) => {
    const { calls, answer = "Done." } = byPrompt.get(prompt) ?? expect.fail(prompt);
    const call = calls[turn];
    return call ? { calls: [[`memory__${call.name}`, call.args] satisfies Call] } : answer;
  });
  const project = copyOfBench();
  const env = { ...ENV, MODEL: "scripted", MODEL_URL: model.url };
  const { exitCode, stderr } = await project.run(
    ["--task", Object.keys(played).join(), "--repeats", "1"],
    env,
  );
  expect(exitCode, stderr).toBe(0);

  const outcomes = (out: string) =>
    Object.fromEntries(
      project.trials(out).map((one) => [`${one.arm} ${one.task}`, [one.outcome, one.reason]]),
    );
  const expected = Object.fromEntries(
    ["baseline", "lean", "guided"].flatMap((arm) => [
      [`${arm} rename-service`, ["pass", null]],
      [`${arm} merge-duplicates`, ["fail", "graph: missing /search-indexer -depends_on-> catalog-db/"]],
      [`${arm} add-fact`, ["pass", null]],
    ]),
  );
  expect(outcomes("out")).toEqual(expected);
  expect(
    model.requests.filter(({ turn, system }) => turn === 0 && system.includes("Copy names")),
  ).toHaveLength(3);

  const { cells, comparisons } = project.report();
  const rowsOf = (arm: string) => cells.find((cell) => cell.arm === arm)?.tools ?? [];
  const callsOf = (arm: string) => Object.fromEntries(rowsOf(arm).map((row) => [row.name, row.calls]));
  const inEveryArm = {
    create_entities: 1,
    create_relations: 1,
    add_observations: 3,
    delete_entities: 2,
    delete_observations: 0,
    delete_relations: 0,
    search_nodes: 0,
    open_nodes: 1,
  };
  expect(callsOf("baseline")).toEqual({ ...inEveryArm, read_graph: 1 });
  expect(callsOf("lean")).toEqual(inEveryArm);
  expect(rowsOf("baseline").filter(({ errors }) => errors)).toMatchObject([
    {
      server: "memory",
      name: "add_observations",
      errors: 1,
      commonestError: "Entity with name Mail not found",
    },
  ]);
  expect(comparisons.map(({ unfair }) => unfair)).toEqual([[], []]);

  const regraded = await project.cli(["regrade", "out", "--out", "again"], env);
  expect(regraded.exitCode, regraded.stderr).toBe(0);
  expect(outcomes("again")).toEqual(expected);
});
