import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { FORMATS } from "../../../src/report/formats.js";
import { folderOf, readDetails } from "../../../src/results/details.js";
import { gatherResults, readResultFiles } from "../../../src/results/gather.js";
import { resultSchemas } from "../../../src/results/published.js";
import { buildReport } from "../../../src/verdict/report.js";
import { REPO_ROOT } from "../../support/paths.js";
import { Project } from "../../support/project.js";

// Never write this folder again: it stands for the results that users have kept.
const KEPT = `${REPO_ROOT}/test/data/results-format-1`;
const read = (file: string) => readFileSync(file, "utf8");
const open = (folder: string) => gatherResults(readResultFiles([folder], expect.fail), expect.fail);
const linesIn = (folder: string) =>
  read(`${folder}/trials.jsonl`)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("a result folder of format 1 opens whole, with its verdict, in every format", async () => {
  const results = open(KEPT);
  expect(results.run).toMatchObject(JSON.parse(read(`${KEPT}/run.json`)));
  expect(results.trials).toMatchObject(linesIn(KEPT));
  for (const trial of results.trials) {
    const { messages, patch, turns } = readDetails(folderOf(results, trial) ?? "");
    expect(messages.length).toBeGreaterThan(0);
    expect(patch?.startsWith("diff")).toBe(true);
    expect(turns.length).toEqual(trial.usage.requests);
  }
  const report = buildReport(results);
  const { verdict, cells, comparisons } = JSON.parse(read(`${KEPT}/report.json`));
  expect(report).toMatchObject({
    verdict,
    cells,
    comparisons: [{ passRate: { change: comparisons[0].passRate.change } }],
  });
  for (const draw of Object.values(FORMATS)) expect(await draw({ report, results })).toContain("docs");
});

test.each(["run.json", "trials.jsonl"])("a newer format in %s is refused by its number", (name) => {
  const files = Object.fromEntries(
    ["run.json", "trials.jsonl"].map((file) => [file, read(`${KEPT}/${file}`)]),
  );
  const project = new Project({ ...files, [name]: files[name]?.replace(/"format": ?1/, '"format":2') ?? "" });
  expect(() => open(project.folder)).toThrow(
    `${name}:1: This is format 2, and this liftbench reads up to 1. Upgrade it.`,
  );
});

test.each([KEPT, `${REPO_ROOT}/scenarios/terse/results`])(
  "the published schemas accept %s, and no wrong outcome",
  (folder) => {
    const [isRun, isTrial] = ["run", "trial"].map((name) =>
      new Ajv({ allowUnionTypes: true }).compile(resultSchemas()[`${name}.schema.json`] as object),
    );
    const trials = linesIn(folder);
    expect(isRun?.(JSON.parse(read(`${folder}/run.json`)))).toBe(true);
    expect(isRun?.({})).toBe(false);
    expect(trials.filter((trial) => !isTrial?.(trial))).toEqual([]);
    expect(isTrial?.({ ...trials[0], outcome: "maybe" })).toBe(false);
  },
);

test.each<[string, (lines: string[]) => string | Buffer]>([
  ["two files joined, each with its mark", (lines) => lines.map((line) => `\ufeff${line}\r\n\r\n`).join("")],
  ["comments and commas", (lines) => `// Tuesday\n${lines.map((line) => `\t${line}, // seen\n`).join("")}`],
  ["UTF-16", (lines) => Buffer.from(`\ufeff${lines.join("\r\n")}`, "utf16le")],
])("trials saved as %s read as the clean file does", (_, save) => {
  const lines = linesIn(KEPT).map((trial) => JSON.stringify({ ...trial, host: "café" }));
  const [clean, saved] = [lines.join("\n"), save(lines)].map(
    (text) => open(new Project({ "run.json": read(`${KEPT}/run.json`), "trials.jsonl": text }).folder).trials,
  );
  expect(saved).toEqual(clean);
  expect(saved?.[0]?.host).toBe("café");
});

test.each([
  ["[".repeat(1e6), /trials.jsonl:1: This line nests deeper than 64 levels/],
  ["a".repeat(17e6), /trials.jsonl cannot be read \(line 1 is over 16 MB\)/],
])("a line past a limit is refused (%#)", (line, message) => {
  const project = new Project({ "run.json": read(`${KEPT}/run.json`), "trials.jsonl": line });
  expect(() => open(project.folder)).toThrow(message);
});
