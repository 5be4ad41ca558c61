import { execa } from "execa";
import { beforeAll, expect, test } from "vitest";
import { ARM, hostileRun, markup, TASK } from "../support/hostile.js";
import type { Project } from "../support/project.js";
import { toolFolder } from "../support/real-model.js";

let project: Project;
beforeAll(async () => {
  project = await hostileRun();
});

async function readBack(file: string, python: string, ...flags: string[]) {
  await project.cli(["report", "out", "-o", file, ...flags]);
  const script = `import json, sys\npath = sys.argv[1]\n${python}\nprint(json.dumps(result))`;
  return JSON.parse(
    (await execa(`${toolFolder("readers")}/bin/python`, ["-c", script, project.path(file)])).stdout,
  );
}

test("Python's csv reads a row for each trial, with no formula, and unknown usage left empty", async () => {
  const read =
    'import csv\nresult = list(csv.DictReader(open(path, encoding="utf-8", newline=""), strict=True))';
  const rows: Record<string, string>[] = await readBack("trials.csv", read);
  expect(rows.map(({ id, outcome }) => [id, outcome])).toEqual(
    project.trials().map(({ id, outcome }) => [id, outcome]),
  );
  expect(rows.find((row) => row.arm === ARM && row.diffLines)).toMatchObject({
    task: `'${TASK}`,
    tokens: "440",
  });
  expect(rows.find((row) => row.task === "broken")).toMatchObject({ tokens: "", costUsd: "" });
  const some: Record<string, string>[] = await readBack("some.csv", read, "--arm", "cold", "--task", "a");
  expect(some.map(({ arm }) => arm).sort()).toEqual(["baseline", "baseline", "cold", "cold"]);
});

test("junitparser reads a case for each trial, and counts as we do", async () => {
  const suites = await readBack(
    "trials.xml",
    `from junitparser import JUnitXml
def describe(suite):
    stated = [suite.tests, suite.failures, suite.errors]
    suite.update_statistics()
    faults = [[case.name, type(fault).__name__, fault.text] for case in suite for fault in case.result]
    return [stated, [suite.tests, suite.failures, suite.errors], faults]
result = {suite.name: describe(suite) for suite in JUnitXml.fromfile(path)}`,
  );
  expect(suites[`${ARM} on m`].slice(0, 2)).toEqual(Array(2).fill([14, 0, 2]));
  const [stated, counted, faults] = suites["baseline on m"];
  expect(stated).toEqual([14, 2, 2]);
  expect(counted).toEqual([14, 2, 2]);
  expect(faults).toContainEqual([`${TASK} #1`, "Failure", expect.stringContaining(markup("tool"))]);
  expect(faults).toContainEqual(["broken #1", "Error", expect.stringContaining(markup("error"))]);
});

test("an XML parser reads the badge, and resvg draws it", async () => {
  const { title, png } = await readBack(
    "badge.svg",
    `import resvg_py, xml.etree.ElementTree as tree
result = {"title": tree.parse(path).find("{*}title").text, "png": bytes(resvg_py.svg_to_bytes(svg_path=path))[1:4].decode()}`,
    "--arm",
    ARM,
    "--task",
    "a",
  );
  expect(title).toBe(`${ARM}: INCONCLUSIVE`);
  expect(png).toBe("PNG");
});
