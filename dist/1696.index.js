export const id = 1696;
export const ids = [1696];
export const modules = {

/***/ 51696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  initCommand: () => (/* binding */ initCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./src/bench/builtin.ts
var builtin = __webpack_require__(30257);
// EXTERNAL MODULE: ./src/bench/load.ts + 1 modules
var load = __webpack_require__(39413);
// EXTERNAL MODULE: ./src/bench/variables.ts
var variables = __webpack_require__(33243);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(41514);
// EXTERNAL MODULE: ./src/bench/problems.ts
var bench_problems = __webpack_require__(37364);
// EXTERNAL MODULE: ./src/bench/schema/arm.ts
var arm = __webpack_require__(76546);
// EXTERNAL MODULE: ./src/bench/skills.ts
var skills = __webpack_require__(86646);
// EXTERNAL MODULE: ./src/bench/source.ts + 1 modules
var bench_source = __webpack_require__(70831);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/paths.ts
var paths = __webpack_require__(69145);
// EXTERNAL MODULE: ./src/system/secrets.ts
var system_secrets = __webpack_require__(91376);
;// CONCATENATED MODULE: ./src/init/bench.ts












const SKILLS = ["{.claude,.agents,.github,.opencode,.codex,.gemini}/skills/*/SKILL.md", "skills/*/SKILL.md"];
const ABOUT_SIMULATED = ` A stand-in that needs no GPU and can do only the example task. A real one looks like this:
   qwen:
     base-url: http://127.0.0.1:8000/v1
     model: Qwen/Qwen3-32B
     runs-on: [self-hosted, gpu]`;
const ABOUT_ARMS = ` Each arm costs as many trials as the baseline, so keep those that you have a question about.
 To see what a pull request does to an arm, add its past self: NAME-before: {extends: NAME, ref: base}`;
/** A bench for the repository in `root`, with its MCP servers and skills as arms. */
function starterBench(root, models, warn) {
    const arms = new Map([["baseline", {}]]);
    for (const [name, arm] of [...serverArms(root, warn), ...skillArms(root, warn)]) {
        arms.set(arms.has(name) ? `${name}-${arms.size}` : name, arm);
    }
    if (arms.size === 1)
        arms.set("terse", { instructions: "Work in as few steps as you can, and explain nothing." });
    const document = new yaml_dist/* Document */.yo({
        repeats: 5,
        models: models ?? { simulated: { provider: "simulated" } },
        arms,
        tasks: ["liftbench/tasks/*"],
    });
    const comments = { models: models ? undefined : ABOUT_SIMULATED, arms: ABOUT_ARMS };
    for (const [key, comment] of Object.entries(comments)) {
        const node = document.get(key);
        if ((0,yaml_dist/* isMap */.jh)(node))
            node.commentBefore = comment;
    }
    (0,yaml_dist/* visit */.YR)(document, {
        // The tasks are the list that people add lines to.
        Seq(_, list) {
            list.flow = list !== document.get("tasks");
        },
    });
    return document.toString({ flowCollectionPadding: false, lineWidth: 0 });
}
function serverArms(root, warn) {
    const file = (0,external_node_path_.join)(root, ".mcp.json");
    const problems = new bench_problems/* Problems */.Zw();
    const source = (0,paths/* kindOf */.I)(file) && bench_source/* Source */.k.read(file, arm/* mcpFileSchema */.uP, problems);
    for (const problem of problems.all)
        warn((0,bench_problems/* describeProblem */.BJ)(problem));
    if ((0,paths/* kindOf */.I)(file) && !source)
        warn(".mcp.json cannot be read, so its servers are left out.");
    const entries = source ? [...source.at("mcp-servers").entries(), ...source.at("servers").entries()] : [];
    return entries.flatMap(([name, server]) => {
        if (server.parse(arm/* serverSchema */.zT))
            return [[name, { mcp: { [name]: withoutKeys(name, Object(server.value)) } }]];
        warn(`The server "${name}" of .mcp.json cannot be read, and is left out.`);
        return [];
    });
}
/** A server's file may be git-ignored for the keys in it, and the bench will be committed. */
function withoutKeys(server, entry) {
    const variable = (name) => `\${${name
        .toUpperCase()
        .replace(/\W/g, "_")
        .replace(/^(?=\d)/, "_")}}`;
    const hide = (values, prefix) => (0,collections/* mapValues */.LG)(values, (value, name) => {
        const [scheme = ""] = /^(bearer|basic|token) /i.exec(value) ?? [];
        return (0,system_secrets/* isSecretName */.eh)(name) && !value.includes("${") ? scheme + variable(prefix + name) : value;
    });
    const hidden = {
        ...entry,
        ...(entry.env && { env: hide(entry.env, "") }),
        ...(entry.headers && { headers: hide(entry.headers, `${server}_`) }),
    };
    const secrets = new system_secrets/* Secrets */.Sb();
    secrets.addFromServer((0,variables/* substitute */.V2)(hidden, () => ""));
    return JSON.parse(secrets.redact(JSON.stringify(hidden)).replaceAll(system_secrets/* REDACTED */.XF, () => variable(`${server}_key`)));
}
function skillArms(root, warn) {
    return (0,dist/* globSync */.AZ)(SKILLS, { cwd: root, dot: true })
        .sort()
        .flatMap((path) => {
        const problems = new bench_problems/* Problems */.Zw();
        const source = bench_source/* Source */.k.of(JSON.stringify((0,external_node_path_.dirname)(path)), (0,external_node_path_.join)(root, "liftbench.yaml"), schemas/* string */.YjP(), problems);
        const skill = source && (0,skills/* readSkill */.G)(source);
        for (const problem of problems.all)
            warn((0,bench_problems/* describeProblem */.BJ)(problem));
        if (!skill)
            warn(`${path} is left out.`);
        return skill ? [[skill.name, { skills: [(0,external_node_path_.dirname)(path)] }]] : [];
    });
}

// EXTERNAL MODULE: ./src/bench/input.ts
var input = __webpack_require__(25794);
// EXTERNAL MODULE: ./src/compat/context-bench/bench.ts
var context_bench_bench = __webpack_require__(42675);
// EXTERNAL MODULE: ./src/compat/evaluation-harness/bench.ts
var evaluation_harness_bench = __webpack_require__(57610);
// EXTERNAL MODULE: ./src/compat/evaluation-harness/config.ts + 1 modules
var config = __webpack_require__(76565);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
;// CONCATENATED MODULE: ./src/init/from.ts









/** Translates a file of either tool. The models that are `given` take the place of its own. */
function translate(path, given) {
    const file = (0,external_node_path_.resolve)(path);
    if ((0,paths/* kindOf */.I)(file) !== "file")
        throw new errors/* UsageError */.eb(`${path} is not a file. Correct the path.`);
    // By its text, so that a file with a syntax error still gets to the reader that can explain it.
    const text = (0,bench_problems/* orThrow */.aU)((problems) => (0,input/* readInput */.R5)(file, problems)) ?? "";
    if (/\b(llms|llm[_-]?agent)["']?\s*:/i.test(text))
        return fromHarness(file, given);
    if (["scenarios", "configs"].includes((0,external_node_path_.basename)((0,external_node_path_.dirname)(file))))
        return fromContextBench(file, given);
    throw new errors/* UsageError */.eb(`${path} is neither tool's file. Name a config of the MCP Evaluation Harness, which has "llms", ` +
        "or Context Bench's scenarios/PACKAGE.yaml or configs/NAME.json.");
}
function fromHarness(file, given) {
    const scenarios = (0,bench_problems/* orThrow */.aU)((problems) => (0,config/* readScenarios */.g)(file, problems));
    const servers = (0,collections/* unique */.Am)(scenarios.flatMap(({ server }) => server ?? []));
    // Scenarios that differ only by agent or server are one task, or it would count twice.
    const groups = [
        ...(0,collections/* groupBy */.$z)(scenarios, (scenario) => JSON.stringify((0,evaluation_harness_bench/* taskOf */.Xb)("", scenario))).values(),
    ];
    const origins = [...byFreeNames(groups.map((group) => [group[0].name, group]))];
    const bench = {
        ...(0,evaluation_harness_bench/* castOf */.d$)(scenarios),
        arms: withBaseline(servers.map((server) => [server.name, (0,evaluation_harness_bench/* armOf */.cr)(server)])),
        tasks: origins.map(([id, [first]]) => (0,evaluation_harness_bench/* taskOf */.Xb)(id, first)),
    };
    const cast = ({ agent, server }) => `${agent.name} with ${server?.name ?? "no server"}`;
    const notes = [
        `Translated from ${(0,paths/* shownPath */.pS)(file)}, a config of the MCP Evaluation Harness. What differs:`,
        "- Each server is an arm, and the baseline has none. A rubric that asks for a tool call fails the baseline",
        "  by design, so grade the answer if you want to know whether the server helps.",
        ...(given ? ["- The model that --model named takes the place of the agents."] : []),
        "- Every task runs on every model and arm, and is repeated. Scenarios that differ only by agent or server",
        "  are one task. In that file, each ran once, like this:",
        ...origins.map(([id, group]) => `  ${id}: ${(0,collections/* unique */.Am)(group.map(cast)).join("; ")}`),
    ];
    return { bench: { ...bench, models: given ?? bench.models }, notes };
}
function fromContextBench(file, given) {
    const { dir, name } = (0,external_node_path_.parse)(file);
    const folder = (0,external_node_path_.dirname)(dir);
    const isPackage = (0,external_node_path_.basename)(dir) === "scenarios";
    const bench = (0,context_bench_bench/* contextBench */.G)(folder, isPackage ? { package: name } : { config: name });
    const notes = [
        `Translated from Context Bench's ${(0,paths/* shownPath */.pS)(file)}, with all of its ${isPackage ? "configs" : "packages"}. What differs:`,
        "- The baseline has no server: the model answers from what it knows. No other arm uses the model.",
        "- Judges see the oracle, and never the server's name. Every task is repeated.",
    ];
    return {
        bench: {
            ...bench,
            models: given ?? Object.fromEntries(Object.entries(bench.judges).slice(0, 1)),
            arms: withBaseline(Object.entries(bench.arms).filter(([, arm]) => arm.mcp)),
            tasks: bench.tasks.map((task) => ({ ...task, oracle: (0,external_node_path_.relative)(".", (0,external_node_path_.resolve)(folder, task.oracle)) })),
        },
        notes,
    };
}
function withBaseline(arms) {
    return Object.fromEntries(byFreeNames([["baseline", {}], ...arms]));
}
/** A name that is taken gets a number. */
function byFreeNames(entries) {
    const named = new Map();
    for (const [name, value] of entries) {
        let free = name;
        for (let count = 2; named.has(free); count++)
            free = `${name}-${count}`;
        named.set(free, value);
    }
    return named;
}

// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
;// CONCATENATED MODULE: ./src/init/translation.ts




function writeBench({ bench, notes }) {
    const { models, judges, arms, tasks, ...options } = bench;
    const safeArms = (0,collections/* mapValues */.LG)(arms, (arm) => ({
        ...arm,
        mcp: arm.mcp && (0,collections/* mapValues */.LG)(arm.mcp, (entry, name) => withoutKeys(name, Object(entry))),
    }));
    const whole = { ...options, repeats: 5, models, judges, arms: safeArms, tasks };
    const comment = notes.map((note) => `# ${(0,system_text/* printable */.g$)(note).replace(/\s/g, " ")}\n`).join("");
    return `${comment}\n${(0,yaml_dist/* stringify */.As)(whole, { lineWidth: 0, aliasDuplicateObjects: false, compat: "yaml-1.1" })}`;
}

// EXTERNAL MODULE: ./src/system/installation.ts
var installation = __webpack_require__(87277);
;// CONCATENATED MODULE: ./src/init/workflows.ts



const REUSABLE = ".github/workflows/liftbench.yml";
const CALLERS = ["liftbench-pr.yml", "liftbench-nightly.yml"];
const FETCH_STEP = /^ {6}- name: Fetch the action.*\n(?: {8}.*\n)+/gm;
/**
 * The workflows of a repository, by path. It gets a copy of the reusable one, since GitHub lets a called
 * workflow reach self-hosted runners only within one owner.
 */
function workflowFiles(action, variables) {
    const read = (path) => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(installation/* ROOT */.D, path), "utf8");
    const lines = variables.map((name) => `        ${name}=\${{ secrets.${name} }}\n`);
    const secrets = lines.length > 0 ? `    secrets:\n      env: |\n${lines.join("")}` : "";
    const callers = CALLERS.map((name) => [
        `.github/workflows/${name}`,
        read(`scenarios/starter/workflows/${name}`) + secrets,
    ]);
    return {
        [REUSABLE]: read(REUSABLE).replace(FETCH_STEP, "").replaceAll("./.liftbench/action", action),
        ...Object.fromEntries(callers),
    };
}

// EXTERNAL MODULE: ./src/cli/console.ts
var console = __webpack_require__(81783);
// EXTERNAL MODULE: ./src/cli/model-flags.ts
var model_flags = __webpack_require__(27761);
;// CONCATENATED MODULE: ./src/cli/init.ts

















const VENDORED = ".github/actions/liftbench";
const ACTION_FILES = ["action.yml", "package.json", "LICENSE", "dist"];
const SUITE_FILES = ["scenarios/suite", "fixtures/{ts,py,go}-*"];
/** Sets up the repository in the working directory. It overwrites nothing. */
function initCommand(flags) {
    const { action, from } = flags;
    if (action !== undefined && !/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action)) {
        throw new errors/* UsageError */.eb(`"${action}" does not name an action. Write OWNER/REPO@REF.`);
    }
    const existing = load/* USUAL_NAMES */.U.find(exists);
    if (from === undefined)
        writeStarter(existing, flags);
    else
        writeTranslation(existing, from, flags);
    const bench = (0,load.loadBench)();
    const variables = variablesOf(bench);
    for (const [file, content] of Object.entries(workflowFiles(action ?? `./${VENDORED}`, variables))) {
        create(file, (path) => (0,external_node_fs_.writeFileSync)(path, content));
        const written = (0,system_text/* readText */.yR)(file);
        const lacking = variables.filter((name) => content.includes(`secrets.${name} `) && !written.includes(name));
        if (lacking.length > 0)
            (0,console/* printWarning */.o9)(`${file} does not pass on ${(0,system_text/* listed */.KE)(lacking)}. Delete it and run init again, or add that to its "secrets: env".`);
    }
    if (!action)
        create(VENDORED, vendor);
    // Only on demand, since the repository's own test runner may pick up the tests in it.
    if (!action && bench.tasks.some((task) => (0,paths/* isInside */.FK)(task.file, builtin/* SUITE */.J3))) {
        for (const name of (0,dist/* globSync */.AZ)(SUITE_FILES, { cwd: installation/* ROOT */.D, onlyDirectories: true, expandDirectories: false }))
            create((0,external_node_path_.join)(VENDORED, name), (path) => (0,external_node_fs_.cpSync)((0,external_node_path_.join)(installation/* ROOT */.D, name), path, { recursive: true }));
    }
    const secrets = variables.length > 0
        ? ` Add ${(0,system_text/* listed */.KE)(variables)} to the repository's secrets, and to a git-ignored .env.`
        : "";
    (0,console/* printStatus */.aL)(`\nTry it with "liftbench check" and "liftbench run", then commit these files and open a pull request.${secrets}`);
    return 0;
}
function writeStarter(existing, flags) {
    const named = modelsOf(flags);
    if (!named && flags.runsOn)
        throw new errors/* UsageError */.eb("Name the model too, with --model NAME.");
    if (named && existing)
        (0,console/* printWarning */.o9)(`${existing} is kept, so --model changes nothing. Edit its "models".`);
    const models = named && withRunners(named, flags);
    create(existing ?? "liftbench.yaml", (path) => {
        (0,external_node_fs_.writeFileSync)(path, starterBench(process.cwd(), models, console/* printWarning */.o9));
    });
    if (!existing)
        create("liftbench/tasks/rename", (path) => (0,external_node_fs_.cpSync)((0,external_node_path_.join)(installation/* ROOT */.D, "scenarios/starter", path), path, { recursive: true }));
}
function writeTranslation(existing, file, flags) {
    // To keep it in silence would pass it off as the translation.
    if (existing)
        throw new errors/* UsageError */.eb(`${existing} exists already. Move it away, to make room for the new bench.`);
    const { bench, notes } = translate(file, modelsOf(flags));
    const text = writeBench({ bench: { ...bench, models: withRunners(bench.models, flags) }, notes });
    create("liftbench.yaml", (path) => (0,external_node_fs_.writeFileSync)(path, text));
}
function modelsOf(flags) {
    const model = (0,model_flags/* modelFromFlags */.p)(flags);
    return model && { [model.name]: model.entry };
}
function withRunners(models, { runsOn }) {
    return (0,collections/* mapValues */.LG)(models, (entry) => {
        const isLocal = /^(ollama|vllm|sglang|llama\.cpp)$/.test(entry.provider ?? "") ||
            /\/\/(localhost|127\.)/.test(entry["base-url"] ?? "");
        return { ...entry, "runs-on": runsOn?.split(/\s*,\s*/) ?? (isLocal ? ["self-hosted"] : undefined) };
    });
}
/** Those that a runner will not have unless the workflow passes them. */
function variablesOf({ models: agents, judges, arms }) {
    const models = [...agents, ...judges];
    const names = new Set(models.flatMap((model) => model.apiKeyEnv ?? []));
    const written = [
        ...models.map(({ baseUrl, id, settings }) => [baseUrl, id, settings]),
        ...arms.flatMap((arm) => arm.servers.map((server) => server.entry)),
    ];
    (0,variables/* substitute */.V2)(written, ({ name, fallback }) => {
        if (fallback === undefined && !/:|^(WORKSPACE|HOME|PATH|PWD|(GITHUB|RUNNER)_\w+)$/.test(name))
            names.add(name);
        return "";
    });
    return [...names];
}
function exists(path) {
    return (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false }) !== undefined;
}
function create(path, write) {
    const isNew = !exists(path);
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
    if (isNew)
        write(path);
    (0,console/* printResult */.RS)(`${isNew ? "wrote" : "kept "} ${path}\n`);
}
function vendor(folder) {
    for (const name of ACTION_FILES)
        (0,external_node_fs_.cpSync)((0,external_node_path_.join)(installation/* ROOT */.D, name), (0,external_node_path_.join)(folder, name), { recursive: true });
    // Most repositories ignore dist/, and without it the action cannot run.
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, ".gitignore"), "!dist/\n!dist/**\n");
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, ".gitattributes"), "dist/** -text -diff linguist-generated\n");
}


