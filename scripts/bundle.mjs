// Builds dist/ and schemas/ from src/. With --check, only says whether they are current.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import ncc from "@vercel/ncc";

const TOKENIZER = "gpt-tokenizer/encoding/o200k_base";
const isCheck = process.argv.includes("--check");

function deliver(folder, files) {
  if (isCheck) {
    const names = new Set([...Object.keys(files), ...(existsSync(folder) ? readdirSync(folder) : [])]);
    const isCurrent = (name) =>
      existsSync(`${folder}/${name}`) && readFileSync(`${folder}/${name}`, "utf8") === String(files[name]);
    const stale = [...names].filter((name) => !isCurrent(name));
    if (stale.length === 0) return;
    console.error(`${folder}/ is out of date (${stale.join(", ")}). Run: npm run bundle`);
    process.exit(1);
  }
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(`${folder}/${name}`, content, { mode: name === "cli.js" ? 0o755 : 0o644 });
  }
}

function compile(entry, options) {
  const usual = { cache: false, quiet: true, target: "es2022", transpileOnly: true };
  return ncc(resolve(entry), { ...usual, ...options }).catch((error) => {
    // Left uncaught, it would print the megabytes of ncc's one source line.
    console.error(error.message);
    process.exit(1);
  });
}

/** The script and style of report.html. Each report carries a copy, and so the notice that their licences ask for. */
async function pageFiles() {
  const { code, assets } = await compile("src/report/html/client/main.ts", {
    license: "licenses.txt",
    minify: true,
  });
  const licences = String(assets["licenses.txt"].source);
  const holders = new Set(licences.match(/^Copyright.*/gm));
  const permission = /^Permission to use[\s\S]*?THIS SOFTWARE\.$/m.exec(licences)[0];
  if (/<(\/script|!--)/i.test(code)) throw new Error("The page's script would end its own element.");
  return {
    "page.js": `/* Observable Plot and D3\n${[...holders].join("\n")}\n${permission} */\n${code}`,
    "page.css": readFileSync("src/report/html/client/page.css", "utf8"),
    "page-licenses.txt": licences,
  };
}

/** The modules that the CLI and the action share, as the action's files import them. */
function sharedModules() {
  const sources = readdirSync("src/action").map((name) => readFileSync(`src/action/${name}`, "utf8"));
  return [...new Set(sources.flatMap((source) => source.match(/(?<=from ")\.\.\/[^"]+/g) ?? []))].sort();
}

/** One file of dist/, and the chunks that its libraries load on demand. Each of its `externals` is another file there. */
async function bundleOf(entry, externals = {}) {
  const { code, assets } = await compile(entry, { license: "licenses.txt", externals });
  const { "licenses.txt": licenses, "package.json": _, ...others } = assets;
  const unknown = Object.keys(others).filter((name) => !/^\d+\.index\.js$/.test(name));
  if (unknown.length > 0) throw new Error(`${entry} needs ${unknown} beside it.`);
  const chunks = Object.entries(others).map(([name, { source }]) => [name, source]);
  return { code, chunks, licenses: String(licenses?.source ?? "") };
}

/** All that is no entry point, as one module, so that no class or state exists twice. */
async function coreBundle(shared) {
  const entry = "src/cli/core.generated.ts";
  const modules = ["./main.js", "../bench/schema/published.js", "../results/published.js", ...shared];
  writeFileSync(entry, modules.map((module) => `export * from "${module}";\n`).join(""));
  const bundle = await bundleOf(entry).finally(() => rmSync(entry));
  return { ...bundle, code: bundle.code.replace(`"${TOKENIZER}"`, '"./tokenizer.js"') };
}

const shared = sharedModules();
const bundles = {
  "cli.js": await bundleOf("src/cli/bin.ts"),
  "action.js": await bundleOf(
    "src/action/main.ts",
    Object.fromEntries(shared.map((module) => [module, "./main.js"])),
  ),
  "main.js": await coreBundle(shared),
  "tokenizer.js": await bundleOf(fileURLToPath(import.meta.resolve(TOKENIZER))),
  "docs-server.js": await bundleOf("src/demo/docs-server.ts"),
};
const licenses = Object.entries(bundles).map(([name, bundle]) => `==== ${name}\n\n${bundle.licenses}\n`);
deliver("dist", {
  ...Object.fromEntries(Object.entries(bundles).map(([name, { code }]) => [name, code])),
  ...Object.fromEntries(Object.values(bundles).flatMap(({ chunks }) => chunks)),
  ...(await pageFiles()),
  "licenses.txt": licenses.join(""),
});

const core = await import(pathToFileURL("dist/main.js").href);
const schemas = Object.entries({ ...core.publishedSchemas(), ...core.resultSchemas() });
deliver("schemas", Object.fromEntries(schemas.map(([name, s]) => [name, `${JSON.stringify(s, null, 2)}\n`])));
