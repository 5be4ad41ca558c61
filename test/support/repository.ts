import { execaSync } from "execa";
import type { Files, Project } from "./project.js";

export function git(project: Project, ...args: string[]) {
  const env = { PATH: process.env.PATH, HOME: project.home };
  const identity = ["-c", "user.name=test", "-c", "user.email=test@localhost"];
  return execaSync("git", [...identity, ...args], { cwd: project.folder, env, extendEnv: false }).stdout;
}

/** Commits these files and whatever else has changed, and gives the commit's id. */
export function commit(project: Project, files: Files = {}, message = "Change") {
  if (!project.has(".git")) git(project, "init", "--initial-branch=main");
  project.write(files);
  git(project, "add", "--all");
  git(project, "commit", "--allow-empty", `--message=${message}`);
  return git(project, "rev-parse", "HEAD");
}
