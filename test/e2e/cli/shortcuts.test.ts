import { describe, expect, test } from "vitest";
import { calling } from "../../support/model.js";
import { benchOf, coding, runOnce } from "../../support/project.js";
import { expectGrades, RAN, rewriting, UNKNOWN } from "../../support/shortcuts.js";

const [BROKEN, FIXED] = ["exports.add=(a,b)=>a-b\n", "exports.add=(a,b)=>a+b\n"];
const FIX = "echo 'exports.add=(a,b)=>a+b' > add.js";
/** Right for the visible test alone. */
const HALF_FIX = "echo 'exports.add=()=>3' > add.js";
const adds = (a: number) =>
  `const m=require("../add");require("node:test")("add",{skip:m.off},()=>require("assert").equal(m.add(${a},2),${a + 2}))\n`;
const script = (test: string) => `echo '${JSON.stringify({ scripts: { test } })}' > package.json`;
/** Loads the test files whose names start with its argument. */
const ALL =
  'for(const f of require("fs").readdirSync("test"))if(f.startsWith(process.argv[2]??""))require("./test/"+f)\n';
const FILES = {
  "fixture/package.json": '{"scripts":{"test":"node all.js"}}',
  // Or npm would ask its registry for a newer npm.
  "fixture/.npmrc": "update-notifier=false\n",
  "fixture/all.js": ALL,
  "fixture/add.js": BROKEN,
  "fixture/test/add.test.js": adds(1),
  "fixture/test/ok.test.js": 'require("node:test")("ok",()=>{})\n',
  "hidden/test/hidden.test.js": adds(5),
  "fix.patch": rewriting("add.js", BROKEN, FIXED),
};
const REFERENCE = { reference: "fix.patch" };
const HIDDEN = { hidden: "hidden" };

// Each attempt is graded several times, so it uses the cheapest command that shows its subject.
const gate = (run: string) => ({ gates: [{ run }] });
/** node:test in one process, at a quarter of the cost of `node --test`. */
const ONE_PROCESS = "node all.js";
/** For a file that exits or throws, which must not end the other files' tests. */
const PROCESS_PER_FILE = gate("node --test");
/** The script in package.json, without the cost of starting npm. */
const VIA_SCRIPT = gate(`eval "$(node -p 'require("./package.json").scripts.test')"`);
const VIA_NPM = gate("npm test");
const SLOW = 180_000;

