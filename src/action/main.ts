import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import { loadBench } from "../bench/load.js";
import { FORMATS, writeReports } from "../report/formats.js";
import { makePlan } from "../run/plan.js";
import { LineProgress } from "../run/progress.js";
import { runBench } from "../run/run.js";
import { messageOf } from "../system/errors.js";
import { slug } from "../system/hash.js";
import { Secrets } from "../system/secrets.js";
import { interruptSignal } from "../system/signals.js";
import { forLog } from "../system/text.js";
import { buildReport } from "../verdict/report.js";
import { uploadFolder } from "./artifacts.js";
import { postComment } from "./comment.js";
import { bestEffort, log } from "./log.js";

export async function main(): Promise<void> {
  await runAndPost().catch((error) => core.setFailed(forLog(messageOf(error))));
}

async function runAndPost(): Promise<void> {
  const token = core.getInput("github-token");
  const bench = loadBench(core.getInput("config") || undefined);
  const out = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), "results-"));
  const options = { out, secrets: new Secrets(core.setSecret), observer: new LineProgress(log) };
  const { results, broken } = await runBench(makePlan(bench), { ...options, signal: interruptSignal() });
  const report = buildReport(results);
  writeReports(out, report);
  core.setOutput("results", out);
  await core.summary.addRaw(FORMATS.md(report)).write();
  if (core.getBooleanInput("upload")) {
    const name = `liftbench-${slug(bench.name)}-${process.env.GITHUB_RUN_ATTEMPT}`;
    await bestEffort("The results were not uploaded", () => uploadFolder(name, out));
  }
  if (core.getBooleanInput("comment")) {
    await bestEffort("No comment was posted", () => postComment(token, bench.name, FORMATS.md(report)));
  }
  if (broken.length > 0) throw new Error(broken.join("\n"));
}
