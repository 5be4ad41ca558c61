import { expect, test } from "vitest";
import { calling } from "../../support/model.js";
import { benchOf, coding, testServer } from "../../support/project.js";

const SECRETS = {
  MY_LLM: "sk-provider-0123456789",
  GITHUB_TOKEN: "ghs_token0123456789",
  DOCS_KEY: 'docs "key" 0123456789',
};
const LITERAL = "literal-0123456789";

test("keys reach only those who need them, and no result or log", async () => {
  const leak = Object.values(SECRETS).join(" ");
  const { project, model, save } = await benchOf(({ turn }) =>
    turn > 0
      ? `done ${leak}`
      : {
          calls: [
            ["bash", { command: "env" }],
            ["s__count", { env: true }],
            ["write", { path: "leak", content: leak }],
          ],
        },
  );
  project.write({ ".env": `\ufeffMY_LLM=${SECRETS.MY_LLM}\r\nDOCS_KEY='${SECRETS.DOCS_KEY}'\r\n` });
  save({
    models: { m: { "base-url": model.url, "api-key-env": "MY_LLM" } },
    arms: {
      only: {
        mcp: {
          s: {
            ...testServer("plain", "--header", "Authorization: Bearer header-0123456789"),
            env: { KEY: "${DOCS_KEY}", OTHER_TOKEN: LITERAL },
          },
        },
      },
    },
    tasks: [coding([{ run: 'test -z "$MY_LLM$GITHUB_TOKEN$DOCS_KEY$PRIVATE"' }, { run: "cat leak; false" }])],
  });
  const { stdout, stderr } = await project.run([], {
    GITHUB_TOKEN: SECRETS.GITHUB_TOKEN,
    PRIVATE: "mine-0123456789",
  });

  const [shellSaw, serverSaw = ""] = model.requests[1]?.results ?? [];
  expect(model.requests[0]?.headers.authorization).toBe(`Bearer ${SECRETS.MY_LLM}`);
  expect(shellSaw).toContain("PATH=");
  expect(shellSaw).not.toContain("0123456789");
  expect(Object.values(JSON.parse(serverSaw)).filter((value) => `${value}`.includes("0123456789"))).toEqual([
    SECRETS.DOCS_KEY,
    LITERAL,
  ]);
  expect(project.trials()[0]?.gates).toMatchObject([
    { pass: true },
    { detail: "[redacted] [redacted] [redacted]" },
  ]);
  expect(project.everything() + stdout + stderr).not.toContain("0123456789");
});

test("a server's settings are stored as digests, whatever form a key has", async () => {
  const server = {
    ...testServer("plain", "unused", "-k", "shortflagsecret", "https://example.test/s/pathsecret/mcp"),
    env: {
      HEADERS: '{"Authorization": "Bearer jsonsecret"}',
      DATABASE: "Server=db;Pwd=dbsecret",
      SENTRY_DSN: "https://dsnsecret@example.test/1",
      LOG_LEVEL: "debug",
    },
  };
  const { project } = await benchOf(() => "done", { arms: { only: { mcp: { s: server } } } });
  await project.run();
  const { stdout } = await project.cli(["list", "arms", "only"]);
  expect(project.everything() + stdout).not.toMatch(/[a-z]secret/);
  expect(project.read("out/run.json")).toContain('"LOG_LEVEL": "debug"');
});

test("a key that is not ASCII is taken out of the patch", async () => {
  const key = "schlüssel-0123456789";
  const { project } = await benchOf(calling(["write", { path: "leak", content: key }]), {
    tasks: [coding([{ run: "true" }])],
  });
  await project.run([], { MY_TOKEN: key });
  expect(project.read("out/trials/m__baseline__code__1/patch.diff")).toContain("+[redacted]");
});

test("text from a gate cannot drive the terminal or a workflow", async () => {
  const { project } = await benchOf(() => "done", {
    tasks: [
      coding([{ name: "g", run: "printf '\\033[2J##[error]x\\r::stop-commands::y'; false" }], {
        id: "::warning::id",
      }),
    ],
  });
  const { stdout, stderr } = await project.run();
  expect(stderr).toContain("g: ## [error]x");
  expect(stdout + stderr).not.toContain("\u001b");
  expect(stdout + stderr).not.toMatch(/^\s*::|##\[|\r/m);
});
