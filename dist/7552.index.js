export const id = 7552;
export const ids = [7552];
export const modules = {

/***/ 8291:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ freshFolder),
/* harmony export */   y: () => (/* binding */ ignoredHome)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97277);



/** Where output goes unless the user says otherwise. git ignores it. */
function ignoredHome(parent = ".") {
    const home = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, ".liftbench");
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(home)) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(home, { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, ".gitignore"), "*\n");
    }
    return home;
}
function freshFolder(name) {
    const time = new Date().toISOString().slice(0, 19).replaceAll(/[-:]/g, "").replace("T", "-");
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(ignoredHome(), `${(0,_system_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .slug */ .y)(name)}-${time}`);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? `${folder}-${process.pid}` : folder;
}


/***/ }),

/***/ 37552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mineCommand: () => (/* binding */ mineCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/workspace/git.ts
var git = __webpack_require__(3133);
;// CONCATENATED MODULE: ./src/mine/history.ts

/** The user's settings must not change what a diff says. */
const DIFF = ["diff-tree", "-r", "--no-ext-diff", "--no-textconv", "--no-color"];
/** Reads a repository's objects, and never its working tree or index. */
class History {
    repository;
    constructor(repository) {
        this.repository = repository;
    }
    /** Newest first. */
    async commits(revisions, most) {
        const format = ["--no-commit-header", "--encoding=UTF-8", "--format=%H %P%n%B%x00"];
        const output = await this.git([
            "rev-list",
            `--max-count=${most}`,
            ...format,
            "--end-of-options",
            revisions,
            "--",
        ]);
        return (0,git/* nulSeparated */.s)(output).map((record) => {
            const [ids = "", ...message] = record.trimStart().split("\n");
            const [sha = "", ...parents] = ids.trim().split(" ");
            return { sha, parents, message: message.join("\n").trim() };
        });
    }
    async changes({ sha }) {
        const output = await this.git([...DIFF, "--no-renames", "--name-status", "-z", `${sha}^`, sha]);
        const records = [...output.toString().matchAll(/(\w)\0([^\0]+)\0/g)];
        return records.map(([, status, path = ""]) => ({ path, isGone: status === "D" }));
    }
    /** What a commit did to some files, as a patch. */
    patch({ sha }, paths) {
        const options = ["--find-renames", "--binary", "--src-prefix=a/", "--dst-prefix=b/"];
        return this.git([...DIFF, ...options, `${sha}^`, sha, "--", ...paths]);
    }
    /** The mode of each file of a commit, by path. */
    async files(commit) {
        const records = (0,git/* nulSeparated */.s)(await this.git(["ls-tree", "-r", "-z", commit]));
        return new Map(records.map((record) => [record.slice(record.indexOf("\t") + 1), record.slice(0, 6)]));
    }
    read(commit, path) {
        return this.git(["cat-file", "blob", `${commit}:${path}`]);
    }
    async mentions(commit, text) {
        const found = await this.repository.ask("grep", "--quiet", "-I", "-F", "-w", "-e", text, commit, "--");
        return found !== undefined;
    }
    git(args) {
        return (0,git/* git */.$)(this.repository.root, args, { asUser: true, env: { GIT_LITERAL_PATHSPECS: "1" } });
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/system/environment.ts
var environment = __webpack_require__(69364);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/workspace/tree.ts
var tree = __webpack_require__(1109);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
;// CONCATENATED MODULE: ./src/mine/kinds.ts
/** A file that a test runner runs. */
const TEST = [
    /(\.(test|spec)|_(test|spec)s?)\.\w+$/,
    /(^|\/)test_[^/]*\.\w+$/,
    /(^|\/)tests?\.\w+$/,
    /[a-z\d]Tests?\.(java|kt|cs|php|swift|scala)$/,
    /(^|\/)(__tests__|tests?)\/([^/]*|.*(-test|\/test-[^/]*))\.([cm]?[jt]sx?|rs|sh|bats)$/,
];
/** What tests lean on: their data, snapshots and shared code. */
const SUPPORT = /(^|\/)(tests?|testdata|__(tests|snapshots|mocks|fixtures)__)\/|^spec\/|(^|\/)conftest\.py$|\.snap$/;
/** Markdown elsewhere may be a template or a prompt that the code reads. */
const PROSE = /^[^/]*\.(md|rst|adoc)$|(^|\/)(README|LICEN[CS]E|CHANGE(S|LOG))(\.\w+)?$|^(docs?|\.github|\.changeset)\//;
const DATA = /\.(json|ya?ml|toml|txt|xml|csv|ini|cfg|snap)$/;
function kindOfFile(path) {
    if (PROSE.test(path) && !SUPPORT.test(path))
        return "prose";
    if (!DATA.test(path) && TEST.some((pattern) => pattern.test(path)))
        return "test";
    return SUPPORT.test(path) ? "support" : "source";
}

;// CONCATENATED MODULE: ./src/mine/prompt.ts


const TRAILER = /^(([\w-]+-by|Change-Id|git-svn-id|Reviewed-on|Refs|Cc):\s.*|\(cherry picked from .*)$/gim;
const FEWEST_WORDS = 5;
const SHORTEST_TELLING_CODE = 12;
const MOST_NAMES_TRIED = 30;
/** A commit's message without what is only about the commit: who signed it, and its pull request. */
function promptOf(message) {
    return message
        .replace(TRAILER, "")
        .replace(/ ?(\(#\d+\)|\[(skip ci|ci skip)\])$/gim, "")
        .replace(/\n{3,}/g, "\n\n")
        .trim();
}
/** The lines that a patch adds, or with "-" those that it deletes. */
function changedLines(patch, sign) {
    const hunks = patch.split(/^diff --git .*$/m).map((file) => file.slice(Math.max(0, file.search(/^@@/m))));
    return hunks
        .filter((hunk) => hunk.startsWith("@@"))
        .flatMap((hunk) => hunk.split("\n"))
        .filter((line) => line.startsWith(sign))
        .map((line) => line.slice(1));
}
/** Why a prompt would make the task too easy, if it would. */
function giveaway(prompt, reference) {
    const squeezed = (text) => text.replace(/[\s;]+/g, "");
    const [added, deleted] = [changedLines(reference, "+"), changedLines(reference, "-")];
    const [said, before] = [squeezed(prompt), squeezed(deleted.join("\n"))];
    const quoted = added
        .map((line) => line.trim().replace(/^return /, ""))
        .filter((line) => /[=(<>+*/[]/.test(line) && !/^(\/\/|\/?\*|#|(export |async )*(def|func|function) )/.test(line))
        .find((line) => {
        const code = squeezed(line);
        return code.length >= SHORTEST_TELLING_CODE && said.includes(code) && !before.includes(code);
    });
    if (quoted)
        return `it quotes a line of the fix (${(0,system_text/* oneLine */.TN)(quoted, 60)})`;
    const swaps = [
        ...prompt.matchAll(/\b(?:chang|replac|swap)\w* (?<old>\S+) (?:to|with|by|for) (?<fresh>\S+)/gi),
        ...prompt.matchAll(/(?<fresh>\S+) (?:instead of|rather than|in place of) (?<old>\S+)/gi),
    ];
    const isIn = (lines, word = "") => {
        const bare = word.replace(/^[`'"]+|[`'",.]+$/g, "");
        return bare !== "" && lines.some((line) => (/^\w+$/.test(bare) ? namesIn(line) : line).includes(bare));
    };
    const swap = swaps.find(({ groups }) => isIn(deleted, groups?.old) && isIn(added, groups?.fresh));
    return swap && `it spells out the edit (${(0,system_text/* oneLine */.TN)(swap[0], 60)})`;
}
/** Why no agent could know what the hidden tests want, if none could. */
async function shortfall(prompt, patches, wasThere) {
    const newFiles = patches.reference.match(/((?<=^--- \/dev\/null\n)\+\+\+|^rename to) .*/gm) ?? [];
    const code = changedLines(patches.reference, "+").filter((line) => !/^\s*(\/\/|\/?\*|#)/.test(line));
    const made = [...code, ...newFiles].join("\n");
    const tested = changedLines(patches.tests, "+").join("\n");
    const declared = [...made.matchAll(DECLARED)].flatMap(([, name, file]) => name ?? file ?? []);
    const texts = [...made.matchAll(/(["'])([^"'\n\\]{8,})\1/g)].flatMap(([, , text]) => text ?? []);
    const used = new Set(namesIn(tested));
    const wanted = (0,collections/* unique */.Am)([
        ...declared.filter((name) => used.has(name)),
        ...newFiles
            .flatMap((line) => /[\w-]+\/[\w-]+(?=\.\w+\t?$)/.exec(line) ?? [])
            .filter((path) => tested.includes(path)),
        ...texts.filter((text) => / /.test(text) && tested.includes(text)),
    ]).filter((text) => !prompt.includes(text));
    const unknown = [];
    for (const text of wanted.slice(0, MOST_NAMES_TRIED))
        if (!(await wasThere(text)))
            unknown.push(text);
    if (unknown.length > 0)
        return `the tests need ${(0,system_text/* listed */.KE)(unknown.map((text) => `"${(0,system_text/* oneLine */.TN)(text, 40)}"`))}, which it does not name`;
    const count = prompt.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}_'-]+/gu)?.length ?? 0;
    return count < FEWEST_WORDS ? `it has under ${FEWEST_WORDS} words` : undefined;
}
/** The name that a line declares at its top level or as a method, or that of a file. */
const DECLARED = /(?:\b(?:def|class|fn|func(?: \([^)]*\))?|function\*?)|^(?:export )?(?:const|let|var|type|enum|interface)) (\w+)|^(?:\+\+\+|rename to) .*?(\w+)\.\w+\t?$/gm;
function namesIn(text) {
    return text.match(/\w+/g) ?? [];
}

// EXTERNAL MODULE: ./src/system/json.ts
var json = __webpack_require__(29207);
;// CONCATENATED MODULE: ./src/mine/runners.ts






const words = (paths) => paths.map((path) => (0,shell/* quote */.hD)(path.replace(/^-/, "./-"))).join(" ");
async function node({ has, read }, tests) {
    const manifest = (0,json/* record */.g1)((0,system_text/* parseJson */.qF)(await read("package.json")));
    const script = (0,json/* text */.Qq)((0,json/* record */.g1)(manifest.scripts).test);
    const own = tests.filter((path) => /\.[cm]?[jt]sx?$/.test(path));
    if (own.length === 0 || !script || script.includes("no test specified"))
        return undefined;
    const isPnpm = has("pnpm-lock.yaml") || (0,json/* text */.Qq)(manifest.packageManager).startsWith("pnpm@");
    const needs = ["dependencies", "devDependencies", "workspaces"].some((key) => manifest[key]);
    const install = isPnpm
        ? `pnpm install${has("pnpm-lock.yaml") ? " --frozen-lockfile" : ""}`
        : has("package-lock.json")
            ? "npm ci"
            : "npm install --no-package-lock";
    const tool = isPnpm ? "pnpm" : "npm";
    return {
        requires: ["node", tool],
        setup: needs ? install : undefined,
        command: takesFiles(script, own) ? `${tool} test ${isPnpm ? "" : "-- "}${words(own)}` : `${tool} test`,
        script: "package.json",
    };
}
/** Whether a test script ends in a runner that can be handed these files. */
function takesFiles(script, tests) {
    const last = script.split(/&&|;/).at(-1) ?? "";
    const isPlain = /\btsx\b/.test(last) || tests.every((path) => path.endsWith("js"));
    return /\b(vitest|jest|mocha|ava|tap)\b/.test(last) || (isPlain && / --test\s*$/.test(last));
}
const REQUIREMENTS = ["requirements.txt", "requirements-test.txt", "requirements-dev.txt"];
async function pytest({ has, read }, tests) {
    const own = tests.filter((path) => path.endsWith(".py"));
    if (own.length === 0)
        return undefined;
    const project = (await Promise.all(["pyproject.toml", "setup.cfg", "setup.py"].map(read))).join("\n");
    const extra = ["test", "tests", "testing", "dev"].find((name) => new RegExp(`^\\s*["']?${name}["']? *[=:]`, "m").test(project));
    const isPackage = has("setup.py") || /^\[(project|build-system)\]/m.test(project);
    const wanted = [
        ...REQUIREMENTS.filter(has).map((file) => `-r ${file}`),
        ...(isPackage ? [`-e ${(0,shell/* quote */.hD)(extra ? `.[${extra}]` : ".")}`] : []),
    ];
    const isAtHand = wanted.length === 0 && (0,environment/* findProgram */.Kp)("pytest", "/") !== undefined;
    return {
        requires: ["python3", ...(isAtHand ? ["pytest"] : [])],
        setup: isAtHand
            ? undefined
            : `python3 -m venv .venv && .venv/bin/pip install ${["pytest", ...wanted].join(" ")}`,
        // With the root on the path, a project that is no package can be imported.
        command: `${isAtHand ? "PYTHONPATH=. pytest" : ".venv/bin/python -m pytest"} -q ${words(own)}`,
        hint: isAtHand ? undefined : "The project is installed for .venv/bin/python.",
        fence: ["conftest.py", 'collect_ignore = ["hidden"]\n'],
    };
}
async function go({ has }, tests) {
    const own = tests.filter((path) => path.endsWith("_test.go"));
    if (own.length === 0 || !has("go.mod"))
        return undefined;
    const packages = (0,collections/* unique */.Am)(own.map((path) => external_node_path_.posix.dirname(path)));
    // A package's tests compile as one, so an agent's own test could clash by name with a hidden one.
    const weed = (folder) => {
        const kept = own.filter((path) => external_node_path_.posix.dirname(path) === folder);
        const names = kept.map((path) => `! -name ${(0,shell/* quote */.hD)(external_node_path_.posix.basename(path))}`).join(" ");
        return `find ${words([folder])} -maxdepth 1 -name '*_test.go' ${names} -delete`;
    };
    const targets = packages.map((folder) => (folder === "." ? "." : `./${folder}`));
    return {
        requires: ["go"],
        setup: "go mod download && { go test -run '^$' ./... || true; }",
        command: [...packages.map(weed), `go test -count=1 ${words(targets)}`].join("\n"),
        fence: ["go.mod", "module hidden\n"],
    };
}
const DETECTORS = [node, pytest, go];
/** The runner that the project has for these tests, with what the user gave in place of what was found. */
async function findRunner(snapshot, tests, given) {
    let found;
    for (const detect of DETECTORS)
        found ??= await detect(snapshot, tests);
    const setup = given.setup === undefined ? found?.setup : given.setup || undefined;
    if (given.test === undefined)
        return found && { ...found, setup, hint: given.setup === undefined ? found.hint : undefined };
    const command = given.test.replaceAll("{files}", () => words(tests));
    return { requires: [], setup, command, fence: found?.fence };
}

;// CONCATENATED MODULE: ./src/mine/draft.ts









const MOST_FILES = 200;
const [EXECUTABLE, LINK, SUBMODULE] = ["100755", "120000", "160000"];
/** The task that a commit would make, or why it makes none. */
async function draftTask(history, commit, recipe) {
    const { sha, parents } = commit;
    const [parent] = parents;
    if (parents.length > 1)
        return "It is a merge, and its commits are tried one by one.";
    if (!parent) {
        return (await history.repository.isShallow())
            ? "Its parent is not in this shallow clone. For more history, run git fetch --unshallow."
            : "It has no parent.";
    }
    const changes = await history.changes(commit);
    const ofKind = (...kinds) => changes.filter(({ path }) => kinds.includes(kindOfFile(path)));
    const pathsOf = (some, isGone) => some.filter((change) => isGone === undefined || change.isGone === isGone).map(({ path }) => path);
    const [sources, changedTests] = [pathsOf(ofKind("source")), pathsOf(ofKind("test"), false)];
    if (changedTests.length === 0)
        return "It changes no test.";
    if (sources.length === 0)
        return "It changes no source.";
    if (changes.length > MOST_FILES)
        return `It changes over ${MOST_FILES} files.`;
    const reference = await history.patch(commit, sources);
    const patch = reference.toString();
    const size = changedLines(patch, "+").length + changedLines(patch, "-").length;
    if (size > recipe.maxLines)
        return `It changes ${size} lines of source, and --max-lines is ${recipe.maxLines}.`;
    const [before, after] = await Promise.all([history.files(parent), history.files(sha)]);
    const tests = (0,collections/* unique */.Am)([...changedTests, ...[...after.keys()].filter(compilesWith(changedTests))]);
    const snapshot = {
        has: (path) => before.has(path),
        read: async (path) => (before.has(path) ? (0,system_text/* decodeText */.g7)(await history.read(parent, path)) : ""),
    };
    const runner = await findRunner(snapshot, tests, recipe);
    if (!runner)
        return "No way to run its tests was found. Give --test a command that works from the root of the repository.";
    const hidden = [];
    for (const path of [...tests, ...pathsOf(ofKind("support"), false)]) {
        const mode = after.get(path) ?? SUBMODULE;
        if (mode !== SUBMODULE)
            hidden.push({ path, mode, bytes: await history.read(sha, path) });
    }
    const prompt = promptOf(commit.message);
    if (!prompt)
        return "It has no message.";
    const testPatch = await history.patch(commit, pathsOf(ofKind("test", "support")));
    const tooMuch = giveaway(prompt, patch);
    const tooLittle = await shortfall(prompt, { reference: patch, tests: testPatch.toString() }, (text) => history.mentions(parent, text));
    return {
        commit,
        prompt,
        reference,
        hidden,
        runner,
        frozen: sources.includes(runner.script ?? "") ? undefined : runner.script,
        obsolete: pathsOf(ofKind("test"), true),
        flags: [
            ...(tooMuch ? [`The prompt gives the fix away: ${tooMuch}.`] : []),
            ...(tooLittle ? [`The prompt says too little: ${tooLittle}.`] : []),
        ],
    };
}
/** Go compiles a package's tests as one, so those that changed need the rest beside them. */
function compilesWith(tests) {
    const isGoTest = (path) => path.endsWith("_test.go");
    const packages = new Set(tests.filter(isGoTest).map(external_node_path_.posix.dirname));
    return (path) => isGoTest(path) && packages.has(external_node_path_.posix.dirname(path));
}
/** Writes a draft as a plain task folder. `fixture` is the way from there to the repository. */
function writeTask(draft, folder, fixture) {
    const { commit, runner, frozen, obsolete } = draft;
    const cleanUp = obsolete.length > 0 ? `rm -f -- ${obsolete.map(shell/* quote */.hD).join(" ")}\n` : "";
    const write = (path, content, mode) => {
        const file = (0,external_node_path_.join)(folder, path);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        if (mode === LINK)
            (0,external_node_fs_.symlinkSync)(content, file);
        else
            (0,external_node_fs_.writeFileSync)(file, content, { mode: mode === EXECUTABLE ? 0o755 : 0o644 });
    };
    const task = new dist/* Document */.yo({
        prompt: [draft.prompt, runner.hint, frozen && `Leave ${frozen} as it is.`].filter(Boolean).join("\n\n"),
        fixture,
        ref: commit.parents[0],
        requires: runner.requires.length > 0 ? runner.requires : undefined,
        setup: runner.setup,
        hidden: "hidden",
        reference: "solution.patch",
        gates: [{ name: "tests", run: cleanUp + runner.command }, ...(frozen ? [{ unchanged: [frozen] }] : [])],
    });
    task.commentBefore = [`Mined from ${commit.sha}.`, ...draft.flags].map((line) => ` ${line}`).join("\n");
    for (const { path, bytes, mode } of draft.hidden)
        write((0,external_node_path_.join)("hidden", path), bytes, mode);
    if (runner.fence)
        write(...runner.fence);
    write("solution.patch", draft.reference);
    write("task.yaml", task.toString({ lineWidth: 0 }));
}

// EXTERNAL MODULE: ./src/bench/load.ts + 1 modules
var load = __webpack_require__(39413);
// EXTERNAL MODULE: ./src/check/solutions.ts
var solutions = __webpack_require__(73264);
// EXTERNAL MODULE: ./src/run/refs.ts
var refs = __webpack_require__(96071);
// EXTERNAL MODULE: ./src/run/rig.ts + 14 modules
var rig = __webpack_require__(34932);
// EXTERNAL MODULE: ./src/sandbox/bubblewrap.ts
var bubblewrap = __webpack_require__(30837);
// EXTERNAL MODULE: ./src/system/watchdog.ts
var watchdog = __webpack_require__(47022);
// EXTERNAL MODULE: ./src/workspace/repository.ts
var workspace_repository = __webpack_require__(34969);
;// CONCATENATED MODULE: ./src/mine/prove.ts












/** Why a draft is unsound, unless its tests fail before the commit and pass after it, twice, as trials will run them. */
async function faultOfDraft(draft, { root, secrets, signal }) {
    const scratch = (0,watchdog/* makeTemporaryFolder */.wE)();
    const warn = () => { };
    try {
        writeTask(draft, (0,external_node_path_.join)(scratch, "task"), root);
        const written = (0,load/* benchFrom */.v)({ models: { none: { provider: "simulated" } }, tasks: ["task"] }, (0,external_node_path_.join)(scratch, "bench"));
        // A bench in the repository hides more of it, such as its .env files.
        const inRepository = { ...written, file: (0,external_node_path_.join)(root, "liftbench.yaml") };
        return await (0,refs/* withRefs */.j)(inRepository, { findBase: workspace_repository/* mergeBase */.w, warn }, async (bench) => (0,rig/* withRig */.j)({ bench, bubblewrap: await (0,bubblewrap/* findBubblewrap */.u)(bench, warn), secrets, signal }, (rig) => faultOf(rig, bench.tasks[0])));
    }
    catch (error) {
        if (error instanceof solutions/* DoesNotApply */.Pc)
            return `It changes a file that setup rewrites, or that agents never get, as in a task's folder (${error.complaint}).`;
        if (!(error instanceof errors/* RigError */.t_ || error instanceof errors/* UsageError */.eb))
            throw error;
        const [cause, ...output] = error.message.replace(/^The setup of .*? \(/, "Its setup (").split("\n");
        return (0,system_text/* oneLine */.TN)(secrets.redact(`${cause} ${(0,system_text/* lastLines */.w$)(output.join("\n"), 3)}`), 400);
    }
    finally {
        (0,tree/* remove */.TF)(scratch);
    }
}
async function faultOf(rig, task) {
    for (const fickle of [undefined, "Its tests gave another result the second time."]) {
        if ((0,solutions/* passes */.WE)(await (0,solutions/* gradeSolution */.nY)(rig, task, (0,solutions/* doingNothing */.zh)(task))))
            return fickle ?? "Its tests pass without its change to the source.";
        const { gates } = await (0,solutions/* gradeSolution */.nY)(rig, task, task.reference ?? {});
        const failed = gates.find((gate) => !gate.pass);
        if (failed)
            return fickle ?? `Its tests fail even with its change: ${(0,system_text/* oneLine */.TN)(failed.detail ?? "", 200)}`;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/mine/mine.ts







const SHORT_SHA = 8;
async function mineCommit(history, commit, options) {
    const { root } = history.repository;
    const { out } = options;
    // People edit these folders, so none is ever written twice.
    const earlier = (0,external_node_fs_.existsSync)(out) && (0,external_node_fs_.readdirSync)(out).find((name) => name.endsWith(`-${shortSha(commit)}`));
    if (earlier)
        return { commit, dropped: `It is there already, as ${earlier}.` };
    const draft = await draftTask(history, commit, options);
    if (typeof draft === "string")
        return { commit, dropped: draft };
    const missing = draft.runner.requires.find((name) => !(0,environment/* findProgram */.Kp)(name, "/"));
    if (missing)
        throw new errors/* RigError */.t_(`The tests need "${missing}", which is not on PATH. Install it, or give --test and --setup.`);
    options.trying(commit);
    const fault = await faultOfDraft(draft, { ...options, root });
    if (fault)
        return { commit, dropped: fault };
    const id = idOf(draft);
    (0,external_node_fs_.mkdirSync)(out, { recursive: true });
    const [unfinished, folder] = [(0,external_node_path_.join)(out, ".draft"), (0,external_node_path_.join)((0,external_node_fs_.realpathSync)(out), id)];
    (0,tree/* remove */.TF)(unfinished);
    writeTask(draft, unfinished, (0,external_node_path_.relative)(folder, root));
    (0,external_node_fs_.renameSync)(unfinished, folder);
    return { commit, id, flags: draft.flags, isFenced: draft.runner.fence !== undefined };
}
function shortSha({ sha }) {
    return sha.slice(0, SHORT_SHA);
}
function idOf({ commit, prompt }) {
    const words = prompt
        .split("\n")[0]
        ?.toLowerCase()
        .match(/[a-z\d]+/g) ?? ["task"];
    return `${words.slice(0, 5).join("-").slice(0, 50)}-${shortSha(commit)}`.replace("--", "-");
}

// EXTERNAL MODULE: ./src/system/duration.ts
var duration = __webpack_require__(52261);
// EXTERNAL MODULE: ./src/system/paths.ts
var paths = __webpack_require__(69145);
// EXTERNAL MODULE: ./src/system/secrets.ts
var system_secrets = __webpack_require__(91376);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(65240);
// EXTERNAL MODULE: ./src/cli/console.ts
var console = __webpack_require__(81783);
// EXTERNAL MODULE: ./src/cli/home.ts
var home = __webpack_require__(8291);
;// CONCATENATED MODULE: ./src/cli/mine.ts












async function mineCommand(revisions, flags) {
    const repository = await workspace_repository/* Repository */.L.around(process.cwd());
    if (!repository)
        throw new errors/* UsageError */.eb("This folder is in no git repository. Run mine inside one.");
    const history = new History(repository);
    const commits = await history.commits(revisions, flags.commits).catch((error) => {
        if (!(error instanceof errors/* RigError */.t_))
            throw error;
        throw new errors/* UsageError */.eb(`git finds no commits at "${revisions}". Name a branch, or a range such as v1..main.`);
    });
    const out = (0,external_node_path_.resolve)(flags.out ?? (0,external_node_path_.join)((0,home/* ignoredHome */.y)(repository.root), "mined"));
    if ((0,paths/* kindOf */.I)(out) === "file")
        throw new errors/* UsageError */.eb(`${(0,paths/* shownPath */.pS)(out)} is a file. Give --out a folder.`);
    const secrets = new system_secrets/* Secrets */.Sb();
    secrets.addFromEnvironment(process.env);
    const signal = (0,signals/* interruptSignal */.CW)();
    const trying = (commit) => (0,console/* printStatus */.aL)(`Testing ${titleOf(commit)}`);
    const counts = { seen: 0, kept: 0, flagged: 0, unfenced: 0 };
    const startMs = performance.now();
    for (const commit of commits) {
        if (counts.kept === flags.limit)
            break;
        signal.throwIfAborted();
        const outcome = await mineCommit(history, commit, { ...flags, out, secrets, signal, trying });
        counts.seen++;
        if ("dropped" in outcome) {
            (0,console/* printResult */.RS)(`dropped  ${titleOf(commit)}: ${outcome.dropped}\n`);
            continue;
        }
        counts.kept++;
        counts.unfenced += Number(!outcome.isFenced);
        counts.flagged += Number(outcome.flags.length > 0);
        const notes = outcome.flags.map((flag) => `flagged  ${outcome.id}: ${flag}\n`);
        (0,console/* printResult */.RS)(`kept     ${titleOf(commit)}: ${outcome.id}\n${notes.join("")}`);
    }
    const { seen, kept, flagged } = counts;
    (0,console/* printResult */.RS)(`\n${(0,system_text/* plural */.LS)(kept, "task")} from ${(0,system_text/* plural */.LS)(seen, "commit")} in ${(0,duration/* formatDuration */.a3)(performance.now() - startMs)}` +
        `${flagged > 0 ? `; ${flagged} with a prompt to mend` : ""}.\n`);
    if (kept > 0)
        (0,console/* printStatus */.aL)(`Read the prompts, then list ${(0,paths/* shownPath */.pS)(out)}/* under "tasks" in a bench.`);
    if (counts.unfenced > 0 && (0,paths/* isInside */.FK)(out, repository.root))
        (0,console/* printWarning */.o9)(`Your test runner may find the hidden tests in ${(0,paths/* shownPath */.pS)(out)}. Exclude it there, or mine to a folder outside.`);
    return 0;
}
function titleOf(commit) {
    return `${shortSha(commit)} ${(0,system_text/* oneLine */.TN)(commit.message.split("\n")[0] ?? "", 60)}`;
}


/***/ })

};