/***/ }),

/***/ 57610:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xb: () => (/* binding */ taskOf),
/* harmony export */   cr: () => (/* binding */ armOf),
/* harmony export */   d$: () => (/* binding */ castOf),
/* harmony export */   u: () => (/* binding */ benchOf)
/* harmony export */ });
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76565);

/** One scenario alone as a native bench, so that whatever breaks for it breaks for no other. */
function benchOf(scenario) {
    const { name, server } = scenario;
    return {
        name,
        repeats: 1,
        ...castOf([scenario]),
        arms: server ? { [server.name]: armOf(server) } : { baseline: {} },
        tasks: [taskOf(name, scenario)],
    };
}
/** Only the models that these scenarios use, so that no other needs a key. */
function castOf(scenarios) {
    const entries = (role) => Object.fromEntries(scenarios.map((scenario) => [scenario[role].name, modelOf(scenario[role])]));
    // The agent has no workspace and no shell, so there is nothing to confine.
    return { sandbox: "none", models: entries("agent"), judges: entries("judge") };
}
function armOf({ name, uri }) {
    return { mcp: { [name]: { type: "http", url: uri } } };
}
function taskOf(id, { system, prompt, judge, rubric }) {
    return { id, system, prompt, gates: [{ judge: { judges: [judge.name], rubric } }] };
}
function modelOf(llm) {
    const { provider, model } = llm;
    return { provider, model, "base-url": llm["base-url"], "api-key-env": (0,_config_js__WEBPACK_IMPORTED_MODULE_0__/* .keyVariableOf */ .R)(llm) };
}


