export const id = 9734;
export const ids = [9734];
export const modules = {

/***/ 96123:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ AgentFailed)
/* harmony export */ });
/** The agent gave up or crashed on its own account. That is a failed task. */
class AgentFailed extends Error {
}


/***/ }),

/***/ 26793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ withStandIn)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _system_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29207);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36290);
/* harmony import */ var _protocols_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52702);
/* harmony import */ var _relay_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4508);
/* harmony import */ var _writing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52085);








/** Serves a function as a model, in every protocol, while some work runs. All else in a trial is then the real thing. */
async function withStandIn(answerer, work) {
    const server = (0,node_http__WEBPACK_IMPORTED_MODULE_1__.createServer)((incoming, response) => {
        answer(answerer, incoming, response).catch(() => response.destroy());
    });
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.listen(0, "127.0.0.1"), "listening");
    try {
        return await work(`http://127.0.0.1:${server.address().port}/v1`);
    }
    finally {
        server.close().closeAllConnections();
    }
}
async function answer(answerer, incoming, response) {
    const request = (0,_system_json_js__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1)((0,_system_text_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)(incoming)));
    const { protocol, route } = (0,_protocols_js__WEBPACK_IMPORTED_MODULE_5__/* .routeOf */ .L)(new URL(incoming.url ?? "/", "http://model"), request, "") ?? {};
    if (!protocol || !route || route.isSideCall)
        return (0,_relay_js__WEBPACK_IMPORTED_MODULE_6__/* .respondWithError */ ._C)(response, 404, "this is not served.");
    const reply = answerer(request, protocol);
    // There is nothing to wait for before a retry.
    if ("body" in reply)
        return (0,_relay_js__WEBPACK_IMPORTED_MODULE_6__/* .respond */ .uf)(response.setHeader("retry-after", "0"), reply.status ?? 502, reply.body);
    const written = protocol.write(reply, request);
    if (!route.streams)
        return (0,_relay_js__WEBPACK_IMPORTED_MODULE_6__/* .respond */ .uf)(response, 200, JSON.stringify(written.whole));
    response.writeHead(200, { "content-type": "text/event-stream" }).end((0,_writing_js__WEBPACK_IMPORTED_MODULE_7__/* .asEventStream */ .t)(written));
}


/***/ }),

/***/ 38668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LF: () => (/* binding */ readDetails),
/* harmony export */   cX: () => (/* binding */ readTrajectory),
/* harmony export */   cn: () => (/* binding */ FILES),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18447);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2383);




/** The files of a trial's folder. */
const FILES = {
    trajectory: "trajectory.json",
    traffic: "traffic.jsonl",
    patch: "patch.diff",
    reference: "reference.diff",
    gateLog: "gates.log",
    agentLog: "agent.log",
};
const messageShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)({
    role: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)("system", "user", "assistant", "tool"),
    text: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq,
    reasoning: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, ""),
    toolCalls: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)((0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)((0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)({ id: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, name: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, arguments: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq })), []),
    toolCallId: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, ""),
});
const trajectoryShape = (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)({
    answer: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq,
    /** Whether the agent ended by itself, on a sound rig, so that its work is fit to grade. */
    finished: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt),
    /** Whether a secret was taken out of its answer or patch, which are then not what was graded. */
    redacted: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt, false),
    /** Where the trial ran, as its messages spell it. */
    folder: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, ""),
    messages: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(messageShape),
    /** As the tools gate sees them. */
    calls: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)((0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)((0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)({ name: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, aliases: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq), isReal: _shape_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt })), []),
    /** The tokens of each request, side requests included. */
    turns: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__.or)((0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)((0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)({ input: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj), output: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .me)(_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj) })), []),
});
/** A trial's own folder, if it came with one. An id from a stranger's file may lead nowhere else. */
function folderOf({ homes }, { id }) {
    const home = homes?.get(id);
    const folder = home && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(id) === id && !id.startsWith(".") ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, "trials", id) : undefined;
    return folder && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, FILES.trajectory)) ? folder : undefined;
}
function readTrajectory(folder) {
    return (0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readStored */ .CL)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, FILES.trajectory), trajectoryShape);
}
function readDetails(folder) {
    const optional = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), "utf8") : undefined;
    return {
        ...readTrajectory(folder),
        patch: optional(FILES.patch),
        reference: optional(FILES.reference),
        gateLog: optional(FILES.gateLog),
    };
}


/***/ }),

