import { expect, test } from "vitest";
import { pageData } from "../../../src/report/html/page-data.js";
import { embedTranscripts } from "../../../src/report/html/transcripts.js";
import { buildReport } from "../../../src/verdict/report.js";
import { Project } from "../../support/project.js";
import { resultsOf, tasks, trialsOf } from "../../support/results.js";

test("the page holds 200 pairs, the flipped ones among them, within its bytes", () => {
  const trials = [
    ...trialsOf("m", "baseline", { outcomes: tasks(21, "PPPPPPPPPP") }),
    ...trialsOf("m", "arm", { outcomes: tasks(21, "PPPPPPPPPf") }),
  ];
  const trajectory = JSON.stringify({
    answer: "",
    messages: Array(12).fill({ role: "user", text: "</é>".repeat(200) }),
  });
  const project = new Project(
    Object.fromEntries(trials.map(({ id }) => [`trials/${id}/trajectory.json`, trajectory])),
  );
  const results = { ...resultsOf(trials), homes: { get: () => project.folder } };
  const rows = pageData(buildReport(results), trials, "baseline", []).trials;
  const embedded = embedTranscripts(results, trials, rows, 2e6);
  expect(embedded.size).toBe(400);
  expect(rows.filter((row, index) => row.flipped && embedded.has(index))).toHaveLength(42);
  expect(Buffer.byteLength([...embedded.values()].join(""))).toBeLessThanOrEqual(2e6);
  expect([...embedded.values()].filter((json) => !JSON.parse(json).isCut || json.includes("</"))).toEqual([]);
});
