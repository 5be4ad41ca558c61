import type { Graded, Harness } from "./harness.js";
import type { ModelCounts } from "./model.js";
import type { Question } from "./work.js";

export interface Evidence {
  model: ModelCounts;
  /** The lines of the MCP server's log. */
  server: string[];
  stored: Graded[];
}

/** Throws unless the model, the server and the stored results all show each trial done exactly once. */
export function verify(harness: Harness, questions: Question[], { model, server, stored }: Evidence): void {
  function expect(what: string, found: string[], wanted: string[]): void {
    if (found.toSorted().join("\n") === wanted.toSorted().join("\n")) return;
    const how = found.length === wanted.length ? "the wrong ones" : `${found.length}, not ${wanted.length}`;
    throw new Error(`${harness.name} did not do the work. ${what}: ${how}.`);
  }
  const keys = questions.map(({ key }) => key);
  const values = questions.map(({ expected }) => expected);
  const starts = server.filter((line) => line === "start");
  const calls = server.filter((line) => line !== "start");
  const passes = stored.filter(({ passed }) => passed);
  const answered = passes.map(({ answer }) => values.find((value) => answer.includes(value)) ?? "");

  expect("Prompts that the model got", model.asked, keys);
  expect("Starts of the server", starts, ["start"]);
  expect("Calls that the server got", calls, keys);
  expect("Results that the model got", model.results, harness.returnsResult ? values : []);
  expect("Stored answers that passed", answered, values);
}
