export const id = 3283;
export const ids = [3283];
export const modules = {

/***/ 4234:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   Te: () => (/* binding */ texts),
/* harmony export */   X5: () => (/* binding */ total),
/* harmony export */   _M: () => (/* binding */ where),
/* harmony export */   at: () => (/* binding */ at)
/* harmony export */ });
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);

/** The value at a dotted path. */
function at(value, path) {
    return path.split(".").reduce((parent, key) => ((0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(parent) ? parent[key] : undefined), value);
}
function textAt(value, path) {
    const found = at(value, path);
    return typeof found === "string" ? found : undefined;
}
function where(values, path, ...wanted) {
    return values.filter((value) => wanted.includes(at(value, path)));
}
/** The sum of the numbers at these paths, or null if there is none. */
function total(values, ...paths) {
    const numbers = values
        .flatMap((value) => paths.map((path) => at(value, path)))
        .filter((found) => typeof found === "number");
    return numbers.length > 0 ? numbers.reduce((sum, number) => sum + number) : null;
}
function texts(values, path) {
    return values.flatMap((value) => textAt(value, path) ?? []);
}


/***/ }),

/***/ 3283:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  opencode: () => (/* binding */ opencode)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/agents/cli/events.ts
var cli_events = __webpack_require__(4234);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/system/paths.ts
var paths = __webpack_require__(69145);
// EXTERNAL MODULE: ./src/workspace/tree.ts
var tree = __webpack_require__(1109);
;// CONCATENATED MODULE: ./src/agents/cli/opencode-litter.ts




/** A repository's own folder of config. */
const PROJECT = ".opencode";
const INSTALLED = ["node_modules", "package.json", "package-lock.json"];
const SCHEMA_LINE = '\n  "$schema": "https://opencode.ai/config.json",';
/** opencode downloads a package into each folder of config, unless that seems to be done. */
function asIfInstalled(folder) {
    const lock = { packages: { "": { dependencies: { "@opencode-ai/plugin": "*" } } } };
    return { [`${folder}/node_modules/.keep`]: "", [`${folder}/package-lock.json`]: JSON.stringify(lock) };
}
/** False too where the fixture has packages of its own there, which are not ours to replace. */
function wouldInstallIn(workspace) {
    const folder = (0,external_node_path_.join)(workspace, PROJECT);
    return (0,paths/* kindOf */.I)(folder) === "folder" && !INSTALLED.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, name)));
}
/** Looks at a workspace now, so as to undo later what opencode does to its config: new files, and a `$schema`. */
function tidier(workspace) {
    const folder = (0,external_node_path_.join)(workspace, PROJECT);
    const textOf = (file) => ((0,paths/* kindOf */.I)(file) === "file" ? (0,external_node_fs_.readFileSync)(file, "utf8") : "");
    const litter = (0,paths/* kindOf */.I)(folder) === "folder" ? [...INSTALLED, ".gitignore"] : [];
    const absent = litter.map((name) => (0,external_node_path_.join)(folder, name)).filter((path) => !(0,external_node_fs_.existsSync)(path));
    const bare = [workspace, folder]
        .flatMap((parent) => ["opencode.json", "opencode.jsonc"].map((name) => (0,external_node_path_.join)(parent, name)))
        .filter((file) => (0,external_node_fs_.existsSync)(file) && !textOf(file).includes(SCHEMA_LINE));
    // A link could lead out of the workspace.
    const root = (0,external_node_fs_.realpathSync)(workspace);
    const isReal = (path) => (0,external_node_fs_.existsSync)(path) && (0,paths/* isInside */.FK)((0,external_node_fs_.realpathSync)(path), root);
    return () => {
        for (const path of absent.filter(isReal))
            (0,tree/* remove */.TF)(path);
        for (const file of bare.filter((file) => isReal(file) && textOf(file).includes(SCHEMA_LINE)))
            (0,external_node_fs_.writeFileSync)(file, textOf(file).replace(SCHEMA_LINE, ""));
    };
}

// EXTERNAL MODULE: ./src/agents/cli/terms.ts
var terms = __webpack_require__(93116);
;// CONCATENATED MODULE: ./src/agents/cli/opencode.ts




