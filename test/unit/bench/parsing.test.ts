import { execFileSync } from "node:child_process";
import { PassThrough } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { z } from "zod";
import { normaliseBaseUrl, PROVIDER_NAMES } from "../../../src/bench/providers.js";
import { benchOptionsSchema } from "../../../src/bench/schema/bench.js";
import { readSkill, skillBody } from "../../../src/bench/skills.js";
import { expand, parseEnv } from "../../../src/bench/variables.js";
import { Problems } from "../../../src/bench/yaml/problems.js";
import { readInput } from "../../../src/bench/yaml/read-file.js";
import { Source } from "../../../src/bench/yaml/source.js";
import { apiNames } from "../../../src/gates/api-names.js";
import { ChildTransport } from "../../../src/mcp/stdio.js";
import { History } from "../../../src/mine/history.js";
import { changedLines, promptOf } from "../../../src/mine/prompt.js";
import { Output } from "../../../src/process/output.js";
import type { Child } from "../../../src/process/processes.js";
import { leadingProgram, missingProgram } from "../../../src/process/shell.js";
import { parseShard } from "../../../src/run/plan.js";
import { DURATION, formatDuration, parseDuration } from "../../../src/system/duration.js";
import { UsageError } from "../../../src/system/errors.js";
import { tooDeepAt } from "../../../src/system/json.js";
import { matchesName, pickNames } from "../../../src/system/names.js";
import { compileRegex } from "../../../src/system/regex.js";
import { parseFailOn } from "../../../src/verdict/fail-on.js";
import { readPatch } from "../../../src/workspace/patch.js";
import type { Repository } from "../../../src/workspace/repository.js";
import type { Workspace } from "../../../src/workspace/workspace.js";
import { Project } from "../../support/project.js";
import { fc } from "../../support/seeded.js";

const made = (units: Iterable<string>, minLength = 0) =>
  fc.string({ unit: fc.constantFrom(...units), minLength });
const anyText = made([..."aZ0 .\\\"'#:{é€語😀\t\n"]);
const word = made("abcxyz", 1);
const gap = made(" \t");
const cuts = fc.array(fc.nat());

function sourceOf(text: string, file = "/a.yaml", schema: z.ZodType = z.unknown()) {
  return Source.of(text, file, schema, new Problems()) as Source;
}

/** Writes some text to a stream in pieces, which may end within a character. */
async function pour(text: string, places: number[], stream: PassThrough) {
  const bytes = Buffer.from(text);
  const ends = [...places.map((place) => place % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  for (const [index, end] of ends.entries()) {
    stream.write(bytes.subarray(ends[index - 1] ?? 0, end));
    await nextTurn();
  }
  stream.end();
  await nextTurn();
}

test("a config reads the same from every encoding and line end, and no bytes make it throw", () => {
  const project = new Project();
  const readConfig = (bytes: Uint8Array) => {
    project.write({ config: bytes });
    return readInput(project.path("config"), new Problems());
  };
  const utf16 = (text: string) => Buffer.from(text, "utf16le");
  const encode = fc.constantFrom(Buffer.from, utf16, (text: string) => utf16(text).swap16());
  const [mark, end] = [fc.constantFrom("", "\ufeff"), fc.constantFrom("\n", "\r\n", "\r")];
  fc.assert(
    fc.property(anyText, encode, mark, end, (text, save, bom, newline) => {
      expect(readConfig(save(`${bom}a${text.replaceAll("\n", newline)}`))).toBe(`a${text}`);
    }),
  );
  const western = { é: 0xe9, Ü: 0xdc, "€": 0x80, "’": 0x92, "—": 0x97 };
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...Object.entries(western))), (signs) => {
      const bytes = Buffer.from(signs.flatMap(([, byte]) => [0x61, byte]));
      expect(readConfig(bytes)).toBe(signs.map(([sign]) => `a${sign}`).join(""));
    }),
  );
  fc.assert(fc.property(fc.uint8Array(), (bytes) => !readConfig(bytes)?.includes("\r")));
});

test("any value reads back from YAML with aliases, and from JSON with comments", () => {
  const values = fc.jsonValue({ maxDepth: 3, stringUnit: fc.constantFrom(..."a0 é:/*\\\"'\n\t-") });
  fc.assert(
    fc.property(values, (value) => {
      const twice = JSON.parse(JSON.stringify([value]));
      twice.push(twice[0]);
      expect(sourceOf(stringify(twice)).value).toEqual(twice);
      const json = JSON.stringify(twice, null, "\t").replaceAll("\n", " // a\n").replace(/]$/, ",]");
      expect(sourceOf(json, "/a.json").value).toEqual(twice);
    }),
    { numRuns: 40 },
  );
});

