import { getOctokit } from "@actions/github";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { type FakeGitHub, startFakeGitHub } from "./fake.js";
import { type Run, shaOf } from "./runs.js";
import { REPO } from "./state.js";
import { zip } from "./zip.js";

const ROOT = `/repos/${REPO.fullName}`;
const TWIRP = "/twirp/github.actions.results.api.v1";
const HEAD = shaOf("head");
const repo = { owner: REPO.owner, repo: REPO.name };

let github: FakeGitHub;
let run: Run;

beforeEach(async () => {
  github = await startFakeGitHub();
  run = github.addRun({ sha: HEAD });
});
afterEach(() => github.close());

const octokit = ({ token } = run) => getOctokit(token, { baseUrl: github.url, request: { fetch } });

const call = (method: string, path: string, body?: object, token = run.token) =>
  fetch(github.url + path, {
    method,
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  });

async function twirp(from: Run, method: string, body: object): Promise<Record<string, unknown>> {
  const response = await call("POST", `${TWIRP}.${method}`, body, from.env.ACTIONS_RUNTIME_TOKEN);
  return { status: response.status, ...((await response.json()) as object) };
}

describe("REST", () => {
  const check = { name: "bench", head_sha: HEAD };
  const note = { path: "a", start_line: 1, end_line: 1, annotation_level: "notice", message: "m" };
  const output = (fields: object) => ({ ...check, output: { title: "t", summary: "s", ...fields } });

  test.each([
    ["GET", "/releases", undefined, "unknown route"],
    ["GET", "/pulls/undefined", undefined, "must be integer"],
    ["GET", "/issues?state=shut", undefined, "allowed values"],
    ["GET", "/issues?label=bench", undefined, "unknown field label"],
    ["POST", "/issues", { body: "b" }, "'title'"],
    ["POST", "/issues/1/comments", { body: 1 }, "must be string"],
    ["POST", "/issues/1/comments", { body: "x".repeat(65_537) }, "too long"],
    ["POST", "/check-runs", { ...check, status: "completed" }, "needs a conclusion"],
    ["POST", "/check-runs", { ...check, head_sha: "unknown" }, "No commit"],
    ["POST", "/check-runs", output({ summary: "é".repeat(40_000) }), "65535 bytes"],
    ["POST", "/check-runs", output({ annotations: Array(51).fill(note) }), "more than 50"],
  ])("rejects %s %s (%#)", async (method, path, body, reason) => {
    expect([404, 422]).toContain((await call(method, ROOT + path, body)).status);
    expect(github.violations).toEqual([expect.stringContaining(reason)]);
  });

  test("accepts requests at the limits", async () => {
    await call("POST", `${ROOT}/issues/1/comments`, { body: "é".repeat(65_536) });
    await call("POST", `${ROOT}/check-runs`, output({ annotations: Array(50).fill(note) }));
    expect(github.requests.map(({ status }) => status)).toEqual([201, 201]);
  });

  test("pages with Link headers, 100 at most", async () => {
    for (let index = 0; index < 250; index++) github.addComment(1, `comment ${index}`);
    const { paginate, rest } = octokit();
    const comments = await paginate(rest.issues.listComments, { ...repo, issue_number: 1, per_page: 500 });
    expect(comments).toHaveLength(250);
    expect(github.requests).toHaveLength(3);
  });

  test("refuses a fork's writes and an installation's GET /user, with no violation", async () => {
    const { issues, users } = octokit(github.addRun({ fork: true })).rest;
    await expect(issues.create({ ...repo, title: "t" })).rejects.toMatchObject({ status: 403 });
    await expect(users.getAuthenticated()).rejects.toMatchObject({ status: 403 });
    github.token.login = "mona";
    expect((await users.getAuthenticated()).data.login).toBe("mona");
    expect(github.violations).toEqual([]);
  });

  test("compares commits", async () => {
    github.addCommits("a", "b", "c");
    github.addCommits("a", "x");
    const compare = async (basehead: string) =>
      (await octokit().rest.repos.compareCommitsWithBasehead({ ...repo, basehead })).data.status;
    const statuses = await Promise.all(["a...c", "c...b", "b...b", "c...x"].map(compare));
    expect(statuses).toEqual(["ahead", "behind", "identical", "diverged"]);
  });

  test("fails only the next matching requests", async () => {
    github.failNext({ method: "GET", path: /pulls/, status: 403, times: 2, headers: { "retry-after": "1" } });
    await call("GET", ROOT);
    expect((await call("GET", `${ROOT}/pulls/1`)).headers.get("retry-after")).toBe("1");
    await call("GET", `${ROOT}/pulls/1`);
    await call("GET", `${ROOT}/pulls/1`);
    expect(github.requests.map(({ status }) => status)).toEqual([200, 403, 403, 200]);
  });
});

describe("results service", () => {
  test("an artifact is immutable, and belongs to every attempt of one run", async () => {
    github.addArtifact(run.id, "shard", zip({ "dir/trials.jsonl": "{}" }));
    const create = (from: Run) => twirp(from, "ArtifactService/CreateArtifact", { name: "shard" });
    const list = async (from: Run) => (await twirp(from, "ArtifactService/ListArtifacts", {})).artifacts;
    expect((await create(run)).status).toBe(409);
    expect(await list(github.rerun(run))).toHaveLength(1);
    expect(await list(github.addRun())).toHaveLength(0);
    expect((await create(github.addRun())).status).toBe(200);
    expect(String(github.artifactFiles("shard").get("dir/trials.jsonl"))).toBe("{}");
  });

  test("a cache is immutable, and found by key, prefix, version and ref", async () => {
    const save = async (key: string) => {
      const entry = { key, version: "v1" };
      const { status, signed_upload_url } = await twirp(run, "CacheService/CreateCacheEntry", entry);
      if (status !== 200) return status;
      await fetch(String(signed_upload_url), { method: "PUT", body: "tar" });
      return (await twirp(run, "CacheService/FinalizeCacheEntryUpload", { ...entry, size_bytes: "3" }))
        .status;
    };
    const find = async (key: string, version = "v1", from = run) =>
      (await twirp(from, "CacheService/GetCacheEntryDownloadURL", { key, version, restore_keys: ["k-"] }))
        .matched_key;
    expect(await save("k-1")).toBe(200);
    expect(await save("k-10")).toBe(200);
    expect(await save("k-1")).toBe(409);
    expect(await find("k-1")).toBe("k-1");
    expect(await find("other")).toBe("k-10");
    expect(await find("k-1", "v2")).toBeUndefined();
    expect(await find("k-1", "v1", github.addRun({ pull: 2 }))).toBeUndefined();
  });
});
