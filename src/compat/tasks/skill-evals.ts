import { cpSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { z } from "zod";
import { text, texts } from "../../bench/schema/common.js";
import { readSkill } from "../../bench/skills.js";
import type { TaskFormat, TranslatedTask, TranslationContext } from "../../bench/task-format.js";
import { Problems } from "../../bench/yaml/problems.js";
import { Source } from "../../bench/yaml/source.js";
import { present } from "../../system/collections.js";
import { parseJson, record } from "../../system/json.js";
import { isInside, kindOf, shownPath } from "../../system/paths.js";
import { escapeRegex } from "../../system/regex.js";
import { listed, oneLine, readText } from "../../system/text.js";

// The dialects are those of Anthropic's skill-creator, agentskills.io and NVIDIA's SkillEvaluator, and lists of trigger queries.

const expectations = z
  .array(z.union([text, z.looseObject({ text: text.optional(), description: text.optional() })]))
  .nullish();
const prose = z.string().nullish();

const caseSchema = z.looseObject({
  id: text.optional(),
  prompt: prose,
  question: prose,
  query: prose,
  "expected-output": prose,
  "ground-truth": prose,
  expectations,
  assertions: expectations,
  "expected-behavior": expectations,
  files: texts.nullish(),
  "should-trigger": z.boolean().optional(),
  "expected-skill": prose,
});
const casesSchema = z.array(caseSchema);
const fileSchema = z.union([
  casesSchema,
  caseSchema.extend({ "skill-name": prose, evals: casesSchema.optional(), cases: casesSchema.optional() }),
]);

type Case = z.output<typeof caseSchema>;

/** Beside a file of evals, these say how SkillEvaluator is to run or grade them. */
const UNSUPPORTED = ["environment", "grader.py", "grader.sh"];
/** Where SkillEvaluator's prompts expect the input files. */
const CONTAINER_FOLDER = /(?<![\w./])\/workspace\//g;

interface EvalFile {
  file: string;
  skill: string;
  /** The skill's folder, or else the one above the file's. */
  root: string;
  /** Matches an expectation that only an agent with the skill could meet. */
  aboutSkill: RegExp;
}

export const skillEvals: TaskFormat = {
  claims(path) {
    if (kindOf(path) !== "file") return false;
    if (/^evals\.(json|ya?ml)$/.test(basename(path))) return true;
    const content = path.endsWith(".json") ? parseJson(readText(path)) : undefined;
    return Array.isArray(content) || Array.isArray(record(content).evals);
  },

  translate(file, context) {
    const source = Source.read(file, fileSchema, context.problems);
    const skill = source && skillOf(file, source);
    if (!source || !skill) return [];
    const unsupported = UNSUPPORTED.filter((name) => kindOf(join(dirname(file), name)));
    if (unsupported.length > 0)
      source.report(
        `These evals rely on ${listed(unsupported)}, which liftbench cannot use.`,
        "To run them without that, copy this file to another folder in the skill.",
      );
    const cases = [source, source.at("evals"), source.at("cases")].flatMap((list) => list.items());
    if (cases.length === 0 && (source.at("prompt").value ?? source.at("question").value)) cases.push(source);
    if (cases.length === 0) source.report("This file has no evals.", 'List them under "evals".');
    const tasks = cases.flatMap((one, index) => tasksOf(one, index, skill, context));
    const graded = tasks.filter(({ entry }) => entry.gates.length > 0);
    const empty = tasks.filter(({ entry }) => entry.gates.length === 0);
    if (graded.length === 0 && empty.length > 0)
      source.report(
        "These evals expect nothing that an agent without the skill could do.",
        'Add "expectations" about the result.',
      );
    // A case that is only about the skill cannot run, and another tells of it.
    graded[0]?.ungraded.push(...empty.flatMap(({ ungraded }) => ungraded));
    return graded;
  },
};

function skillOf(file: string, source: Source): EvalFile | undefined {
  const above = dirname(dirname(file));
  const folder = [dirname(file), above].find((one) => kindOf(join(one, "SKILL.md")));
  const skill = (folder && readSkill(folder, new Problems())?.name) || source.at("skill-name").value;
  if (typeof skill !== "string")
    return source.report(
      "It is not clear which skill this file is about.",
      "Put it beside the skill's SKILL.md, or in a folder there.",
    );
  const ownFiles = folder ? globSync("{scripts,references}/**/*.*", { cwd: folder }) : [];
  // A name of one word, such as "pdf", is also a word of the subject.
  const names = [...ownFiles.map((path) => basename(path)), ...(skill.includes("-") ? [skill] : [])];
  const aboutSkill = [
    // As the subject of a sentence, "the skill" often stands for the agent.
    String.raw`(?<!^(the )?)\bskills?\b`,
    String.raw`\bskill(\.md|'s| (is|was|gets|should be|load|trigger|activat|fire))`,
    ...names.map((name) => String.raw`(?<![\w-])${escapeRegex(name)}(?![\w-])`),
  ];
  return { file, skill, root: folder ?? above, aboutSkill: new RegExp(aboutSkill.join("|"), "i") };
}

/** A case gives a judged task, a trigger test, or both. */
function tasksOf(
  source: Source,
  index: number,
  evals: EvalFile,
  context: TranslationContext,
): TranslatedTask[] {
  const entry = source.parse(caseSchema);
  if (!entry) return [];
  const question = entry.prompt ?? entry.question ?? entry.query;
  if (!question?.trim()) return source.report("This eval has no prompt.", 'Give it a "prompt".') ?? [];

  const { file, skill } = evals;
  const stem = basename(file).replace(/\.\w+$/, "");
  const ownId = present([stem !== "evals" && stem, entry.id ?? String(index + 1)]).join("-");
  const id = ownId.startsWith(skill) ? ownId : `${skill}-${ownId}`;
  const fixture = context.newFolder(id);
  const inputs = placeInputs(source, entry, evals, fixture);
  const prompt = present([
    question.replace(CONTAINER_FOLDER, ""),
    inputs.length > 0 && `The input files are in the working directory: ${inputs.join(", ")}`,
  ]).join("\n\n");

  const { rubrics, ungraded } = rubricsOf(entry, evals);
  const { judges } = context;
  if (rubrics.length > 0 && judges.length === 0) {
    const cure = 'Add a model under "judges" in the bench.';
    return context.problems.add({ file, line: 1 }, "These evals need a model to judge them.", cure) ?? [];
  }
  const judged = rubrics.map((rubric) => ({ name: oneLine(rubric, 100), judge: { judges, rubric } }));
  const trigger = triggerOf(entry, skill);
  if (judged.length === 0 && ungraded.length === 0 && !trigger)
    source.report("This eval expects nothing.", 'Give it "expectations" or "should_trigger".');
  const origins = [isInside(evals.root, dirname(file)) ? file : dirname(file)];
  const task = (own: Pick<TranslatedTask["entry"], "id" | "gates">, lacks: string[]): TranslatedTask => ({
    entry: { ...own, prompt, fixture },
    location: source.location,
    origins,
    ungraded: lacks,
  });
  return [
    ...(judged.length + ungraded.length > 0 ? [task({ id, gates: judged }, ungraded)] : []),
    ...(trigger
      ? [task({ id: judged.length > 0 ? `${id}-trigger` : id, gates: [{ skill: trigger }] }, [])]
      : []),
  ];
}

/** The expected output is graded only if no single expectation is. */
function rubricsOf(entry: Case, { aboutSkill }: EvalFile): { rubrics: string[]; ungraded: string[] } {
  const written = present(
    [entry.expectations, entry.assertions, entry["expected-behavior"]]
      .flatMap((list) => list ?? [])
      .map((one) => (typeof one === "string" ? one : (one.text ?? one.description ?? JSON.stringify(one)))),
  );
  const outcome = entry["expected-output"] ?? entry["ground-truth"];
  const isFair = (expectation: string): boolean => !aboutSkill.test(expectation);
  const all = written.some(isFair) ? written : present([...written, outcome]);
  return { rubrics: all.filter(isFair), ungraded: all.filter((one) => !isFair(one)) };
}

function triggerOf(entry: Case, skill: string): { loaded: string[] } | { never: string[] } | undefined {
  const expected = entry["expected-skill"];
  const should = entry["should-trigger"] ?? (expected === undefined ? undefined : expected === skill);
  if (should === undefined) return undefined;
  return should ? { loaded: [skill] } : { never: [skill] };
}

/** Copies a case's input files to where its dialect puts them, and gives their paths in the workspace. */
function placeInputs(source: Source, entry: Case, { file, root }: EvalFile, fixture: string): string[] {
  const shared = join(dirname(file), "files");
  const isSkillEvaluator = entry.question !== undefined || entry["expected-skill"] !== undefined;
  const place = (from: string, written: string): string => {
    const isShared = isSkillEvaluator && isInside(from, shared);
    const isPlain = !isAbsolute(written) && isInside(resolve(fixture, written), fixture);
    const path = isShared ? join("input", relative(shared, from)) : isPlain ? written : basename(from);
    cpSync(from, join(fixture, path), { recursive: true, dereference: true });
    return path;
  };
  if (entry.files === undefined && isSkillEvaluator && kindOf(shared)) return [place(shared, "files")];
  return source
    .at("files")
    .items()
    .flatMap((item) => {
      const written = String(item.value);
      const from = [root, dirname(file), shared].map((folder) => resolve(folder, written)).find(kindOf);
      if (from && !isInside(file, from)) return place(from, written);
      const cause = from ? `"${written}" holds these evals.` : `The input file "${written}" does not exist.`;
      return item.report(cause, `Give the path of an input file, from ${shownPath(root)}.`) ?? [];
    });
}