test("any run of YAML's signs gives a value or a problem on one of its lines", () => {
  const signs = made([..."[]{},'\"#|>?!\n\t a", ": ", "- ", "&a ", "*a ", "<<: ", "\n---\n"]);
  fc.assert(
    fc.property(signs, (text) => {
      const problems = new Problems();
      const source = Source.of(text, "/a.yaml", z.unknown(), problems);
      expect(problems.count > 0).toBe(source === undefined);
      for (const { line } of problems.all) expect(line).toBeLessThanOrEqual(text.split("\n").length);
    }),
    { numRuns: 200 },
  );
});

test("the depth of JSON counts its brackets, and none of those in its text", () => {
  fc.assert(
    fc.property(fc.integer({ min: 60, max: 68 }), made('[]{}"\\a'), (depth, text) => {
      const json = `${`[${JSON.stringify(text)},`.repeat(depth)}0${"]".repeat(depth)}`;
      expect(tooDeepAt(json) !== undefined).toBe(depth > 64);
    }),
  );
});

test("variables and their defaults expand in place, and the text around them stays", () => {
  const plain = made("a $:-\\&'é/").map((text) => `${text} `);
  const part = fc.tuple(plain, plain, fc.nat(4));
  fc.assert(
    fc.property(fc.array(part), plain, (parts, value) => {
      const pairs = parts.map(([before, fallback, kind]) => [
        before +
          ["${SET}", `\${SET:-${fallback}}`, `\${NOT:-${fallback}}`, "${NOT:-${SET}}", "${WORKSPACE}"][kind],
        before + [value, value, fallback, value, "${WORKSPACE}"][kind],
      ]);
      const [written, meant] = [0, 1].map((side) => ({ a: [pairs.map((pair) => pair[side]).join("")] }));
      const source = sourceOf("");
      expect([expand(written, { SET: value }, source), source.problems.count]).toEqual([meant, 0]);
    }),
  );
});

test("a line of .env keeps its value, whatever stands around it", () => {
  const value = made("a0#=$/\\é:").map((text) => `a${text}`);
  const [start, quote] = [fc.constantFrom("", "export "), fc.constantFrom("", "'", '"')];
  fc.assert(
    fc.property(value, start, quote, gap, fc.constantFrom("", " # a=b"), (text, lead, mark, space, end) => {
      const line = `${space}${lead}KEY${space}=${space}${mark}${text}a${mark}${end}`;
      expect(parseEnv(`# a#b\n\n${line}\nNEXT=1`)).toEqual({ KEY: `${text}a`, NEXT: "1" });
    }),
  );
});

test("a skill's name, description and body are found, quoted or not", () => {
  const project = new Project();
  const source = sourceOf(".", project.path("liftbench.yaml"));
  const words = fc.array(fc.constantFrom("é", "when:", "it's", '"x"', "[a]", "---", "no", "3.10"));
  const name = fc.constantFrom("a", "no", "3.10", "010", "é b");
  fc.assert(
    fc.property(name, words, fc.boolean(), anyText, (name, rest, isYaml, body) => {
      const description = ["Use", ...rest].join(" ");
      const header = isYaml
        ? stringify({ name, description }, { lineWidth: 20, minContentWidth: 0 })
        : `name: ${name}\ndescription: ${["Use", ...rest].join("\n  ")}\n`;
      const text = `---\n${header}---\n${body}\n---\n`;
      project.write({ "SKILL.md": text });
      expect(readSkill(source)).toMatchObject({ name, description });
      expect(skillBody(text)).toBe(`${body}\n---`.trim());
    }),
    { numRuns: 50 },
  );
});

test("a duration is the sum of its parts, and reads back from how it is shown", () => {
  const space = fc.constantFrom("", " ");
  fc.assert(
    fc.property(fc.nat(99), fc.nat(99), fc.nat(999), fc.nat(999), space, (h, m, tenths, ms, blank) => {
      const text = [h, "h", m, "m", tenths / 10, "s", ms, "ms"].join(blank);
      expect(text).toMatch(DURATION);
      expect(parseDuration(text)).toBe(h * 3_600_000 + m * 60_000 + tenths * 100 + ms);
    }),
  );
  fc.assert(
    fc.property(fc.oneof(fc.nat(100_000), fc.nat(1e8)), (ms) => {
      expect(formatDuration(ms)).toMatch(DURATION);
      expect(Math.abs(parseDuration(formatDuration(ms)) - ms)).toBeLessThanOrEqual(ms / 20);
    }),
  );
});

test("a margin is the same in points, in percent and as a fraction, and is always below 1", () => {
  const marginOf = (spend: string) =>
    benchOptionsSchema.safeParse({ margins: { spend } }).data?.margins?.spend;
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 99 }), (n) => {
      for (const text of [`${n}`, `${n}%`, `${n} points`, `${n / 100}`]) expect(marginOf(text)).toBe(n / 100);
    }),
  );
  fc.assert(fc.property(made("019.% -"), (text) => (marginOf(text) ?? 0) >= 0 && (marginOf(text) ?? 0) < 1));
});

