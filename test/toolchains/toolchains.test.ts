import { execaSync } from "execa";
import { expect, test } from "vitest";
import { calling } from "../support/model.js";
import { coding, type Files, runOnce } from "../support/project.js";

/** Two copies at once, so that one of them stands where setup did not run. One arm edits, and one does not. */
async function outcomesOf(edit: string, task: object, files: Files) {
  const { trials, stderr } = await runOnce(
    (request) =>
      request.system.includes("Edit it.") ? calling(["bash", { command: edit }])(request) : "done",
    { repeats: 2, concurrency: 2, arms: { idle: null, edits: { instructions: "Edit it." } }, tasks: [task] },
    files,
    { ...process.env, TMPDIR: undefined },
  );
  return trials.length > 0
    ? trials.map((trial) => `${trial.arm} ${trial.outcome} ${trial.diff?.files}`).sort()
    : stderr;
}
const EXPECTED = ["edits pass 1", "edits pass 1", "idle fail 0", "idle fail 0"];

const PYTHON = {
  "fixture/pyproject.toml":
    '[project]\nname = "liftbench-sample"\nversion = "1"\n[project.scripts]\nsample = "sample:main"\n',
  "fixture/src/sample/__init__.py": "VALUE = 1\ndef main():\n    raise SystemExit(VALUE != 2)\n",
};

test.each([
  [
    "into a virtual environment",
    "python3 -m venv .venv && .venv/bin/pip install -e . && ! .venv/bin/sample",
    ".venv/bin/sample",
  ],
  ["with no virtual environment", "pip install -e .", "python3 -c 'import sample; sample.main()'"],
])("pip install -e %s imports each trial's own code", async (_, setup, run) => {
  const edit = "sed -i 's/= 1/= 2/' src/sample/__init__.py";
  expect(await outcomesOf(edit, coding([{ run }], { setup }), PYTHON)).toEqual(EXPECTED);
  expect(execaSync("pip", ["show", "liftbench-sample"], { reject: false }).exitCode).toBe(1);
});

test("a Go module builds in every copy from what setup downloaded", async () => {
  const task = coding([{ run: "GOPROXY=off go test ./..." }], {
    setup: "go mod tidy && go vet ./...",
    hidden: "hidden",
  });
  const files = {
    "fixture/go.mod": "module sample\n\ngo 1.21\n\nrequire github.com/google/uuid v1.6.0\n",
    "fixture/sample.go":
      'package sample\n\nimport "github.com/google/uuid"\n\nvar Size = len(uuid.Nil) + 1\n',
    "hidden/sample_test.go":
      'package sample\n\nimport "testing"\n\nfunc TestSize(t *testing.T) {\n\tif Size != 18 {\n\t\tt.Fail()\n\t}\n}\n',
  };
  expect(await outcomesOf("sed -i 's/+ 1/+ 2/' sample.go", task, files)).toEqual(EXPECTED);
});