/***/ 36497:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ UNGRADED),
/* harmony export */   Cj: () => (/* binding */ rigErrorIn),
/* harmony export */   M3: () => (/* binding */ gradedAs)
/* harmony export */ });
/* harmony import */ var _agents_agent_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96123);
/* harmony import */ var _meter_refusals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85936);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76578);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36290);
/* harmony import */ var _workspace_patch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15115);





const LONGEST_REASON = 4000;
const UNGRADED = { gates: [], regressionFree: null, lintClean: null, log: "" };
/** The fields of a trial's line that say how it ended. */
function gradedAs(ending, secrets) {
    const { outcome, reason } = outcomeOf(ending);
    const { gates, regressionFree, lintClean } = ending.grades;
    return {
        outcome,
        reason: reason && (0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(secrets.redact(reason), LONGEST_REASON),
        gates: secrets.redactAll(gates),
        regressionFree,
        lintClean,
    };
}
/** Whatever is not plainly the agent's doing is the rig's. */
function rigErrorIn(stop) {
    if (!stop || [_meter_refusals_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitReached */ .aF, _agents_agent_js__WEBPACK_IMPORTED_MODULE_4__/* .AgentFailed */ .x, _workspace_patch_js__WEBPACK_IMPORTED_MODULE_3__/* .PatchTooLarge */ .MX].some((kind) => stop instanceof kind))
        return undefined;
    return stop instanceof _system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RigError */ .t_ ? stop : new _system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RigError */ .t_((0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(stop));
}
function outcomeOf({ stop, faults, grades }) {
    const error = rigErrorIn(stop);
    if (error)
        return { outcome: "error", reason: error.message };
    if (faults.length > 0)
        return { outcome: "invalid", reason: faults.join(" ") };
    if (stop)
        return { outcome: "fail", reason: (0,_system_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(stop) };
    const failed = grades.gates.find((gate) => !gate.pass);
    return failed
        ? { outcome: "fail", reason: `${failed.name}: ${failed.detail}` }
        : { outcome: "pass", reason: null };
}


/***/ }),

/***/ 72738:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fh: () => (/* binding */ equip),
/* harmony export */   Jm: () => (/* binding */ shakeHands),
/* harmony export */   Md: () => (/* binding */ requireToolchains),
/* harmony export */   t8: () => (/* binding */ prepareTask)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _bench_skills_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86646);
/* harmony import */ var _gates_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47017);
/* harmony import */ var _gates_unchanged_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35525);
/* harmony import */ var _mcp_offer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62990);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(72368);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69364);
/* harmony import */ var _system_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76578);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(69145);
/* harmony import */ var _system_processes_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(25364);
/* harmony import */ var _system_shell_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(13255);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(36290);
/* harmony import */ var _workspace_layout_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(52611);
/* harmony import */ var _workspace_patch_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(15115);















