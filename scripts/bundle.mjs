// Builds dist/ and schemas/ from src/. With --check, only says whether they are current.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import ncc from "@vercel/ncc";

const DOORS = { "cli.js": "cli", "action.js": "action", "docs-server.js": "docsServer" };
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

const { code, assets } = await ncc(resolve("src/index.ts"), {
  cache: false,
  license: "licenses.txt",
  quiet: true,
  target: "es2022",
  transpileOnly: true,
}).catch((error) => {
  // Left uncaught, it would print the megabytes of ncc's one source line.
  console.error(error.message);
  process.exit(1);
});
const doors = Object.entries(DOORS).map(([file, name]) => [
  file,
  `#!/usr/bin/env node\nimport { ${name} } from "./index.js";\n\nawait ${name}();\n`,
]);
const chunks = Object.entries(assets).map(([name, asset]) => [name, asset.source]);
deliver("dist", { "index.js": code, ...Object.fromEntries([...chunks, ...doors]) });

const bundle = await import(pathToFileURL("dist/index.js").href);
const schemas = Object.entries(await bundle.schemas());
deliver("schemas", Object.fromEntries(schemas.map(([name, s]) => [name, `${JSON.stringify(s, null, 2)}\n`])));