test("a shard is read if it is one of its count, and refused otherwise", () => {
  fc.assert(
    fc.property(fc.integer({ min: -1, max: 12 }), fc.nat(12), gap, (index, count, space) => {
      const read = () => parseShard(["", index, "/", count, ""].join(space));
      if (index >= 1 && index <= count) expect(read()).toEqual({ index, count });
      else expect(read).toThrow(UsageError);
    }),
  );
});

test("fail-on takes its conditions in any case, between commas or spaces", () => {
  const conditions = fc.subarray(["worse", "not-adopt", "inconclusive"]);
  fc.assert(
    fc.property(conditions, made(", \n", 1), word, (names, between, other) => {
      expect(parseFailOn(between + names.join(between).toUpperCase())).toEqual(names);
      expect(() => parseFailOn([...names, other].join(between))).toThrow(other);
    }),
  );
});

test("a base URL is the same with or without /v1, a slash or the endpoint, and stays so", () => {
  const origin = fc.constantFrom("http://127.0.0.1:1", "https://a.invalid", "http://[::1]:1");
  const provider = fc.constantFrom(undefined, ...PROVIDER_NAMES.filter((name) => name !== "gemini"));
  const ending = fc.constantFrom("", "/", "/v1", "/v1//", "/v1/chat/completions", "/v1/messages/");
  fc.assert(
    fc.property(
      origin,
      ending,
      fc.constantFrom("", "?a=b/"),
      provider,
      word,
      (host, end, query, name, path) => {
        expect(normaliseBaseUrl(host + end + query, name)).toBe(`${host}/v1${query}`);
        const once = normaliseBaseUrl(`${host}/${path}${end}${query}`, name);
        expect(normaliseBaseUrl(once, name)).toBe(once);
      },
    ),
  );
});

test("in a name glob only * and ? are special, and a whole name picks itself", () => {
  const name = made("aA0 .+()[]{}|^$\\/,-é語\n");
  fc.assert(
    fc.property(name, name, name, (start, middle, end) => {
      expect(matchesName(start + middle + end, `${start}*${end}`)).toBe(true);
      expect(matchesName(`${start}é${end}`, `${start}?${end}`)).toBe(true);
      expect(matchesName(start, end)).toBe(start === end);
      expect(pickNames("task", [start, `${start}x`], start)).toEqual([start]);
    }),
  );
});

test("inline flags of a regular expression become its flags", () => {
  fc.assert(
    fc.property(made("ims", 1), word, (flags, pattern) => {
      expect(compileRegex(`(?${flags})${pattern}`)).toEqual(
        new RegExp(pattern, [...new Set(`m${flags}`)].join("")),
      );
    }),
  );
});

test("the program that a command starts with, or that a shell missed, is found", () => {
  fc.assert(
    fc.property(word, gap, anyText, (program, space, noise) => {
      expect(leadingProgram(`${space}${program} -x ${noise}`)).toBe(program);
      expect(leadingProgram(`${program}=${noise}`)).toBeUndefined();
      const output = `${noise}\nbash: line 1: ${program}: command not found\n`;
      expect(missingProgram({ exitCode: 127, output })).toBe(program);
    }),
  );
});

test("an oracle's API names do not depend on its comments and strings", () => {
  const noise = made(["a.b(", "import c ", "d=", ")", "{", "#", "//", " "]);
  fc.assert(
    fc.property(noise, (text) => {
      const python = `from p import Agent\n# ${text}\nAgent(model="${text}").run()`;
      const script = `import { Agent } from "p";\n// ${text}\nnew Agent({ model: "${text}" }).run();`;
      for (const names of [apiNames(python, true), apiNames(script, false)])
        expect(names).toEqual(["Agent", "model", "run"]);
    }),
  );
});