/** Names every toolchain that is missing at once, before a slow setup stumbles over the first. */
function requireToolchains(tasks) {
    const missing = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_14__/* .unique */ .Am)(tasks.flatMap((task) => task.requires)).filter((name) => !(0,_system_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .findProgram */ .Kp)(name, "/"));
    const lines = missing.map((name) => {
        const ids = tasks.filter((task) => task.requires.includes(name)).map(({ id }) => `"${id}"`);
        const some = ids.length > 3 ? [...ids.slice(0, 2), `${ids.length - 2} more tasks`] : ids;
        return `The program "${name}" is not on PATH, and is required by ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_11__/* .listed */ .KE)(some)}. Install it, or run other tasks.`;
    });
    if (lines.length > 0)
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .RigError */ .t_(lines.join("\n"), { fatal: true });
}
/** Prepares a task's fixture, and proves that its commands exist. Returns the size of its reference patch. */
async function prepareTask(rig, task, warn) {
    // Such a task has nothing to set up, and no command.
    if (!task.fixture && task.gates.every((gate) => gate.kind !== "run"))
        return undefined;
    return rig.workspaces.lend(task, async (workspace) => {
        await requirePrograms(task, workspace, rig.signal);
        if (rig.confine(workspace.folders))
            refuseHiddenPaths(task, rig.bench.file);
        for (const doubt of await doubtsAboutGates(task, workspace))
            warn(`The task "${task.id}" ${doubt}.`);
        const reference = task.reference?.patch;
        if (!reference)
            return undefined;
        const patch = await (0,_workspace_patch_js__WEBPACK_IMPORTED_MODULE_13__/* .readPatch */ .Hx)(workspace, (0,_workspace_patch_js__WEBPACK_IMPORTED_MODULE_13__/* .asGitWroteIt */ .Lf)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(reference))).catch((error) => {
            throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`${(0,_system_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .shownPath */ .pS)(reference)}:1: This is no patch (${(0,_system_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}). Make it with git diff.`);
        });
        return patch.lines;
    });
}
/** Gates that could never fail, or never pass. */
async function doubtsAboutGates(task, workspace) {
    if (!task.fixture)
        return [];
    const present = [...workspace.template.tree.keys()].map((path) => path.slice(_workspace_layout_js__WEBPACK_IMPORTED_MODULE_12__/* .WORK */ .Ar.length + 1));
    const guarded = task.gates.flatMap((gate) => (gate.kind === "unchanged" ? gate.options : []));
    const read = task.gates.flatMap((gate) => gate.kind === "file" && task.grade === "clean" ? [gate.options.path] : []);
    return [
        ...guarded
            .filter((pattern) => !present.some((0,_gates_unchanged_js__WEBPACK_IMPORTED_MODULE_4__/* .coveredBy */ .U)([pattern])))
            .map((pattern) => `wants "${pattern}" unchanged, but its fixture has no such file`),
        ...(await (0,_workspace_patch_js__WEBPACK_IMPORTED_MODULE_13__/* .ignoredAmong */ .rO)(workspace, guarded, task.ignore)).map((path) => `wants "${path}" unchanged, but it is ignored, so no change would be seen`),
        ...(await (0,_workspace_patch_js__WEBPACK_IMPORTED_MODULE_13__/* .ignoredAmong */ .rO)(workspace, read, task.ignore)).map((path) => `checks "${path}", which is ignored and so never reaches grading. Use grade: in-place`),
    ];
}
/** A gate that reads its task's folder would find nothing there, and fail every trial. */
function refuseHiddenPaths(task, benchFile) {
    const hidden = [
        task.hidden,
        task.reference?.patch,
        (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .isInside */ .FK)(benchFile, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(task.file)) ? undefined : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(task.file),
    ];
    const gate = task.gates.find(({ kind, options }) => kind === "run" && hidden.some((path) => path && options.includes(path)));
    if (!gate)
        return;
    const cause = `The gate "${gate.name}" of "${task.id}" names a path that the sandbox hides.`;
    throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .RigError */ .t_(`${cause} Put its files under "hidden", and name them as they lie in the workspace.`, {
        fatal: true,
    });
}
async function requirePrograms(task, { folders }, signal) {
    const gateCommands = task.gates.flatMap((gate) => (gate.kind === "run" ? [gate.options] : []));
    const place = { cwd: folders.work, env: (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .commandEnvironment */ .J$)(folders), timeoutMs: 10_000, signal };
    for (const command of [...gateCommands, ...Object.values(task.quality)]) {
        const program = (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_10__/* .leadingProgram */ .XY)(command);
        if (!program || (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .findProgram */ .Kp)(program, folders.work))
            continue;
        // It may yet be a word of the shell's own, such as `cd` or `if`.
        const { exitCode } = await (0,_system_processes_js__WEBPACK_IMPORTED_MODULE_9__/* .withProcesses */ .GN)((scope) => (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_10__/* .runShell */ .E5)(scope, `command -v ${program}`, place));
        if (exitCode !== 0)
            throw (0,_gates_run_js__WEBPACK_IMPORTED_MODULE_3__/* .missingProgramError */ .l6)(program, command, task.id);
    }
}
/** Starts an arm's servers once, to learn what they offer and to fail now if one cannot start. */
function shakeHands(rig, arm, task) {
    return rig.workspaces
        .lend(task, ({ folders }) => (0,_system_processes_js__WEBPACK_IMPORTED_MODULE_9__/* .withProcesses */ .GN)((scope) => {
        const host = { scope, env: (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .commandEnvironment */ .J$)(folders), signal: rig.signal, workspace: folders.work };
        return rig.servers.use(arm.servers, host, async (connections) => connections.map((c) => c.handshake));
    }, rig.confine(folders)))
        .catch((error) => {
        if (!(error instanceof _system_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .RigError */ .t_))
            throw error;
        const past = arm.ref ? `, which is "${arm.ref.of}" as ${arm.ref.name} has it` : "";
        throw new _system_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .RigError */ .t_(`In the arm "${arm.name}"${past}: ${error.message}`);
    });
}
function equip(arm, handshakes) {
    const bodies = arm.skills.map(({ name, folder }) => [name, (0,_bench_skills_js__WEBPACK_IMPORTED_MODULE_2__/* .skillBody */ .k)((0,_system_text_js__WEBPACK_IMPORTED_MODULE_11__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "SKILL.md")))]);
    return { arm, offers: (0,_mcp_offer_js__WEBPACK_IMPORTED_MODULE_5__/* .toOffers */ .h)(handshakes), skillBodies: new Map(bodies) };
}


