import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { isOffline } from "../support/github/act.js";
import { REPO_ROOT } from "../support/paths.js";
import { Project } from "../support/project.js";
import { toolFolder } from "../support/real-model.js";

const STATELESS = "2026-07-28";
const DECLINED = expect.stringContaining("asked for elicitation, which liftbench declined");

interface Check {
  id: string;
  name: string;
  status: "SUCCESS" | "FAILURE" | "WARNING" | "SKIPPED" | "INFO";
}

interface Scenario {
  name: string;
  /** By default, the suite chooses. */
  revision?: string;
  passed: number;
  /** The ids of the checks that fail or warn. */
  failed?: string[];
  /** The names of the checks that the suite finds not to apply. */
  skipped?: string[];
  /** What the agent and the report get, which the suite cannot see. */
  seen?: { results?: object; notes?: unknown[] };
}

const sum = { results: { add_numbers: "The sum of 2 and 3 is 5" } };
const SCENARIOS: Scenario[] = [
  { name: "initialize", passed: 1 },
  { name: "tools_call", revision: "2025-11-25", passed: 2, seen: sum },
  { name: "tools_call", revision: STATELESS, passed: 2, seen: sum },
  {
    name: "sse-retry",
    passed: 3,
    seen: { results: { test_reconnection: "Reconnection test completed successfully" } },
  },
  {
    name: "request-metadata",
    passed: 6,
    skipped: ["ClientDeclaresSamplingCapability", "ClientDeclaresElicitationCapability"],
  },
  {
    name: "http-standard-headers",
    passed: 10,
    // The stateless revision has neither message.
    skipped: ["ClientMcpMethodHeader_initialize", "ClientMcpMethodHeader_notifications_initialized"],
  },
  { name: "http-custom-headers", passed: 18 },
  {
    name: "http-invalid-tool-headers",
    passed: 12,
    seen: { notes: Array(11).fill(expect.stringContaining("invalid x-mcp-header")) },
  },
  { name: "json-schema-ref-no-deref", passed: 1 },
  { name: "json-schema-2020-12-preservation", revision: "2025-11-25", passed: 9 },
  { name: "json-schema-2020-12-preservation", revision: STATELESS, passed: 9 },
  // The failed checks of these two need an answer to an elicitation, and a trial has no person to give one.
  {
    name: "elicitation-sep1034-client-defaults",
    passed: 0,
    failed: [
      "general",
      ...["string", "integer", "number", "enum", "boolean"].map((type) => `${type}-default`),
    ].map((check) => `client-elicitation-sep1034-${check}`),
    seen: { notes: [DECLINED] },
  },
  {
    name: "sep-2322-client-request-state",
    passed: 2,
    failed: ["request-state-echoed", "jsonrpc-id-different", "no-state-omitted"].map(
      (check) => `sep-2322-client-${check}`,
    ),
    seen: { results: { test_mrtr_no_result_type: "no-result-type-test-ok" }, notes: [DECLINED] },
  },
];

// liftbench finds its version beside the nearest action.yml.
const project = new Project({ "action.yml": "", "package.json": '{"version":"0.0.0"}' });

function conformance(...args: string[]) {
  // Its servers listen on every interface.
  if (!isOffline())
    throw new Error("The suite runs only with loopback as the sole network: use `unshare -n`");
  return execa(`${toolFolder("conformance")}/bin/conformance`, args, {
    cwd: project.folder,
    env: { PATH: process.env.PATH, HOME: project.home, TMPDIR: project.tmp },
    extendEnv: false,
    reject: false,
  });
}

beforeAll(async () => {
  await build({
    entryPoints: [join(REPO_ROOT, "test/support/conformance-client.ts")],
    outfile: project.path("client.mjs"),
    bundle: true,
    platform: "node",
    format: "esm",
    // The CommonJS packages in the bundle need it.
    banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
  });
});

describe("the official conformance suite", () => {
  for (const { name, revision, passed, failed = [], skipped = [], seen } of SCENARIOS) {
    const title = revision ? `${name} at ${revision}` : name;
    // sse-retry measures a delay, so it runs alone.
    test(title, { concurrent: name !== "sse-retry" }, async () => {
      const { exitCode, stderr } = await conformance(
        ...["client", "--command", "node client.mjs", "--scenario", name, "--output-dir", title],
        ...(revision ? ["--spec-version", revision] : []),
      );
      const read = (file: string) => project.read(`${title}/${readdirSync(project.path(title))[0]}/${file}`);
      const checks: Check[] = JSON.parse(read("checks.json"));
      const having = (...statuses: Check["status"][]) =>
        checks.filter(({ status }) => statuses.includes(status));
      expect(
        {
          passed: having("SUCCESS").length,
          failed: having("FAILURE", "WARNING").map(({ id }) => id),
          skipped: having("SKIPPED").map((check) => check.name),
          exitCode,
        },
        stderr,
      ).toEqual({ passed, failed, skipped, exitCode: failed.length > 0 ? 1 : 0 });
      expect(JSON.parse(read("stdout.txt"))).toMatchObject({ notes: [], ...seen });
    });
  }

  test("has no other client scenario, except for OAuth and extensions", async () => {
    const { stdout } = await conformance("list", "--client");
    const listed = stdout.match(/(?<=^ {2}- )(?!auth\/)\S+(?= \[\d)/gm);
    expect(new Set(listed)).toEqual(new Set(SCENARIOS.map(({ name }) => name)));
  });
});