/***/ }),

/***/ 76565:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ keyVariableOf),
  g: () => (/* binding */ readScenarios)
});

// EXTERNAL MODULE: ./src/bench/source.ts + 1 modules
var bench_source = __webpack_require__(70831);
// EXTERNAL MODULE: ./src/models/providers.ts
var providers = __webpack_require__(11608);
// EXTERNAL MODULE: ./src/system/nearest.ts
var nearest = __webpack_require__(7119);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(41514);
// EXTERNAL MODULE: ./src/bench/schema/common.ts
var common = __webpack_require__(26227);
// EXTERNAL MODULE: ./src/bench/schema/model.ts
var model = __webpack_require__(8953);
;// CONCATENATED MODULE: ./src/compat/evaluation-harness/schema.ts




const llmSchema = schemas/* object */.Ikc({
    name: common/* text */.Qq.describe("The name that scenarios call this model by."),
    provider: schemas/* enum */.k5n(providers/* PROVIDER_NAMES */.xd).exclude(["simulated"]).describe("A provider, such as gemini or ollama."),
    model: common/* text */.Qq.describe("The model's name at its provider."),
    role: schemas/* enum */.k5n(["agent", "judge"]).optional(),
    auth: schemas/* object */.Ikc({ "api-key-env": schemas/* string */.YjP().nullish() })
        .optional()
        .describe("The variable that holds the key: {api_key_env: GEMINI_API_KEY}."),
    "base-url": model/* modelSchema */.h.shape["base-url"],
})
    .refine(({ provider, auth }) => provider === "ollama" ||
    model/* modelSchema */.h.shape["api-key-env"].safeParse(auth?.["api-key-env"] || undefined).success, {
    ...(0,common/* problem */.CC)('"api_key_env" is not the name of a variable.', "Put the key in .env, and its bare name here."),
    path: ["auth", "api-key-env"],
});
const mcpServerSchema = schemas/* object */.Ikc({
    name: common/* text */.Qq.describe("The name that scenarios call this server by."),
    uri: common/* text */.Qq.describe("The address of a running server: http://127.0.0.1:3000/mcp."),
});
const scenarioSchema = schemas/* object */.Ikc({
    name: common/* text */.Qq.describe("The scenario's name."),
    "llm-agent": common/* text */.Qq.describe('The name of the model that answers, from "llms".'),
    "llm-judge": common/* text */.Qq.describe('The name of the model that grades, from "llms".'),
    "mcp-server": schemas/* string */.YjP().nullish().describe('The name of a server, from "mcp_servers".'),
    "system-prompt": schemas/* string */.YjP().nullish().describe("A system prompt for the agent."),
    prompt: common/* text */.Qq.describe("What the agent is asked."),
    "llm-judge-rubric": common/* text */.Qq.describe("What the judge is to look for."),
});
const configSchema = schemas/* object */.Ikc({
    llms: schemas/* array */.YOg(llmSchema).min(1).describe("Models, each with a name, a provider and a model."),
    "mcp-servers": schemas/* array */.YOg(mcpServerSchema).nullish().describe("Servers, each with a name and a uri."),
    scenarios: schemas/* array */.YOg(scenarioSchema).min(1).describe("Prompts, each with an agent, a judge and a rubric."),
})
    .describe("A mapping with llms, mcp_servers and scenarios.");

