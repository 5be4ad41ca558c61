import { context } from "@actions/github";
import { headSha } from "./event.js";
import { withApi } from "./github.js";
import { log } from "./log.js";
import { appOf, findOwn, withMarker } from "./marker.js";

/** Keeps one comment for each bench on the pull request, if this run is for one. */
export async function postComment(token: string, bench: string, text: string): Promise<void> {
  const number = context.payload.pull_request?.number;
  if (number === undefined) return;
  const marker = { bench, run: context.runId, sha: headSha() };
  await withApi(token, "pull-requests: write", async (api) => {
    const { issues, pulls } = api.rest;
    const thread = { ...context.repo, issue_number: number };
    const write = (id: number, app: string | undefined): Promise<unknown> =>
      issues.updateComment({ ...context.repo, comment_id: id, body: withMarker(text, { ...marker, app }) });

    const own = await findOwn(
      api,
      await api.paginate(issues.listComments, { ...thread, per_page: 100 }),
      marker.bench,
    );
    if (!own) {
      const { data: made } = await issues.createComment({ ...thread, body: withMarker(text, marker) });
      if (appOf(made)) await write(made.id, appOf(made));
      return;
    }
    if (own.marker.sha !== marker.sha) {
      const head = (await pulls.get({ ...context.repo, pull_number: number })).data.head.sha;
      const isOlder = marker.sha !== head && (own.marker.sha === head || own.marker.run > marker.run);
      if (isOlder) return log("The comment is about a newer commit, and stays as it is.");
    }
    await write(own.post.id, own.marker.app);
  });
}
