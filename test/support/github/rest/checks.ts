import { found, Refusal, Violation } from "../http.js";
import { type CheckRun, REPO_URL } from "../state.js";
import type { Call, Handlers } from "./call.js";

const MAX_OUTPUT_BYTES = 65_535;

/** Applies the rules that the OpenAPI description leaves out. */
function checkedFields({ body, user }: Call): Partial<CheckRun> {
  if (user.type === "User") throw new Refusal(403, "You must authenticate via a GitHub App.");
  const fields: Partial<CheckRun> = body;
  if ((fields.status === "completed" || body.completed_at) && !fields.conclusion) {
    throw new Violation(422, "a completed check run needs a conclusion");
  }
  for (const name of ["summary", "text"] as const) {
    // The description counts characters. Bytes are the stricter reading, so passing here is safe either way.
    if (Buffer.byteLength(fields.output?.[name] ?? "") > MAX_OUTPUT_BYTES) {
      throw new Violation(422, `output/${name} is over ${MAX_OUTPUT_BYTES} bytes`);
    }
  }
  return fields.conclusion ? { ...fields, status: "completed" } : fields;
}

export const checks: Handlers = {
  "checks/create": (call) => {
    const { state, body } = call;
    const fields = checkedFields(call);
    const head_sha = String(body.head_sha);
    if (!state.commits.has(head_sha)) throw new Violation(422, `No commit found for SHA: ${head_sha}`);
    const id = state.nextId();
    const html_url = `${REPO_URL}/runs/${id}`;
    const check = { id, html_url, name: String(body.name), head_sha, status: "queued", ...fields };
    state.checkRuns.push(check);
    return { status: 201, body: check };
  },
  "checks/update": (call) => {
    const check = found(call.state.checkRuns.find(({ id }) => id === call.params.check_run_id));
    const fields = checkedFields(call);
    // Annotations add up across updates, which is how a client sends more than 50.
    const annotations = [check, fields].flatMap(({ output }) => output?.annotations ?? []);
    const output = fields.output && { output: { ...check.output, ...fields.output, annotations } };
    return { status: 200, body: Object.assign(check, fields, output) };
  },
};
