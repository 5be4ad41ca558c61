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

const { code, assets } = await compile("src/index.ts", { license: "licenses.txt" });
const doors = Object.entries(DOORS).map(([file, name]) => [
  file,
  `#!/usr/bin/env node\nimport { ${name} } from "./index.js";\n\nawait ${name}();\n`,
]);
const chunks = Object.entries(assets).map(([name, asset]) => [name, asset.source]);
deliver("dist", { "index.js": code, ...(await pageFiles()), ...Object.fromEntries([...chunks, ...doors]) });

const bundle = await import(pathToFileURL("dist/index.js").href);
const schemas = Object.entries(await bundle.schemas());
deliver("schemas", Object.fromEntries(schemas.map(([name, s]) => [name, `${JSON.stringify(s, null, 2)}\n`])));