const METERED = "liftbench";
const CONFIG = ".config/opencode";
const OWN_TOOLS = ["bash", "edit", "read", "glob", "grep", "task", "todowrite", "webfetch"];
const opencode = {
    program: "opencode",
    package: "opencode-ai",
    testedVersion: "1.19.5",
    protocol: "chat-completions",
    launch,
    read,
};
function launch(assignment, servers) {
    const { task, folders, session } = assignment;
    const instructions = (0,terms/* instructionsOf */.Jk)(assignment);
    return {
        // With a title given, it asks the model for none.
        args: [
            "run",
            "--format",
            "json",
            "--auto",
            "--title",
            "trial",
            "--model",
            `${session.endpoint.direct?.name ?? METERED}/${session.endpoint.id}`,
        ],
        env: {
            OPENCODE_CONFIG_CONTENT: JSON.stringify(config(assignment, servers)),
            OPENCODE_DISABLE_AUTOUPDATE: "1",
            OPENCODE_DISABLE_MODELS_FETCH: "1",
            OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
            // Outside a git repository, it looks for instructions, config and skills all the way up.
            ...(!task.fixture && { OPENCODE_DISABLE_PROJECT_CONFIG: "1", OPENCODE_DISABLE_EXTERNAL_SKILLS: "1" }),
        },
        files: {
            ...(instructions && { [`${CONFIG}/AGENTS.md`]: instructions }),
            ...asIfInstalled(CONFIG),
            ...(wouldInstallIn(folders.work) && asIfInstalled((0,external_node_path_.relative)(folders.home, (0,external_node_path_.join)(folders.work, PROJECT)))),
        },
        tidy: tidier(folders.work),
    };
}
function config(assignment, servers) {
    const { task, arm, origin, session } = assignment;
    const { id, direct } = session.endpoint;
    const unwanted = task.fixture ? [] : [...OWN_TOOLS, ...(arm.skills.length > 0 ? [] : ["skill"])];
    const provider = {
        npm: "@ai-sdk/openai-compatible",
        options: {
            baseURL: `${origin}/v1`,
            apiKey: session.token,
            timeout: false,
            headerTimeout: false,
            chunkTimeout: false,
        },
        models: { [id]: { limit: { context: (0,terms/* contextOf */.Vm)(assignment), output: (0,terms/* longestReplyOf */.OP)(assignment) } } },
    };
    return {
        provider: direct ? { [direct.name]: direct.entry } : { [METERED]: provider },
        enabled_providers: [direct?.name ?? METERED],
        mcp: (0,terms/* byName */.nG)(servers, (url) => ({ type: "remote", url, oauth: false, timeout: terms/* PATIENCE_MS */.xR })),
        skills: { paths: task.fixture ? [] : arm.skills.map(({ folder }) => folder) },
        permission: Object.fromEntries(unwanted.map((tool) => [tool, "deny"])),
        share: "disabled",
        snapshot: false,
    };
}
function read(events) {
    const lastStep = events.slice(events.findLastIndex(({ type }) => type === "step_start") + 1);
    const error = (0,cli_events/* where */._M)(lastStep, "type", "error").at(-1);
    const calls = (0,cli_events/* where */._M)(events, "type", "tool_use");
    const steps = (0,cli_events/* where */._M)(events, "type", "step_finish").map((step) => step.part);
    // A call of a tool that does not exist is reported as a good call of "invalid".
    const failed = [...(0,cli_events/* where */._M)(calls, "part.state.status", "error"), ...(0,cli_events/* where */._M)(calls, "part.tool", "invalid")];
    return {
        answer: (0,cli_events/* texts */.Te)((0,cli_events/* where */._M)(lastStep, "type", "text"), "part.text").join("\n"),
        failure: error && ((0,cli_events/* textAt */.$6)(error, "error.data.message") ?? JSON.stringify(error.error)),
        toolErrors: new Set(failed).size,
        own: {
            usage: {
                input: (0,cli_events/* total */.X5)(steps, "tokens.input", "tokens.cache.read", "tokens.cache.write"),
                cachedInput: (0,cli_events/* total */.X5)(steps, "tokens.cache.read"),
                cacheWrite: (0,cli_events/* total */.X5)(steps, "tokens.cache.write"),
                output: (0,cli_events/* total */.X5)(steps, "tokens.output", "tokens.reasoning"),
                reasoning: (0,cli_events/* total */.X5)(steps, "tokens.reasoning"),
                requests: steps.length,
                partial: false,
            },
            costUsd: (0,cli_events/* total */.X5)(steps, "cost") || null,
            toolCalls: (0,cli_events/* texts */.Te)(calls, "part.tool"),
        },
    };
}


/***/ }),

/***/ 93116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jk: () => (/* binding */ instructionsOf),
/* harmony export */   OP: () => (/* binding */ longestReplyOf),
/* harmony export */   Vm: () => (/* binding */ contextOf),
/* harmony export */   nG: () => (/* binding */ byName),
/* harmony export */   xR: () => (/* binding */ PATIENCE_MS)
/* harmony export */ });
const DEFAULT_CONTEXT = 131_072;
/** Stands for "never" where an agent's timeout cannot be switched off. The trial has its own. */
const PATIENCE_MS = 7 * 24 * 60 * 60 * 1000;
/** What an agent adds to its own system prompt. */
function instructionsOf({ task, arm }) {
    return [task.system, ...arm.instructions.map(({ text }) => text)].filter(Boolean).join("\n\n");
}
/** In tokens. Agents know only their makers' models, and compact by this figure. */
function contextOf({ session }) {
    return session.endpoint.context ?? DEFAULT_CONTEXT;
}
/** Agents set this much of the context aside for a reply, and their own 32,000 would fill a small one. */
function longestReplyOf(assignment) {
    return Math.min(32_000, Math.floor(contextOf(assignment) / 4));
}
function byName(servers, entry) {
    return Object.fromEntries(servers.map(({ name, url }) => [name, entry(url)]));
}


/***/ })

};