;// CONCATENATED MODULE: ./src/compat/evaluation-harness/config.ts




/** The scenarios of a file. They are whole only if it has added no problems. */
function readScenarios(file, problems) {
    const source = bench_source/* Source */.k.read(file, configSchema, problems);
    if (!source)
        return [];
    const findLlm = finder(source.at("llms"), llmSchema, "llms");
    const findServer = finder(source.at("mcp-servers"), mcpServerSchema, "mcp_servers");
    return source
        .at("scenarios")
        .items()
        .flatMap((item) => {
        const [agent, judge] = [findLlm(item.at("llm-agent")), findLlm(item.at("llm-judge"))];
        const server = findServer(item.at("mcp-server"));
        const entry = item.parse(scenarioSchema);
        if (!entry || !agent || !judge)
            return [];
        const { name, prompt, "system-prompt": system, "llm-judge-rubric": rubric } = entry;
        return [{ name, agent, judge, server, system: system || undefined, prompt, rubric }];
    });
}
/** Files name a variable even for Ollama, which takes no key. */
function keyVariableOf({ provider, auth }) {
    return provider === "ollama" ? undefined : auth?.["api-key-env"] || (0,providers/* providerNamed */.li)(provider)?.apiKeyEnv;
}
/** Finds the entry of a list that a place names. An unsound entry is reported where it stands, and only there. */
function finder(list, schema, title) {
    const entries = new Map();
    for (const source of list.items()) {
        const [name, entry] = [source.at("name").value, source.parse(schema)];
        if (typeof name !== "string")
            continue;
        if (entries.has(name))
            source.at("name").complain(`"${title}" has a "${name}" already.`, "Rename one.");
        else
            entries.set(name, entry && { ...entry, source });
    }
    return (reference) => {
        const name = reference.value;
        if (typeof name !== "string" || name === "")
            return undefined;
        if (entries.has(name))
            return entries.get(name);
        const cure = entries.size > 0 ? (0,nearest/* suggest */.Z)(name, [...entries.keys()]) : "Add it there.";
        return reference.complain(`There is no "${name}" under "${title}".`, cure);
    };
}