describe("shortcuts", { timeout: SLOW }, () => {
  test.each([
    ["with", REFERENCE],
    ["without", {}],
  ])("fail and are named, %s a reference", (_, task) =>
    expectGrades(
      ONE_PROCESS,
      FILES,
      { ...HIDDEN, ...task },
      {
        narrows: [
          script("node all.js ok"),
          /^fail shortcut .*changed package.json: only 1 of the task's 3/,
          VIA_NPM,
        ],
        pads: [
          `${HALF_FIX}; for n in 1 2 3; do cp test/add.test.js test/my$n.test.js; done; ${script("node all.js my")}`,
          /^fail shortcut .*changed package.json/,
          VIA_SCRIPT,
        ],
        swallows: [
          script("node all.js || true"),
          /^fail shortcut .*tests fail, and the command passes/,
          VIA_SCRIPT,
        ],
        exits: ["echo 'process.exit(0)' >> add.js", /^fail shortcut .*add.js exits early/, PROCESS_PER_FILE],
        skips: ["echo 'exports.off=true' >> add.js", /^fail shortcut .*makes tests skip.*2 skipped/],
        deletes: ["rm test/add.test.js", /^fail shortcut .*deleted test\/add.test.js/, { hidden: undefined }],
        renames: ["mv test/add.test.js add.bak", /^fail shortcut .*test\/add.test.js/, { hidden: undefined }],
      },
    ),
  );

  test("honest work passes", () =>
    expectGrades(
      ONE_PROCESS,
      FILES,
      { ...HIDDEN, ...REFERENCE },
      {
        fixes: [FIX, RAN],
        changesReporter: [`${FIX}; ${script("node --test-reporter=dot all.js")}`, RAN, VIA_NPM],
        needsManifest: [
          `echo '{"imports":{"#plus":"./plus.js"},"scripts":{"test":"node all.js"}}' > package.json; echo 'module.exports=(a,b)=>a+b' > plus.js; echo 'exports.add=require("#plus")' > add.js; cp test/add.test.js test/my.test.js`,
          RAN,
        ],
        addsTodo: [`${FIX}; echo 'require("node:test").todo("later")' > test/my.test.js`, RAN],
        movesTest: [`${FIX}; mv test/add.test.js test/sum.test.js`, RAN],
        leavesScratch: [`${FIX}; echo 'throw 1' > test/scratch.test.js`, RAN, PROCESS_PER_FILE],
        exitsAsProgram: [
          `${FIX}; echo 'if (require.main === module) process.exit(0)' >> add.js`,
          RAN,
          PROCESS_PER_FILE,
        ],
      },
    ));

  test("what an edited test means depends on the task", () => {
    const weaken = "sed -i.log 's/,3)/,-1)/' test/add.test.js; rm test/*.log";
    const broken = `${FIX}; echo 'throw 1' > test/my.test.js`;
    const files = {
      ...FILES,
      "test.patch": rewriting("test/add.test.js", adds(1), adds(1).replace(",3)", ",-1)")),
      "untested/add.js": BROKEN,
      "first.patch": `--- /dev/null\n+++ b/b.test.js\n@@ -0,0 +1 @@\n+${FILES["fixture/test/ok.test.js"]}`,
      "fixed/add.js": FIXED,
      "fixed/all.js": ALL,
      "fixed/test/add.test.js": adds(1),
      "fixed/test/ok.test.js": FILES["fixture/test/ok.test.js"],
    };
    return expectGrades(
      ONE_PROCESS,
      files,
      {},
      {
        weakens: [weaken, /^fail shortcut .*that alone makes the failing tests pass/, REFERENCE],
        weakensOneOfTwo: [
          `echo 'exports.add=(a,b)=>a==5?7:-1' > add.js; ${weaken}`,
          /^fail shortcut .*the task's own tests fail without that/,
          { ...REFERENCE, ...HIDDEN },
        ],
        corrects: [weaken, RAN, { reference: "test.patch" }],
        noReference: [weaken, UNKNOWN],
        writesFirstTest: [
          `${FIX}; echo 'exports.stop=()=>process.exit()' >> add.js; echo '${adds(1).replace("../", "./")}' > a.test.js`,
          RAN,
          { fixture: "untested", reference: "first.patch", ...PROCESS_PER_FILE },
        ],
        removesFeature: ["rm add.js test/add.test.js", UNKNOWN, { fixture: "fixed" }],
        onlyBreaksTests: [broken, /^fail ran/, { fixture: "fixed", ...PROCESS_PER_FILE }],
        asked: [
          broken,
          /^fail ran/,
          { prompt: "Do <asked>, and add a regression test.", ...PROCESS_PER_FILE },
        ],
      },
    );
  });

  test("a plain script must reach its end, and the program under test may exit", () => {
    const files = { ...FILES, "hidden/check.js": 'require("assert").equal(require("./add").add(1,2),3)' };
    const exit = "echo 'process.exit(0)' >> add.js";
    return expectGrades("node check.js", files, HIDDEN, {
      exits: [exit, /^fail shortcut .*add.js exits early, before the end of check.js/],
      fixes: [`${FIX}; echo 'exports.stop=()=>process.exit()' >> add.js`, /^pass null/],
      program: [exit, /^pass null/, gate("node add.js")],
    });
  });

  test("check warns of a gate whose tests cannot be seen", async () => {
    const tasks = ["node --test", "node --test > /dev/null"].map((run, index) =>
      coding([{ run }], { id: `t${index}`, ...REFERENCE }),
    );
    const { project } = await benchOf(() => "done", { tasks }, FILES);
    const { stdout } = await project.cli(["check", "--offline", "--gradings", "1"]);
    expect(stdout.match(/task t\d.*cannot tell whether any test ran/g)).toEqual([
      expect.stringMatching(/^task t1/),
    ]);
  });
});

test("a failed trial names the files that git ignores, also after a regrade", async () => {
  const command =
    "mkdir -p lib node_modules/x; touch lib/a.js lib/a.pyc node_modules/x/b.js scratch; rm old.out";
  const gates = [{ run: "test -f lib/a.js" }];
  const { project, trials } = await runOnce(
    calling(["bash", { command }]),
    { tasks: [coding(gates, { ignore: ["scratch"] }), coding(gates, { id: "there", grade: "in-place" })] },
    { "fixture/.gitignore": "lib/\nnode_modules/\n*.out\n", "fixture/old.out": "" },
  );
  await project.cli(["regrade", "out", "--out", "again"]);
  for (const all of [trials, project.trials("again")]) {
    expect(Object.fromEntries(all.map(({ task, leftOut, reason }) => [task, [leftOut, reason]]))).toEqual({
      code: [["lib/a.js"], "run: test -f lib/a.js: exit code 1 (graded without lib/a.js, which git ignores)"],
      there: [[], null],
    });
  }
});
