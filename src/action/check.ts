import { context } from "@actions/github";
import { oneLine } from "../system/text.js";
import type { Report } from "../verdict/report.js";
import { headSha, runUrl } from "./event.js";
import { withApi } from "./github.js";

export async function postCheck(
  token: string,
  report: Report,
  summary: string,
  hasFailed: boolean,
): Promise<void> {
  const [telling] = report.verdicts;
  const title = telling ? `${telling.verdict}: ${telling.summary}` : "No comparison";
  await withApi(token, "checks: write", (api) =>
    api.rest.checks.create({
      ...context.repo,
      name: oneLine(`liftbench: ${report.name}`, 100),
      head_sha: headSha(),
      details_url: runUrl(),
      status: "completed",
      conclusion: hasFailed ? "failure" : "success",
      output: { title: oneLine(`${report.simulated ? "(simulated) " : ""}${title}`, 250), summary },
    }),
  );
}