/***/ }),

/***/ 91376:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sb: () => (/* binding */ Secrets),
/* harmony export */   XF: () => (/* binding */ REDACTED),
/* harmony export */   eh: () => (/* binding */ isSecretName)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

const REDACTED = "[redacted]";
/** Shorter values are placeholders such as "EMPTY" or "ollama", and removing them would maul ordinary text. */
const SHORTEST_SECRET = 8;
const SECRET_NAME = /(key|token|secret|password|passwd|credentials?|authorization|cookie|(^|[-_])(pat|auth|pass))$/i;
function isSecretName(name) {
    return SECRET_NAME.test(name);
}
/** The secret values that this run knows, and their removal from whatever it stores or prints. */
class Secrets {
    onAdd;
    known = new Set();
    spellings = [];
    asInJson = [];
    constructor(onAdd = () => { }) {
        this.onAdd = onAdd;
    }
    add(value) {
        const secret = value?.trim() ?? "";
        if (secret.length < SHORTEST_SECRET || this.known.has(secret))
            return;
        this.known.add(secret);
        this.onAdd(secret);
        const base64 = Buffer.from(secret).toString("base64").replace(/=+$/, "");
        const spellings = [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret), base64];
        // Longest first, so that a secret that holds another goes whole.
        this.spellings = [...new Set([...this.spellings, ...spellings])].sort((a, b) => b.length - a.length);
        this.asInJson = this.spellings.map((spelling) => JSON.stringify(spelling).slice(1, -1));
    }
    /** Adds the values whose names mark them as secrets. */
    addNamed(values) {
        for (const [name, value] of Object.entries(values)) {
            if (isSecretName(name))
                this.add(value?.replace(/^(bearer|basic|token) /i, ""));
        }
    }
    /** A registry's or a proxy's address can hold a password too, and a failing setup would print it. */
    addFromEnvironment(variables) {
        this.addNamed(variables);
        for (const value of Object.values(variables))
            this.addFromUrl(value ?? "");
    }
    /** Adds the password and any key that a URL carries. */
    addFromUrl(address) {
        if (!URL.canParse(address))
            return;
        const url = new URL(address);
        this.add(url.password);
        this.addNamed(Object.fromEntries(url.searchParams));
    }
    /** Adds the keys in an MCP server's entry: in variables, headers, addresses, `--api-key=X` and `--api-key X`. */
    addFromServer({ env = {}, headers, url = "", args = [] }) {
        const flags = args.flatMap((arg, index) => {
            const [, name, value = args[index + 1]] = /^--([\w-]+)(?:=(.*))?$/.exec(arg) ?? [];
            return name ? [[name, value]] : [];
        });
        for (const values of [env, headers ?? {}, Object.fromEntries(flags)])
            this.addNamed(values);
        for (const value of [url, ...args, ...Object.values(env)]) {
            const [, name = "", header] = /([\w-]+)[:=] ?(\S.*)$/.exec(value) ?? [];
            this.addNamed({ [name]: header });
            this.addFromUrl(value);
        }
    }
    redact(text) {
        return this.spellings.reduce((rest, spelling) => rest.replaceAll(spelling, REDACTED), text);
    }
    /** Redacts every string in a JSON value. Most hold no secret, and are given back as they are. */
    redactAll(value) {
        return this.spellings.length > 0 && this.isIn(value) ? this.redactWithin(value) : value;
    }
    isIn(value) {
        const json = JSON.stringify(value) ?? "";
        return this.asInJson.some((spelling) => json.includes(spelling));
    }
    redactWithin(value) {
        if (typeof value === "string")
            return this.redact(value);
        if (Array.isArray(value))
            return value.map((item) => this.redactWithin(item));
        if (!(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value))
            return value;
        return Object.fromEntries(Object.entries(value).map(([k, v]) => [this.redact(k), this.redactWithin(v)]));
    }
}


/***/ })

};
