import { execaSync } from "execa";
import { expect, test } from "vitest";
import { REPO_ROOT } from "../../support/paths.js";
import { Project } from "../../support/project.js";
import { commit, git } from "../../support/repository.js";

test("the major tag moves to the latest release, never back, and not to a mislabelled one", () => {
  const [origin, project] = [new Project(), new Project()];
  git(origin, "init", "--bare");
  const release = (version: string, tag = `v${version}`) => {
    const sha = commit(project, { "package.json": JSON.stringify({ version }) });
    git(project, "config", "remote.origin.url", origin.folder);
    git(project, "tag", "--annotate", "--message=Release", tag);
    const options = { cwd: project.folder, reject: false };
    return { sha, code: execaSync(`${REPO_ROOT}/scripts/move-major-tag.sh`, [tag], options).exitCode };
  };
  const [first, second, backport, wrong] = [
    release("1.9.0"),
    release("1.10.0"),
    release("1.9.1"),
    release("1.10.0", "v1.11.0"),
  ];
  expect([first, second, backport, wrong].map(({ code }) => code)).toEqual([0, 0, 0, 1]);
  expect(git(origin, "rev-parse", "v1")).toBe(second.sha);
});
