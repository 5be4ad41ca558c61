import { context } from "@actions/github";
import { oneLine } from "../system/text.js";
import { headSha } from "./event.js";
import { type Api, withApi } from "./github.js";
import type { Job } from "./job.js";
import { appOf, findOwn, type Marker, type Post, withMarker } from "./marker.js";

const PERMISSION = "issues: write";

async function findOpen(
  api: Api,
  key: string,
): Promise<{ post: Post & { number: number }; marker: Marker } | undefined> {
  const open = await api.paginate(api.rest.issues.listForRepo, {
    ...context.repo,
    state: "open",
    per_page: 100,
  });
  return findOwn(
    api,
    open.filter((issue) => !issue.pull_request),
    key,
  );
}

export async function hasOpenIssue({ inputs, key }: Job): Promise<boolean> {
  return (await withApi(inputs.token, PERMISSION, (api) => findOpen(api, key))) !== undefined;
}

/** Opens the bench's one issue at a regression, keeps it current, and closes it when there is none. */
export function syncIssue({ inputs, key, bench }: Job, text: string, isRegressed: boolean): Promise<void> {
  const marker = { bench: key, run: context.runId, sha: headSha() };
  return withApi(inputs.token, PERMISSION, async (api) => {
    const write = (number: number, app: string | undefined): Promise<unknown> =>
      api.rest.issues.update({
        ...context.repo,
        issue_number: number,
        body: withMarker(text, { ...marker, app }),
        ...(!isRegressed && { state: "closed", state_reason: "completed" }),
      });
    const own = await findOpen(api, key);
    if (own && own.marker.run <= marker.run) await write(own.post.number, own.marker.app);
    if (own || !isRegressed) return;
    const title = oneLine(`liftbench: ${bench.name} regressed`, 200);
    const { data: made } = await api.rest.issues.create({
      ...context.repo,
      title,
      body: withMarker(text, marker),
    });
    if (appOf(made)) await write(made.number, appOf(made));
  });
}