/***/ }),

/***/ 94966:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ preparedFor),
/* harmony export */   i: () => (/* binding */ prepare)
/* harmony export */ });
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69145);
/* harmony import */ var _preflight_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72738);
/* harmony import */ var _tool_doubts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14079);



/** What a trial of some task and arm needs of all that. */
function preparedFor({ referenceLines, equipment }, task, arm) {
    return {
        referenceLines: referenceLines.get(task),
        equipment: equipment.get(arm) ?? (0,_preflight_js__WEBPACK_IMPORTED_MODULE_1__/* .equip */ .Fh)(arm, []),
        everyArm: [...equipment.values()],
    };
}
/** Sets up every fixture that some blocks need, and meets every server. */
async function prepare(rig, blocks, bindings, observer) {
    const prepared = { referenceLines: new Map(), equipment: new Map() };
    const due = new Set(blocks.map((block) => block.task));
    const tasks = rig.bench.tasks.filter((task) => due.has(task));
    const announced = new Set();
    for (const [index, task] of tasks.entries()) {
        const step = task.fixture && task.setup && `Setting up ${(0,_system_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .shownPath */ .pS)(task.fixture)} ${task.ref?.name ?? ""}`.trim();
        if (step && !announced.has(step))
            observer.doing(step);
        if (step)
            announced.add(step);
        prepared.referenceLines.set(task, await (0,_preflight_js__WEBPACK_IMPORTED_MODULE_1__/* .prepareTask */ .t8)(rig, task, (message) => observer.warn(message)));
        // Servers come after the first task, whose workspace they borrow, and before the slow setups of the rest.
        if (index > 0)
            continue;
        for (const arm of rig.bench.arms) {
            const bound = bindings.arms.get(arm);
            if (bound?.servers.length)
                observer.doing(`Starting the servers of ${arm.name}`);
            prepared.equipment.set(arm, bound ? (0,_preflight_js__WEBPACK_IMPORTED_MODULE_1__/* .equip */ .Fh)(bound, await (0,_preflight_js__WEBPACK_IMPORTED_MODULE_1__/* .shakeHands */ .Jm)(rig, bound, task)) : (0,_preflight_js__WEBPACK_IMPORTED_MODULE_1__/* .equip */ .Fh)(arm, []));
        }
    }
    for (const task of tasks)
        for (const doubt of (0,_tool_doubts_js__WEBPACK_IMPORTED_MODULE_2__/* .doubtsAboutTools */ .c)(task, rig.bench, (arm) => prepared.equipment.get(arm)?.offers ?? []))
            observer.warn(`The task "${task.id}" ${doubt}`);
    return prepared;
}


/***/ }),

/***/ 14079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ doubtsAboutTools)
/* harmony export */ });
/* harmony import */ var _agents_builtin_toolbox_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48601);
/* harmony import */ var _bench_bench_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4448);
/* harmony import */ var _gates_tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92231);
/* harmony import */ var _system_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7119);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36290);





/**
 * What is wrong with a task's tools gates, given what the servers that were met offer. A call that only one arm can
 * make decides the trial by itself.
 */
function doubtsAboutTools(task, bench, offersOf) {
    const gates = task.gates.flatMap((gate) => (gate.kind === "tools" ? [gate.options] : []));
    if (gates.length === 0)
        return [];
    const arms = bench.arms.map((arm) => ({
        name: arm.name,
        served: offersOf(arm).flatMap(({ tools }) => tools.flatMap(({ name, server, wireName }) => [name, server, wireName])),
        builtIn: (0,_agents_builtin_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .ownToolNames */ .t)(task, arm),
        // A server that was left out, or did not start, may have any tool.
        isMet: offersOf(arm).length === arm.servers.length,
        // Other agents have tools of their own, by names that we cannot know.
        isOurs: bench.models.every((model) => ["builtin", "oneshot"].includes(String((0,_bench_bench_js__WEBPACK_IMPORTED_MODULE_4__/* .agentOf */ .jk)(model, arm)))),
    }));
    const lacking = (pattern) => {
        const isServed = arms.some(({ served }) => (0,_gates_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .isNamed */ .e)(served, pattern));
        return arms
            .filter(({ isMet, isOurs }) => isMet && (isOurs || isServed))
            .filter(({ served, builtIn }) => !(0,_gates_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .isNamed */ .e)([...served, ...builtIn], pattern))
            .map(({ name }) => name);
    };
    const unknown = (pattern) => {
        const meant = (0,_system_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .p)(pattern, arms.flatMap(({ served, builtIn }) => [...served, ...builtIn]));
        return `names the tool "${pattern}", which no arm has. ${meant ? `Did you mean "${meant}"?` : "Correct the name."}`;
    };
    return [
        ...gates.flatMap(({ never = [] }) => never.filter((name) => lacking(name).length === arms.length).map(unknown)),
        ...gates.flatMap(({ called = [] }) => called.flatMap((name) => {
            const without = lacking(name);
            if (without.length === 0)
                return [];
            if (without.length === arms.length)
                return unknown(name);
            return `requires a call of "${name}", so ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(without)} can never pass it, and any other arm looks better. Grade the result instead: the report says how often a tool was used.`;
        })),
    ];
}


