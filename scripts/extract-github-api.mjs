// Rewrites test/support/github/api.json: the request schemas of the operations that the fake GitHub serves.
// Usage: node scripts/extract-github-api.mjs [VERSION | PATH.tgz]
// @octokit/openapi unpacks to about 400 MB, so it is fetched for the occasion and is no dependency.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const OPERATION_IDS = [
  "actions/delete-artifact",
  "actions/download-artifact",
  "actions/get-workflow-run",
  "actions/list-artifacts-for-repo",
  "actions/list-workflow-run-artifacts",
  "checks/create",
  "checks/update",
  "issues/create",
  "issues/create-comment",
  "issues/delete-comment",
  "issues/list-comments",
  "issues/list-for-repo",
  "issues/update",
  "issues/update-comment",
  "pulls/get",
  "repos/compare-commits",
  "repos/get",
  "users/get-authenticated",
];
const DESCRIPTION = "generated/api.github.com.json";
const ANNOTATIONS = new Set(["description", "title", "example", "examples", "deprecated", "discriminator"]);

function download(source) {
  const folder = mkdtempSync(join(tmpdir(), "github-api-"));
  const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8" }).trim();
  const read = (file) => readFileSync(join(folder, "package", file), "utf8");
  try {
    const tarball = source.endsWith(".tgz")
      ? resolve(source)
      : run("npm", "pack", "--silent", `@octokit/openapi@${source}`);
    run("tar", "-xzf", tarball, ...["package.json", "LICENSE", DESCRIPTION].map((file) => `package/${file}`));
    return {
      manifest: JSON.parse(read("package.json")),
      notice: read("LICENSE"),
      api: JSON.parse(read(DESCRIPTION)),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const { manifest, notice, api } = download(process.argv[2] ?? "latest");

const follow = (node) =>
  node.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((at, key) => at[key], api)
    : node;
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Inlines references and drops prose. A key under `properties` is a field's name, even if it is "title". */
function strip(node) {
  if (Array.isArray(node)) return node.map(strip);
  if (node === null || typeof node !== "object") return node;
  const schema = follow(node);
  // OpenAPI 3.0 gives `nullable` a meaning only beside `type`, and Ajv refuses it elsewhere.
  const kept = Object.entries(schema).filter(
    ([key]) => !ANNOTATIONS.has(key) && !key.startsWith("x-") && (key !== "nullable" || schema.type),
  );
  const stripped = mapValues(Object.fromEntries(kept), (value, key) =>
    key === "properties" ? mapValues(value, strip) : strip(value),
  );
  return schema.nullable && !schema.type ? { anyOf: [{ type: "null" }, stripped] } : stripped;
}

function parameters(operation, place) {
  const found = (operation.parameters ?? []).map(follow).filter((parameter) => parameter.in === place);
  return {
    type: "object",
    properties: Object.fromEntries(found.map(({ name, schema }) => [name, strip(schema)])),
    required: found.filter(({ required }) => required).map(({ name }) => name),
  };
}

function extract(id) {
  for (const [path, methods] of Object.entries(api.paths)) {
    for (const [method, operation] of Object.entries(methods)) {
      if (operation.operationId !== id) continue;
      return {
        id,
        method: method.toUpperCase(),
        path,
        params: parameters(operation, "path"),
        query: parameters(operation, "query"),
        body: strip(operation.requestBody?.content["application/json"].schema),
      };
    }
  }
  throw new Error(`${manifest.name} ${manifest.version} has no operation ${id}`);
}

const credit = {
  source: `GitHub's REST API description, from ${DESCRIPTION} in ${manifest.name}`,
  upstream: "https://github.com/github/rest-api-description",
  version: manifest.version,
  license: manifest.license,
  notice,
  generatedBy: "scripts/extract-github-api.mjs",
};
// One operation a line keeps the file short and its diffs local.
const operations = OPERATION_IDS.map((id) => JSON.stringify(extract(id))).join(",\n");
writeFileSync(
  new URL("../test/support/github/api.json", import.meta.url),
  `{\n"credit": ${JSON.stringify(credit, null, 2)},\n"operations": [\n${operations}\n]\n}\n`,
);
