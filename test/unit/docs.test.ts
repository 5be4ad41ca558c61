import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { marked } from "marked";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { buildProgram } from "../../src/cli/program.js";
import { openBench } from "../../src/compat/tasks/formats.js";
import { translate } from "../../src/init/from.js";
import { EXAMPLES, PAGES } from "../support/docs.js";
import { REPO_ROOT } from "../support/paths.js";
import { Project } from "../support/project.js";

const USUAL = {
  models: { m: { provider: "simulated" } },
  tasks: [{ id: "t", prompt: "Do it.", gates: [{ run: "true" }] }],
};

/** Loads a bench, first making each file and folder that it says is missing. */
function loadWithItsFiles(project: Project, made: string[] = []): unknown {
  try {
    return openBench(project.folder);
  } catch (error) {
    const [, kind, path = ""] = /The (file|folder) "(.+?)" does not exist/.exec(String(error)) ?? [];
    if (!kind || made.includes(path)) throw error;
    project.write({ [kind === "file" ? path : `${path}/SKILL.md`]: "---\ndescription: A stand-in.\n---\n" });
    if (kind === "folder") project.write({ [`${path}/.claude-plugin/plugin.json`]: "{}" });
    return loadWithItsFiles(project, [...made, path]);
  }
}

// Workflows are put before actionlint, with the other tests that need it.
const configs = EXAMPLES.filter(
  ({ lang, text }) => ["yaml", "json"].includes(lang) && !text.startsWith("on:"),
);

test.each(configs)("the example at $place loads", ({ text }) => {
  const example = parse(text);
  if (example.llms) {
    const { bench } = translate(new Project({ "config.yaml": text }).path("config.yaml"), undefined);
    return expect(bench).toMatchObject({ tasks: [{ prompt: example.scenarios[0].prompt }] });
  }
  const arm = { agent: "oneshot", mcp: { docs: { command: "node" } }, ...example };
  const part = example.prompt ? { tasks: ["task.yaml"] } : example.oneshot ? { arms: { arm } } : example;
  const isWhole = example.models && example.tasks;
  const project = new Project({
    "task.yaml": text,
    "liftbench.yaml": isWhole ? text : stringify({ ...USUAL, ...part }),
  });
  expect(loadWithItsFiles(project)).toMatchObject({ tasks: expect.arrayContaining([expect.anything()]) });
});

const commands = EXAMPLES.flatMap(({ text, place }) =>
  [...text.matchAll(/^(?:\$ )?liftbench ([^#\n]+)/gm)].map(([, line = ""]) => ({ place, line: line.trim() })),
);

test.each(commands)("`liftbench $line` at $place is a command line that the CLI takes", ({ line }) => {
  const program = buildProgram(() => {});
  const ran: string[] = [];
  for (const command of program.commands as Command[]) command.action(() => void ran.push(command.name()));
  program.parse(line.split(/ +/), { from: "user" });
  expect(ran).toEqual(line.split(" ", 1));
});

test("every link leads to a file, and to a heading in it; the README lists every page", () => {
  const broken = PAGES.flatMap(({ file, text }) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(([link, path, anchor]) => {
      const target = join(REPO_ROOT, path ? join(dirname(file), path) : file);
      const anchors = () =>
        marked.lexer(readFileSync(target, "utf8")).flatMap((token) =>
          token.type === "heading"
            ? token.text
                .toLowerCase()
                .replace(/[^\w -]/g, "")
                .replaceAll(" ", "-")
            : [],
        );
      return existsSync(target) && (!anchor || anchors().includes(anchor)) ? [] : `${file} ${link}`;
    }),
  );
  expect(broken).toEqual([]);
  const pages = readdirSync(join(REPO_ROOT, "docs"), { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".md"),
  );
  expect(pages.filter((name) => !PAGES[0]?.text.includes(`(docs/${name})`))).toEqual([]);
});

test("the README's verdict is what the stored trials of the real model give", async () => {
  const { stdout } = await new Project().cli(["report", join(REPO_ROOT, "scenarios/demo/results")]);
  const [headline, , figures] = stdout.split("\n").slice(-3);
  expect(headline).toMatch(/^[A-Z]+: Use docs/);
  for (const line of [headline, figures]) expect(PAGES[0]?.text.replace(/\n(> )?/g, " ")).toContain(line);
});
