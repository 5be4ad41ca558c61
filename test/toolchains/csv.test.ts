import { execaSync } from "execa";
import { expect, test } from "vitest";
import { type CsvValue, writeCsv } from "../../src/report/csv.js";

const READ = `import csv, io, json, sys
print(json.dumps(list(csv.DictReader(io.TextIOWrapper(sys.stdin.buffer, "utf-8", newline=""), strict=True))))`;

test("Python reads back every field, and none can be taken for a formula", () => {
  const cases: [CsvValue, string][] = [
    ['a, "b"\nc;d', 'a, "b"\nc;d'],
    [" é 日本 🙂 ", " é 日本 🙂 "],
    ["=1+1", "'=1+1"],
    ["\t@SUM(A1)", "'\t@SUM(A1)"],
    ["\r+1", "'+1"],
    ["- item", "'- item"],
    [-1.5, "-1.5"],
    [0, "0"],
    [null, ""],
  ];
  const input = writeCsv(cases, { "a, field": ([field]) => field, last: () => "end" });
  expect(JSON.parse(execaSync("python3", ["-c", READ], { input }).stdout)).toEqual(
    cases.map(([, read]) => ({ "a, field": read, last: "end" })),
  );
});
