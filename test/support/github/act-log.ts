export interface ActJob {
  /** The job's key in its workflow. A matrix has one entry per combination. */
  id: string;
  /** As act shows it, with the calling job and the matrix index. */
  name: string;
  matrix: Record<string, unknown>;
  /** act shares it across a matrix: once one entry fails, those that end later are "failure" too. */
  result: string | undefined;
  failedSteps: string[];
  log: string;
  /** Of all its steps. */
  outputs: Record<string, string>;
  summary: string;
}

interface Line {
  msg: string;
  job?: string;
  jobID?: string;
  jobResult?: string;
  step?: string;
  stepResult?: string;
  matrix?: Record<string, unknown>;
  command?: string;
  name?: string;
  arg?: string;
  content?: string;
}

function parseLine(text: string): Line {
  try {
    return { msg: "", ...JSON.parse(text) };
  } catch {
    return { msg: text };
  }
}

/** Turns the output of `act --json` into a readable log, and the jobs that started. */
export function parseActLog(output: string): { log: string; jobs: ActJob[] } {
  const jobs = new Map<string, ActJob>();
  let log = "";
  for (const line of output.split("\n").map(parseLine)) {
    const { jobID: id, matrix = {} } = line;
    // act pads names to line them up.
    const name = line.job?.trim();
    const text = `${line.msg.trimEnd()}\n`;
    log += name ? `[${name}] ${text}` : text;
    if (!name || !id) continue;
    const key = JSON.stringify([name, matrix]);
    const job = jobs.get(key) ?? {
      id,
      name,
      matrix,
      result: undefined,
      failedSteps: [],
      log: "",
      outputs: {},
      summary: "",
    };
    jobs.set(key, job);
    job.log += text;
    job.result = line.jobResult ?? job.result;
    if (line.stepResult === "failure") job.failedSteps.push(line.step ?? "");
    if (line.command === "summary") job.summary += line.content;
    if (line.command === "set-output" && line.name) job.outputs[line.name] = line.arg ?? "";
  }
  return { log, jobs: [...jobs.values()] };
}
