import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { History } from "../../../src/mine/history.js";
import type { Repository } from "../../../src/workspace/repository.js";
import { anyText } from "../../support/arbitraries.js";
import { Project } from "../../support/project.js";
import { fc } from "../../support/seeded.js";

test("git's log gives each commit's message and parent, whatever the message holds", async () => {
  const messages = fc.sample(anyText, 50);
  const { folder: root } = new Project();
  const input = messages
    .map((text) => `commit refs/heads/a\ncommitter A <a> 0 +0000\ndata ${Buffer.byteLength(text)}\n${text}\n`)
    .join("");
  execFileSync("git", ["init", "--quiet"], { cwd: root });
  execFileSync("git", ["fast-import", "--quiet"], { cwd: root, input });
  const commits = await new History({ root } as Repository).commits("a", 100);
  expect(commits.map(({ message }) => message)).toEqual(messages.map((text) => text.trim()).reverse());
  expect(commits.flatMap(({ parents }) => parents)).toEqual(commits.slice(1).map(({ sha }) => sha));
});