/***/ }),

/***/ 3583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ gradingFiles),
/* harmony export */   n: () => (/* binding */ workFiles)
/* harmony export */ });
/* harmony import */ var _meter_usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70402);
/* harmony import */ var _results_details_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38668);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36290);



/** What the agent did, as files for the trial's folder, with every known secret removed. */
function workFiles(leavings, secrets) {
    const { session, notes, answer, finished, folder, calls, patch } = leavings;
    const { exchanges } = session;
    const json = (value, indent) => `${JSON.stringify(secrets.redactAll(value), null, indent)}\n`;
    // Replies are kept assembled: a secret that a stream cut in two could not be found and removed.
    const traffic = exchanges.map(({ request, reply = null, complete, refusals, ms }) => json({ request, reply, complete, refusals, ms }));
    const turns = exchanges.map(({ reply }) => ({
        input: reply?.tokens?.input ?? null,
        output: reply?.tokens?.output ?? null,
    }));
    const written = patch?.bytes.toString("latin1") ?? "";
    const stored = secrets.redact(written);
    const redacted = stored !== written || secrets.redact(answer) !== answer;
    return {
        [_results_details_js__WEBPACK_IMPORTED_MODULE_0__/* .FILES */ .cn.trajectory]: json({ answer, finished, redacted, folder, messages: (0,_meter_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .trajectoryOf */ .Ri)(exchanges), calls, turns }, 2),
        [_results_details_js__WEBPACK_IMPORTED_MODULE_0__/* .FILES */ .cn.traffic]: traffic.join(""),
        ...(patch && { [_results_details_js__WEBPACK_IMPORTED_MODULE_0__/* .FILES */ .cn.patch]: Buffer.from(stored, "latin1") }),
        ...(notes.log && { [_results_details_js__WEBPACK_IMPORTED_MODULE_0__/* .FILES */ .cn.agentLog]: secrets.redact(notes.log) }),
    };
}
/** What it was graded by. The reference goes along, so that a result folder needs no bench to be read. */
function gradingFiles(gateLog, reference, secrets) {
    return {
        ...(gateLog && { [_results_details_js__WEBPACK_IMPORTED_MODULE_0__/* .FILES */ .cn.gateLog]: secrets.redact(gateLog) }),
        ...(reference && { [_results_details_js__WEBPACK_IMPORTED_MODULE_0__/* .FILES */ .cn.reference]: secrets.redact((0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(reference)) }),
    };
}


/***/ }),

/***/ 87587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ runTrial)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/gates/quality.ts
var quality = __webpack_require__(26213);
// EXTERNAL MODULE: ./src/mcp/offer.ts
var offer = __webpack_require__(62990);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/meter/settings.ts
var settings = __webpack_require__(51200);
;// CONCATENATED MODULE: ./src/meter/exposure.ts




