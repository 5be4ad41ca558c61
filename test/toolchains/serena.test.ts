import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { calling, startModel } from "../support/model.js";
import { REPO_ROOT } from "../support/paths.js";
import { Project } from "../support/project.js";
import { toolFolder } from "../support/real-model.js";

test("the shipped Serena bench: its tools are offered, they do the rename, and its files stay out of the diff", async () => {
  const symbol = { name_path: "calcShipping", relative_path: "src/shipping.ts" };
  // Only the first of these waits for the language server to load the project.
  const rename = calling(
    ["serena__find_referencing_symbols", symbol],
    ["serena__rename_symbol", { ...symbol, new_name: "shippingCost" }],
    // A language server keeps a re-export's public name.
    ["edit", { path: "src/index.ts", old: "shippingCost as calcShipping", new: "shippingCost" }],
  );
  const model = await startModel((request) =>
    request.tools.includes("serena__rename_symbol") ? rename(request) : "done",
  );
  const project = new Project({}, "serena");
  cpSync(`${REPO_ROOT}/scenarios/serena`, project.folder, {
    recursive: true,
    filter: (path) => !path.endsWith(".tools"),
  });
  const { exitCode, stderr } = await project.run(["--task", "ts-rename", "--repeats", "1"], {
    ...process.env,
    PATH: `${toolFolder("sandbox")}/bin:${process.env.PATH}`,
    MODEL: "scripted",
    MODEL_URL: model.url,
  });
  expect(exitCode, stderr).toBe(0);
  const [baseline, serena] = project.trials().sort((a, b) => a.arm.localeCompare(b.arm));
  expect(baseline).toMatchObject({ outcome: "fail", diff: { files: 0 } });
  expect(serena, project.read(`out/trials/${serena?.id}/trajectory.json`)).toMatchObject({
    outcome: "pass",
    exposure: { offered: true, used: true },
    diff: { files: 5 },
    tools: { calls: 3, errors: 0 },
  });
  expect(project.read(`out/trials/${serena?.id}/patch.diff`)).not.toContain(".serena");
  expect(JSON.parse(project.read("out/run.json")).plans[0].sandbox).toBe("bubblewrap");
});
