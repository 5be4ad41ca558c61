import { dirname, join } from "node:path";
import { escapePath, globSync } from "tinyglobby";
import { Document, isMap, visit } from "yaml";
import { z } from "zod";
import { mcpFileSchema, serverSchema } from "../bench/schema/server.js";
import { readSkill } from "../bench/skills.js";
import { substitute } from "../bench/variables.js";
import { describeProblem, Problems } from "../bench/yaml/problems.js";
import { Source } from "../bench/yaml/source.js";
import { mapValues } from "../system/collections.js";
import { kindOf } from "../system/paths.js";
import { REDACTED } from "../system/redactor.js";
import { isSecretName, Secrets } from "../system/secrets.js";
import { ABOUT_WATCH, watchOf } from "./watch.js";

const SKILLS = ["{.claude,.agents,.github,.opencode,.codex,.gemini}/skills/*/SKILL.md", "skills/*/SKILL.md"];

const ABOUT_SIMULATED = ` A stand-in that needs no GPU and can do only the example task. A real one looks like this:
   qwen:
     base-url: http://127.0.0.1:8000/v1
     model: Qwen/Qwen3-32B
     runs-on: [self-hosted, gpu]`;
const ABOUT_ARMS = ` Each arm costs as many trials as the baseline, so keep those that you have a question about.
 To see what a pull request does to an arm, add its past self: NAME-before: {extends: NAME, ref: base}
 ${ABOUT_WATCH}`;

/** A bench for the repository in `root`, with its MCP servers and skills as arms. */
export function starterBench(
  root: string,
  models: Record<string, object> | undefined,
  warn: (message: string) => void,
): string {
  const arms = new Map<string, object>([["baseline", {}]]);
  for (const [name, arm] of [...serverArms(root, warn), ...skillArms(root, warn)]) {
    arms.set(arms.has(name) ? `${name}-${arms.size}` : name, arm);
  }
  if (arms.size === 1)
    arms.set("terse", { instructions: "Work in as few steps as you can, and explain nothing.", watch: [] });

  const document = new Document({
    repeats: 5,
    stop: "early",
    models: models ?? { simulated: { provider: "simulated" } },
    arms,
    tasks: ["liftbench/tasks/*"],
  });
  const comments = { models: models ? undefined : ABOUT_SIMULATED, arms: ABOUT_ARMS };
  for (const [key, comment] of Object.entries(comments)) {
    const node = document.get(key);
    if (isMap(node)) node.commentBefore = comment;
  }
  visit(document, {
    // The tasks are the list that people add lines to.
    Seq(_, list) {
      list.flow = list !== document.get("tasks");
    },
  });
  return document.toString({ flowCollectionPadding: false, lineWidth: 0 });
}

function serverArms(root: string, warn: (message: string) => void): [string, object][] {
  const file = join(root, ".mcp.json");
  const problems = new Problems();
  const source = kindOf(file) && Source.read(file, mcpFileSchema, problems);
  for (const problem of problems.all) warn(describeProblem(problem));
  if (kindOf(file) && !source) warn(".mcp.json cannot be read, so its servers are left out.");
  const entries = source ? [...source.at("mcp-servers").entries(), ...source.at("servers").entries()] : [];
  return entries.flatMap(([name, server]): [string, object][] => {
    if (server.parse(serverSchema))
      return [
        [
          name,
          {
            mcp: { [name]: withoutKeys(name, Object(server.value)) },
            watch: watchOf([Object(server.value)]),
          },
        ],
      ];
    warn(`The server "${name}" of .mcp.json cannot be read, and is left out.`);
    return [];
  });
}

/** A server's file may be git-ignored for the keys in it, and the bench will be committed. */
export function withoutKeys(server: string, entry: Record<string, Record<string, string>>): object {
  const variable = (name: string): string =>
    `\${${name
      .toUpperCase()
      .replace(/\W/g, "_")
      .replace(/^(?=\d)/, "_")}}`;
  const hide = (values: Record<string, string>, prefix: string): Record<string, string> =>
    mapValues(values, (value, name) => {
      const [scheme = ""] = /^(bearer|basic|token) /i.exec(value) ?? [];
      return isSecretName(name) && !value.includes("${") ? scheme + variable(prefix + name) : value;
    });
  const hidden = {
    ...entry,
    ...(entry.env && { env: hide(entry.env, "") }),
    ...(entry.headers && { headers: hide(entry.headers, `${server}_`) }),
  };
  const secrets = new Secrets();
  secrets.addFromServer(substitute(hidden, () => ""));
  return JSON.parse(
    secrets.keys.redact(JSON.stringify(hidden)).replaceAll(REDACTED, () => variable(`${server}_key`)),
  );
}

function skillArms(root: string, warn: (message: string) => void): [string, object][] {
  return globSync(SKILLS, { cwd: root, dot: true })
    .sort()
    .flatMap((path): [string, object][] => {
      const problems = new Problems();
      const source = Source.of(
        JSON.stringify(dirname(path)),
        join(root, "liftbench.yaml"),
        z.string(),
        problems,
      );
      const skill = source && readSkill(source);
      for (const problem of problems.all) warn(describeProblem(problem));
      if (!skill) warn(`${path} is left out.`);
      return skill
        ? [[skill.name, { skills: [dirname(path)], watch: [`${escapePath(dirname(path))}/**`] }]]
        : [];
    });
}