/** Agents re-wrap, escape and shorten what they are given, so only letters and digits are compared. */
const gist = (text) => text.toLowerCase().replace(/&#?\w+;|[^\p{L}\p{N}]/gu, "");
const SKILL_GIST = 80;
/** Reads off the wire whether a trial had all that its arm declares, and nothing that only another does. */
function checkExposure(exchanges, own, others) {
    const wire = new Wire(exchanges);
    const parts = partsOf(own, wire);
    const missing = parts.filter((part) => part.offered === false).map(describe);
    const leaked = others.all
        .filter((other) => other.arm.name !== own.arm.name)
        .flatMap((other) => leaks(other, own, wire, others));
    const faults = [
        ...(missing.length > 0 ? [`The requests lacked ${(0,system_text/* listed */.KE)(missing)}.`] : []),
        ...(leaked.length > 0
            ? [`The requests held ${(0,system_text/* listed */.KE)([...new Set(leaked)])}, which only another arm declares.`]
            : []),
    ];
    const change = parts.filter((part) => own.arm.name === others.baseline.name || !hasSame(others.baseline, own.arm, part));
    const usable = change.filter((part) => part.used !== null);
    return {
        faults,
        exposure: {
            offered: parts.length === 0 || parts.some((part) => part.offered === null) ? null : missing.length === 0,
            // Instructions and settings act on every request, so an arm with any of them is never "unused".
            used: usable.length === 0 || usable.length < change.length ? null : usable.some((part) => part.used),
            parts,
        },
    };
}
class Wire {
    exchanges;
    seen;
    /** Without side requests such as titles, which offer no tools and have default settings of their own. */
    working;
    /** What the agent's own loop offered on its first turn. A server that joins later was not given a fair trial. */
    firstTools;
    allTools;
    calledTools;
    /** What the harness wrote, as opposed to what the model wrote or a tool returned. */
    prompts;
    constructor(exchanges) {
        this.exchanges = exchanges;
        const prompts = exchanges.map((exchange) => exchange.prompt);
        const turn = (index) => prompts[index]?.messages.filter((m) => m.role === "assistant").length ?? 0;
        const first = prompts.findIndex((prompt) => prompt.tools.length > 0);
        const called = new Set(exchanges.flatMap(({ reply }) => reply?.toolCalls.map((call) => call.name) ?? []));
        this.seen = exchanges.length > 0;
        this.working = first < 0 ? exchanges : exchanges.filter(({ prompt }) => prompt.tools.length > 0);
        this.firstTools = turn(first) <= turn(0) ? (prompts[first]?.tools ?? []) : [];
        this.allTools = [
            ...new Map(prompts.flatMap(({ tools }) => tools.map((tool) => [tool.name, tool]))).values(),
        ];
        this.calledTools = this.allTools.filter((tool) => called.has(tool.name));
        this.prompts = this.gistOf((message) => message.role === "system" || message.role === "user", this.allTools);
    }
    gistOf(wanted, tools = []) {
        const texts = this.exchanges.flatMap(({ prompt }) => prompt.messages.filter(wanted).map(({ text }) => text));
        return [...new Set(texts), ...tools.map((tool) => tool.description)].map(gist).join("\n");
    }
}
function partsOf({ arm, offers, skillBodies }, wire) {
    const observed = (fact) => (wire.seen ? fact() : null);
    const known = (tools) => new Set(tools.map((tool) => (0,offer/* recognise */.G)(tool, offers)));
    const [offered, called] = [known(wire.firstTools), known(wire.calledTools)];
    const everything = arm.skills.length > 0 ? wire.gistOf((message) => message.role !== "assistant") : "";
    return [
        ...offers.map(({ server, tools }) => ({
            kind: "server",
            name: server,
            // A server with no tools leaves no trace in a request: its handshake is the proof.
            offered: tools.length === 0 || observed(() => tools.every((tool) => offered.has(tool))),
            used: tools.length === 0 ? null : observed(() => tools.some((tool) => called.has(tool))),
        })),
        ...arm.skills.map(({ name, description }) => ({
            kind: "skill",
            name,
            offered: observed(() => wire.prompts.includes(gist(description).slice(0, SKILL_GIST))),
            used: observed(() => wasLoaded(skillBodies.get(name) ?? "", everything)),
        })),
        ...arm.instructions.map(({ name, text }) => ({
            kind: "instructions",
            name,
            offered: observed(() => wire.prompts.includes(gist(text))),
            used: null,
        })),
        ...Object.entries(arm.settings).map(([name, value]) => ({
            kind: "setting",
            name,
            offered: observed(() => allHave(wire.exchanges, name, value)),
            used: null,
        })),
    ];
}
function allHave(exchanges, name, value) {
    return exchanges.every(({ request, protocol }) => (0,settings/* hasSetting */.V)(request, name, value, protocol));
}
/** Tools number the lines that they return, so the body is sought line by line. */
function wasLoaded(body, seen) {
    const lines = body.split("\n").map(gist).filter(Boolean).slice(0, 10);
    return lines.length > 0 && lines.every((line) => seen.includes(line));
}
function leaks(other, own, wire, { taskText, settings }) {
    const ownTexts = [
        taskText,
        ...own.arm.instructions.map(({ text }) => text),
        ...own.arm.skills.map(({ description }) => description),
        ...own.skillBodies.values(),
        ...own.offers.flatMap((offer) => [offer.instructions, ...offer.tools.map((tool) => tool.description)]),
    ]
        .map(gist)
        .join("");
    const isForeign = (text) => wire.prompts.includes(text) && !ownTexts.includes(text);
    const strangers = wire.allTools.filter((tool) => !(0,offer/* recognise */.G)(tool, own.offers));
    const isSet = ([name, value]) => (0,hash/* digest */.b)(settings[name]) !== (0,hash/* digest */.b)(value) && wire.seen && allHave(wire.working, name, value);
    return [
        ...strangers
            .flatMap((tool) => (0,offer/* recognise */.G)(tool, other.offers) ?? [])
            .map((tool) => describe({ kind: "server", name: tool.server })),
        ...other.arm.skills
            .filter((skill) => isForeign(gist(skill.description)))
            .map(({ name }) => describe({ kind: "skill", name })),
        ...other.arm.instructions
            .filter(({ text }) => isForeign(gist(text)))
            .map(({ name }) => describe({ kind: "instructions", name })),
        ...Object.entries(other.arm.settings)
            .filter(isSet)
            .map(([name]) => describe({ kind: "setting", name })),
    ];
}
function hasSame(baseline, own, { kind, name }) {
    const declared = (arm) => ({
        server: arm.servers
            .filter((server) => server.name === name)
            .map(({ source }) => [source.value, source.folder]),
        skill: arm.skills.find((skill) => skill.name === name),
        instructions: arm.instructions.find((instructions) => instructions.name === name),
        setting: arm.settings[name],
    })[kind];
    return (0,hash/* digest */.b)(declared(baseline)) === (0,hash/* digest */.b)(declared(own));
}
function describe({ kind, name }) {
    return `the ${kind === "server" ? "tools of the server" : kind} "${name}"`;
}

// EXTERNAL MODULE: ./src/meter/usage.ts
var meter_usage = __webpack_require__(70402);
// EXTERNAL MODULE: ./src/models/cost.ts
var cost = __webpack_require__(62661);
// EXTERNAL MODULE: ./src/results/trial.ts
var results_trial = __webpack_require__(66794);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/workspace/patch.ts
var workspace_patch = __webpack_require__(15115);
;// CONCATENATED MODULE: ./src/run/calls.ts


/** What Codex and Gemini CLI call theirs, so that one gate serves every agent. */
const SHELLS = ["exec_command", "shell", "shell_command", "run_shell_command"];
function calledTools(exchanges, offers) {
    return exchanges.flatMap(({ prompt, reply, complete }) => (complete && reply ? reply.toolCalls : []).map(({ name, arguments: input }) => {
        const offered = prompt.tools.find((tool) => tool.name === name);
        const isReadable = !input.trim().startsWith("{") || (0,system_text/* parseJson */.qF)(input) !== undefined;
        return offered ? calledTool(offered, isReadable, offers) : { name, aliases: [], isReal: false };
    }));
}
function calledTool(seen, isReal, offers) {
    const tool = (0,offer/* recognise */.G)(seen, offers);
    return {
        name: seen.name,
        aliases: tool ? [tool.name, tool.server, tool.wireName] : SHELLS.includes(seen.name) ? ["bash"] : [],
        isReal,
    };
}
function countByName(calls) {
    const counts = new Map();
    for (const { name } of calls)
        counts.set(name, (counts.get(name) ?? 0) + 1);
    return Object.fromEntries(counts);
}

// EXTERNAL MODULE: ./src/run/grade.ts + 8 modules
var grade = __webpack_require__(28400);
// EXTERNAL MODULE: ./src/run/outcome.ts
var outcome = __webpack_require__(36497);
// EXTERNAL MODULE: ./src/run/perform.ts
var perform = __webpack_require__(28688);
// EXTERNAL MODULE: ./src/run/trial-files.ts
var trial_files = __webpack_require__(3583);
;// CONCATENATED MODULE: ./src/run/trial.ts














const HOST = (0,external_node_os_.hostname)();
/** Runs one attempt at a trial, from a pristine workspace to its graded record. Only an interrupt throws. */
async function runTrial(rig, order, workspace) {
    const { key, task, endpoint } = order;
    const { arm } = order.equipment;
    const startedAt = new Date().toISOString();
    const closeWatch = await order.watch.open();
    const performance = await (0,perform/* perform */.y)(rig, order, arm, workspace.folders);
    const { session, notes, answer } = performance;
    const wallMs = Math.round(session.clock.elapsedMs);
    const { contamination, server, gpu, faults: serverFaults } = await closeWatch(session.exchanges, wallMs);
    const equipment = { ...order.equipment, offers: offersOfTrial(order.equipment, performance) };
    const own = endpoint.direct || notes.exposure ? notes.own : undefined;
    const calls = own
        ? own.toolCalls.map((name) => calledTool({ name, description: "" }, true, equipment.offers))
        : calledTools(session.exchanges, equipment.offers);
    const { exposure, faults: exposureFaults } = checkExposure(session.exchanges, equipment, {
        baseline: rig.bench.baseline,
        all: order.everyArm,
        taskText: `${task.system ?? ""}\n${task.prompt}`,
        settings: session.settings,
    });
    const isObserved = own !== undefined || session.exchanges.length > 0;
    const faults = [...(contamination ? [contamination] : []), ...serverFaults, ...exposureFaults];
    const { usage, costUsd } = own ?? (0,meter_usage/* totalUsage */.GG)(session.exchanges);
    const findings = {
        votes: [],
        context: notes.context ? { ...notes.context, coverage: null, missing: [] } : null,
    };
    let { stop } = performance;
    let patch;
    let grades = outcome/* UNGRADED */.$Q;
    let finished = false;
    try {
        if (task.fixture)
            patch = await (0,workspace_patch/* takePatch */.AN)(workspace, ignoredPaths(arm, task));
        if (!stop && !isObserved && task.gates.some((gate) => gate.kind === "tools")) {
            throw new errors/* RigError */.t_("The agent made no request through the meter, so a tools gate cannot be checked.", {
                fatal: true,
            });
        }
        finished = !stop && faults.length === 0;
        if (finished) {
            const messages = (0,meter_usage/* trajectoryOf */.Ri)(session.exchanges);
            const work = { task, answer, calls, patch: patch ?? workspace_patch/* NO_CHANGE */.XG, findings, messages };
            grades = await new grade/* Grader */.S(rig, workspace, work).grade();
        }
    }
    catch (error) {
        rig.signal.throwIfAborted();
        stop ??= error;
    }
    const trial = {
        format: results_trial/* FORMAT */.uB,
        id: (0,results_trial/* trialId */.k)(key),
        attempt: order.attempt,
        ...key,
        ...(0,outcome/* gradedAs */.M3)({ stop, faults, grades }, rig.secrets),
        usage,
        costUsd: costUsd ?? (0,cost/* priceOf */.x)(usage, wallMs, endpoint.price, order.concurrency),
        countedBy: own ? (own.countedBy ?? "agent") : "meter",
        agent: { name: order.worker.name, version: order.worker.version },
        wallMs,
        tools: {
            calls: isObserved ? calls.length : null,
            errors: notes.toolErrors,
            byName: rig.secrets.redactAll(countByName(calls)),
        },
        exposure: rig.secrets.redactAll(notes.exposure ?? exposure),
        diff: patch
            ? { files: patch.files, lines: patch.lines, minimality: (0,quality/* minimality */.S)(patch.lines, order.referenceLines) }
            : null,
        speed: (0,meter_usage/* speedOf */.r7)(session.exchanges, wallMs),
        ...rig.secrets.redactAll({ server, gpu, ...findings }),
        simulated: endpoint.simulated,
        replayed: false,
        startedAt,
        host: HOST,
    };
    const files = {
        ...(0,trial_files/* workFiles */.n)({ ...performance, finished, folder: workspace.folders.root, calls, patch }, rig.secrets),
        ...(0,trial_files/* gradingFiles */.a)(grades.log, task.reference?.patch, rig.secrets),
    };
    return { trial, error: (0,outcome/* rigErrorIn */.Cj)(stop), contamination, files };
}
/** A server's tools may depend on the workspace, but one that had tools before the run may not lose them all. */
function offersOfTrial({ offers }, { notes }) {
    return offers.map((expected) => notes.offers?.find((own) => own.server === expected.server && own.tools.length > 0) ?? expected);
}
/** An agent may copy the arm's skills into the workspace, to `.claude/skills` or the like. */
function ignoredPaths(arm, task) {
    return [...arm.ignore, ...task.ignore, ...arm.skills.map((skill) => `/.*/skills/${(0,hash/* slug */.y)(skill.name)}/`)];
}


/***/ })

};
