import { expect, test } from "vitest";
import { stringify } from "yaml";
import { z } from "zod";
import { normaliseBaseUrl, PROVIDER_NAMES } from "../../../src/bench/providers.js";
import { benchOptionsSchema } from "../../../src/bench/schema/bench.js";
import { readSkills } from "../../../src/bench/skills.js";
import { expand, parseEnv } from "../../../src/bench/variables.js";
import { Problems } from "../../../src/bench/yaml/problems.js";
import { readInput } from "../../../src/bench/yaml/read-file.js";
import { Source } from "../../../src/bench/yaml/source.js";
import { anyText, gap, made, word } from "../../support/arbitraries.js";
import { Project } from "../../support/project.js";
import { fc } from "../../support/seeded.js";

function sourceOf(text: string, file = "/a.yaml", schema: z.ZodType = z.unknown()) {
  return Source.of(text, file, schema, new Problems()) as Source;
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
      expect(expand(written, { SET: value }, source)).toEqual(meant);
      expect(source.problems.count).toBe(0);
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
      const lines = `${body}\n---`.replace(/\r\n?/g, "\n");
      expect(readSkills(source)).toMatchObject([{ name, description, body: lines.trim() }]);
    }),
    { numRuns: 50 },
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
