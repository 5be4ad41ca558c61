// The global setup of `npm test`: builds src/ into a temporary copy of the package, so that dist/ plays no part.
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { globSync } from "tinyglobby";
import type { Plugin } from "vitest/config";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    /** The root of the temporary package. Absent in the projects that test the committed dist/. */
    buildRoot?: string;
  }
}

const REPO_ROOT = resolve(import.meta.dirname, "../..");
const SHIPPED = ["action.yml", "package.json", "LICENSE", "scenarios", "fixtures", ".github/workflows"];

/**
 * What tests import from the build. The action is left out: its modules and GitHub's toolkit read the
 * environment as they load, so they must stay within action.js, which is evaluated for each call.
 */
const MODULES = globSync("src/**/*.ts", {
  cwd: REPO_ROOT,
  ignore: ["src/{action,demo,report/html/client}/**", "src/cli/bin.ts"],
}).map((file) => file.replace(/\.ts$/, ""));

/** As entry points, these get chunks of their own, and are not evaluated again with action.js. */
const ACTION_LIBRARIES = ["@azure/storage-blob", "archiver", "undici", "@protobuf-ts/runtime"];

const COMMON: BuildOptions = {
  absWorkingDir: REPO_ROOT,
  bundle: true,
  format: "esm",
  target: "es2022",
  logLevel: "error",
};
const FOR_NODE: BuildOptions = {
  ...COMMON,
  platform: "node",
  // Bundled CommonJS packages call require().
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module";\nconst require = __createRequire(import.meta.url);',
  },
};

export default async function setup(project: TestProject) {
  const root = mkdtempSync(join(realpathSync(tmpdir()), "liftbench-build-"));
  const remove = () => rmSync(root, { recursive: true, force: true });
  await buildInto(root).catch((error) => {
    remove();
    throw error;
  });
  project.provide("buildRoot", root);
  return remove;
}

/** Points imports of src/ at the build. A worker then holds one copy of the product, which Vite need not transform. */
export function importFromBuild(): Plugin {
  let project: TestProject;
  return {
    name: "import-from-build",
    enforce: "pre",
    configureVitest(context) {
      project = context.project;
    },
    resolveId(source, importer) {
      if (!importer || !source.startsWith(".")) return;
      const name = relative(REPO_ROOT, resolve(dirname(importer), source)).replace(/\.js$/, "");
      if (MODULES.includes(name)) return `${project.getProvidedContext().buildRoot}/modules/${name}.js`;
    },
  };
}

async function buildInto(root: string) {
  const [dist, modules] = [join(root, "dist"), join(root, "modules")];
  const action = "src/action/main.ts";
  await Promise.all([
    // What is spawned, and what `init` copies.
    build({ ...FOR_NODE, outdir: dist, splitting: true, entryPoints: { cli: "src/cli/bin.ts", action } }),
    build({ ...FOR_NODE, outdir: dist, entryPoints: ["src/demo/docs-server.ts"] }),
    build({ ...COMMON, outdir: dist, minify: true, entryPoints: { page: "src/report/html/client/main.ts" } }),
    // What workers import.
    build({
      ...FOR_NODE,
      outdir: modules,
      splitting: true,
      sourcemap: true,
      sourcesContent: false,
      entryPoints: {
        action,
        ...Object.fromEntries(MODULES.map((name) => [name, `${name}.ts`])),
        ...Object.fromEntries(ACTION_LIBRARIES.map((name) => [name, name])),
      },
    }),
    // The tests' own MCP servers start faster as bundles.
    build({
      ...FOR_NODE,
      outdir: join(root, "servers"),
      outExtension: { ".js": ".mjs" },
      minify: true,
      entryPoints: ["test/support/mcp-server.mjs", "test/support/context-server.mjs"],
    }),
  ]);
  // A run hashes the project around each server's script, which would otherwise be the whole build.
  writeFileSync(join(root, "servers/package.json"), "{}");
  wrapInFunction(join(modules, "action.js"));
  cpSync(join(REPO_ROOT, "src/report/html/client/page.css"), join(dist, "page.css"));
  for (const path of SHIPPED) cpSync(join(REPO_ROOT, path), join(root, path), { recursive: true });
}

/** Makes a program's body its default export, so that it is compiled once and can run many times. */
function wrapInFunction(file: string) {
  const imports = /^import [^;]*";$/gm;
  const code = readFileSync(file, "utf8");
  const body = code.replace(imports, "").replace(/^\/\/# sourceMappingURL=.*/m, "");
  writeFileSync(file, `${code.match(imports)?.join("\n")}\nexport default async function () {\n${body}\n}\n`);
}
