import { expect, test } from "vitest";
import { calling } from "../support/model.js";
import { benchOf } from "../support/project.js";

/** An exercise of our own in Exercism's layout. Each file is given as its path and its text. */
function exercise(
  track: string,
  [stub, test, example]: [string, string][],
  more: Record<string, string> = {},
) {
  const files = { solution: [stub?.[0]], test: [test?.[0]], example: [example?.[0]] };
  const all = {
    ".meta/config.json": JSON.stringify({ authors: [], files }),
    ".docs/instructions.md": "Double a number.\n",
    ...Object.fromEntries([stub, test, example].map((file) => file ?? [])),
    ...more,
  };
  return Object.fromEntries(
    Object.entries(all).map(([path, text]) => [`${track}/double/${path}`, String(text)]),
  );
}

const EXERCISES = {
  ...exercise("py", [
    ["double.py", "def double(n):\n    pass\n"],
    [
      "double_test.py",
      "import unittest\nfrom double import double\nclass T(unittest.TestCase):\n    def test_it(self):\n        self.assertEqual(double(2), 4)\n",
    ],
    [".meta/example.py", "def double(n):\n    return 2 * n\n"],
  ]),
  ...exercise(
    "go",
    [
      ["double.go", "package double\n\nfunc Double(n int) int { return 0 }\n"],
      [
        "double_test.go",
        'package double\n\nimport "testing"\n\nfunc TestIt(t *testing.T) {\n\tif Double(2) != want {\n\t\tt.Fail()\n\t}\n}\n',
      ],
      [".meta/example.go", "package double\n\nfunc Double(n int) int { return 2 * n }\n"],
    ],
    { "go.mod": "module double\n\ngo 1.18\n", "cases_test.go": "package double\n\nconst want = 4\n" },
  ),
  // The stub passes the one test that is turned on.
  ...exercise(
    "js",
    [
      ["double.js", "exports.double = () => 0;\n"],
      [
        "double.spec.js",
        'const { test } = require("node:test");\nconst { equal } = require("node:assert");\nconst { double } = require("./double");\n' +
          'const xtest = test.skip;\ntest("zero", () => equal(double(0), 0));\nxtest("two", () => equal(double(2), 4));\n',
      ],
      [".meta/proof.ci.js", "exports.double = (n) => 2 * n;\n"],
    ],
    { "package.json": JSON.stringify({ scripts: { test: "node --test double.spec.js" } }) },
  ),
};

test("exercises pass check, and the agent sees neither their tests nor their examples", async () => {
  const command = "git ls-files | xargs; sed -i 's/pass/return n + n/' double.py";
  const { project, model } = await benchOf(
    calling(["bash", { command }]),
    { tasks: ["*/double"] },
    EXERCISES,
  );
  const { stdout } = await project.cli(["check", "--offline", "--gradings", "1"]);
  for (const track of ["python", "go", "javascript"])
    expect(stdout).toContain(`task ${track}-double: the reference passes and doing nothing fails`);
  expect(stdout).toContain("0 problems, 0 warnings");

  await project.run();
  expect(
    project
      .trials()
      .map(({ task, outcome }) => `${task} ${outcome}`)
      .sort(),
  ).toEqual(["go-double fail", "javascript-double fail", "python-double pass"]);
  expect(model.requests.flatMap(({ results }) => results.map((text) => text.split("\n")[0])).sort()).toEqual([
    "double.go go.mod",
    "double.js package.json",
    "double.py",
  ]);
  expect(model.requests[0]?.prompt).toContain("Double a number.");
  // Each command translates them anew, into other folders.
  expect((await project.cli(["regrade", "out", "--out", "again", "--task", "python-*"])).exitCode).toBe(0);
});
