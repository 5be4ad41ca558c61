import { promptsOf } from "../bench/bench.js";
import type { GateOptions } from "../bench/schema/gates.js";
import { InfrastructureError } from "../system/errors.js";
import { readText } from "../system/text.js";
import { countTokens, TOKENIZER } from "../system/tokenizer.js";
import { apiNames } from "./api-names.js";
import { readInWorkspace } from "./file.js";
import type { GateContext, GateDefinition, GateResult } from "./gate.js";

const DEFAULT_MIN_COVERAGE = 0.8;

/** Which of the API names that the oracle uses are in the answer, or in a file that the agent wrote. */
export const contextGate: GateDefinition<"context"> = (options) => ({
  reads: options.file ? [] : ["answer"],
  check: (context) => checkCoverage(options, context),
});

async function checkCoverage(options: GateOptions["context"], context: GateContext): Promise<GateResult> {
  const { task, answer, findings } = context;
  const { min = DEFAULT_MIN_COVERAGE, "max-tokens": mostTokens = Number.POSITIVE_INFINITY, file } = options;
  const given = wordsOf(promptsOf(task).join("\n"));
  // A server would get a name that the prompt has by merely repeating the question.
  const names =
    options.names ??
    apiNames(readText(task.oracle ?? ""), task.oracle?.endsWith(".py") ?? false).filter(
      (name) => !given.has(name),
    );
  if (names.length === 0) {
    throw new InfrastructureError(
      `The oracle of "${task.id}" uses no API name that can be found. List them under "names".`,
      { fatal: true },
    );
  }

  const text = file === undefined ? answer : (readInWorkspace(await context.workspace(), file) ?? "");
  const present = wordsOf(text);
  const missing = names.filter((name) => (/^\w+$/.test(name) ? !present.has(name) : !text.includes(name)));
  const [coverage, tokens] = [1 - missing.length / names.length, await countTokens(text)];
  findings.context = {
    tokens,
    tokenizer: TOKENIZER,
    fallback: false,
    ...findings.context,
    coverage,
    missing,
  };
  const detail = [
    `${names.length - missing.length} of ${names.length} names in ${tokens} tokens`,
    tokens > mostTokens && `over the limit of ${mostTokens}`,
    missing.length > 0 && `missing ${missing.join(", ")}`,
  ];
  return { pass: coverage >= min - 1e-9 && tokens <= mostTokens, detail: detail.filter(Boolean).join("; ") };
}

function wordsOf(text: string): Set<string> {
  return new Set(text.match(/\w+/g));
}