test("a commit's message loses its trailers and its pull request, and nothing else", () => {
  const line = made([..."aé:#(-) ", "by"]).map((text) => `A ${text}.`);
  const trailer = fc.constantFrom(
    "Signed-off-by: A <a@a.invalid>",
    "Change-Id: I1",
    "(cherry picked from a)",
  );
  const suffix = fc.constantFrom("", " (#12)", " [skip ci]");
  fc.assert(
    fc.property(line, suffix, fc.array(line), fc.array(trailer), (subject, tag, body, trailers) => {
      const message = [subject + tag, body.join("\n"), trailers.join("\n")].join("\n\n");
      expect(promptOf(message)).toBe(`${subject}\n\n${body.join("\n")}`.trim());
    }),
  );
});

const codeLines = fc.array(made([..."a é", "++ b/a", "-- a/a", "@@", "diff --git "]), { minLength: 1 });
const edits = fc.array(fc.record({ name: made('a é"\t\n1-'), deleted: codeLines, added: codeLines }), {
  minLength: 1,
});

function patchOf(files: { name: string; deleted: string[]; added: string[] }[]) {
  const parts = files.flatMap(({ name, deleted, added }, index) => {
    const [from, to] = [`a/old${index}${name}`, `b/new${index}${name}`].map((path) => JSON.stringify(path));
    return [
      `diff --git ${from} ${to}`,
      `rename from ${from?.replace("a/", "")}\nrename to ${to?.replace("b/", "")}`,
      `--- ${from}\n+++ ${to}\n@@ -1,${deleted.length} +1,${added.length} @@`,
      ...deleted.map((line) => `-${line}`),
      ...added.map((line) => `+${line}`),
    ];
  });
  return `${parts.join("\n")}\n`;
}

test("a patch's added and deleted lines are found, even those that look like its headers", () => {
  fc.assert(
    fc.property(edits, (files) => {
      expect(changedLines(patchOf(files), "+")).toEqual(files.flatMap(({ added }) => added));
      expect(changedLines(patchOf(files), "-")).toEqual(files.flatMap(({ deleted }) => deleted));
    }),
    { numRuns: 40 },
  );
});

test("git's counts of a patch give its files and lines, whatever their names", async () => {
  const workspace = { folders: { work: new Project().folder } } as Workspace;
  await fc.assert(
    fc.asyncProperty(edits, async (files) => {
      const { paths, ...counts } = await readPatch(workspace, Buffer.from(patchOf(files)));
      const lines = files.flatMap(({ added, deleted }) => [...added, ...deleted]).length;
      expect(counts).toMatchObject({ files: files.length, lines });
      const names = files.flatMap(({ name }, index) => [`old${index}${name}`, `new${index}${name}`]);
      expect(paths.sort()).toEqual(names.sort());
    }),
    { numRuns: 3 },
  );
});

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

test("a server's messages are the same however its output is cut, and whatever it logs between them", async () => {
  const lines = fc.array(fc.tuple(anyText, anyText, fc.constantFrom("\n", "\r\n")), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(lines, cuts, async (said, places) => {
      const messages = said.map(([text], id) => ({ jsonrpc: "2.0", id, result: { text } }));
      const [stdout, stderr] = [new PassThrough(), new PassThrough()];
      const transport = new ChildTransport({
        stdout,
        stderr,
        exited: new Promise(() => {}),
      } as unknown as Child);
      const heard: unknown[] = [];
      transport.onmessage = (message) => heard.push(message);
      await transport.start();
      const text = said.map(([, log, end], id) => log + end + JSON.stringify(messages[id]) + end).join("");
      await pour(text, places, stdout);
      expect(heard).toEqual(messages);
    }),
    { numRuns: 40 },
  );
});

test("a program's output is the same however it is cut, also where its middle is left out", async () => {
  const outputOf = async (text: string, places: number[]) => {
    const stream = new PassThrough();
    const output = new Output(stream);
    await pour(text, places, stream);
    return output.drained();
  };
  await fc.assert(
    fc.asyncProperty(anyText, cuts, async (text, places) => (await outputOf(text, places)) === text),
    { numRuns: 40 },
  );
  const flood = Array.from({ length: 250_000 }, (_, index) => `${index}é`).join("");
  const ends = `${flood.slice(0, 500_000)}\n[${flood.length - 1e6} characters left out]\n${flood.slice(-500_000)}`;
  await fc.assert(
    fc.asyncProperty(cuts, async (places) => (await outputOf(flood, places)) === ends),
    { numRuns: 4 },
  );
});
