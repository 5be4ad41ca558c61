export const id = 2333;
export const ids = [2333,9413];
export const modules = {

/***/ 12333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/bench/load.ts + 1 modules
var load = __webpack_require__(39413);
// EXTERNAL MODULE: ./src/bench/problems.ts
var problems = __webpack_require__(37364);
// EXTERNAL MODULE: ./src/run/refs.ts
var run_refs = __webpack_require__(96071);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/memory.ts
var memory = __webpack_require__(65366);
// EXTERNAL MODULE: ./src/system/secrets.ts
var system_secrets = __webpack_require__(91376);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/workspace/tree.ts
var tree = __webpack_require__(1109);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
;// CONCATENATED MODULE: ./src/action/event.ts

/** The commit under test. On a pull request that is its head, not the merge commit that is checked out. */
function headSha() {
    return github/* context */._.payload.pull_request?.head.sha ?? github/* context */._.sha;
}
function runUrl() {
    return `${github/* context */._.serverUrl}/${github/* context */._.repo.owner}/${github/* context */._.repo.repo}/actions/runs/${github/* context */._.runId}`;
}
/** A deleted fork has no repository at all. */
function isFromFork() {
    const pull = github/* context */._.payload.pull_request;
    return pull !== undefined && pull.head.repo?.full_name !== pull.base.repo.full_name;
}
/** Whether this run is meant as a new measurement, even of a commit that has been measured before. */
function isRemeasurement() {
    return ["schedule", "workflow_dispatch"].includes(github/* context */._.eventName);
}
/** Schedules always run on the default branch, and their events do not say which it is. */
function isNightly() {
    const isOnDefault = github/* context */._.ref === `refs/heads/${github/* context */._.payload.repository?.default_branch}`;
    return github/* context */._.eventName === "schedule" || (isRemeasurement() && isOnDefault);
}
/** What the pull request was merged into for this run, which can be newer than the base in its event. */
async function pullRequestBase(repository) {
    const pull = github/* context */._.payload.pull_request;
    if (!pull)
        return undefined;
    const parents = (await repository.ask("cat-file", "commit", "HEAD"))?.match(/(?<=^parent )\w+/gm) ?? [];
    return parents[1] === pull.head.sha ? parents[0] : pull.base.sha;
}
/** Lets git fetch with the job's token, which a careful checkout has not left on disk. */
function fetchCredentials(token) {
    if (!token)
        return {};
    const key = `http.${github/* context */._.serverUrl}/.extraheader`;
    const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
    // The empty value clears a header that a checkout did leave, since GitHub refuses two.
    return {
        GIT_CONFIG_COUNT: "2",
        GIT_CONFIG_KEY_0: key,
        GIT_CONFIG_VALUE_0: "",
        GIT_CONFIG_KEY_1: key,
        GIT_CONFIG_VALUE_1: header,
    };
}

// EXTERNAL MODULE: ./src/run/plan.ts
var run_plan = __webpack_require__(78446);
// EXTERNAL MODULE: ./src/system/nearest.ts
var nearest = __webpack_require__(7119);
// EXTERNAL MODULE: ./src/verdict/fail-on.ts
var fail_on = __webpack_require__(25675);
;// CONCATENATED MODULE: ./src/action/inputs.ts





function readInputs() {
    const shard = core/* getInput */.V4("shard");
    return {
        mode: choice("mode", ["all", "plan", "run", "report"]),
        config: core/* getInput */.V4("config") || undefined,
        shard: shard ? (0,run_plan/* parseShard */.uK)(shard) : undefined,
        split: choice("split", ["blocks", "arms"]),
        shards: Math.ceil(positive("shards", 1)),
        token: core/* getInput */.V4("github-token"),
        variables: parseVariables(core/* getInput */.V4("env")),
        comment: isOn("comment"),
        check: isOn("check"),
        issue: isOn("issue"),
        upload: isOn("upload"),
        cache: isOn("cache"),
        allowFork: choice("allow-fork", ["false", "true"]) === "true",
        failOn: (0,fail_on/* parseFailOn */.X)(core/* getInput */.V4("fail-on")),
        jobTimeoutMs: positive("job-timeout-minutes", 360) * 60_000,
    };
}
/** Not as a .env is read: secrets are pasted in here unquoted, and may hold any character. */
function parseVariables(text) {
    const lines = text.split(/\r?\n/).map((line, index) => ({ line: line.trim(), number: index + 1 }));
    const pairs = lines
        .filter(({ line }) => line)
        .map(({ line, number }) => {
        const [, name, value] = /^([A-Za-z_]\w*)=(.*)$/.exec(line) ?? [];
        if (name)
            return [name, value];
        throw new errors/* UsageError */.eb(`Line ${number} of the input "env" is not NAME=value. Encode a value of several lines as one.`);
    });
    return Object.fromEntries(pairs);
}
/** The first value is the default. */
function choice(name, values) {
    const given = core/* getInput */.V4(name).toLowerCase() || values[0];
    const value = values.find((candidate) => candidate === given);
    if (value)
        return value;
    throw new errors/* UsageError */.eb(`The input "${name}" cannot be "${given}". ${(0,nearest/* suggest */.Z)(given, values)}`);
}
function isOn(name) {
    return choice(name, ["true", "false"]) === "true";
}
function positive(name, fallback) {
    const given = core/* getInput */.V4(name);
    const value = Number(given || fallback);
    if (value > 0 && Number.isFinite(value))
        return value;
    throw new errors/* UsageError */.eb(`The input "${name}" cannot be "${given}". Give a number above 0.`);
}

// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
;// CONCATENATED MODULE: ./src/action/job.ts


function keyOf(bench) {
    const path = (0,external_node_path_.relative)(process.cwd(), bench.file);
    const isUsual = (0,external_node_path_.dirname)(path) === "." && (0,external_node_path_.basename)(path).startsWith("liftbench.");
    return isUsual ? (0,hash/* slug */.y)(bench.name) : `${(0,hash/* slug */.y)(bench.name)}-${(0,hash/* digest */.b)(path).slice(0, 6)}`;
}
/** Relative to the workspace, since a cache is found only by the literal path that it was saved from. */
function workFolder({ key }, name) {
    return (0,external_node_path_.join)(".liftbench", key, name);
}
const ATTEMPT = Number(process.env.GITHUB_RUN_ATTEMPT ?? 1);

;// CONCATENATED MODULE: ./src/action/log.ts



function log(line) {
    core/* info */.pq((0,system_text/* forLog */.Ig)(line));
}
function warn(message) {
    core/* warning */.$e((0,system_text/* forLog */.Ig)(message));
}
/** Runs a step that the results do not depend on. Its failure is a warning, and never costs a finished run. */
async function bestEffort(failure, step) {
    try {
        return await step();
    }
    catch (error) {
        warn(`${failure}: ${(0,errors/* messageOf */.bD)(error)}`);
        return undefined;
    }
}
function fail(message) {
    core/* setFailed */.C1((0,system_text/* forLog */.Ig)(message));
}
async function writeSummary(markdown) {
    await bestEffort("The step summary was not written", () => core/* summary */.z.addRaw(markdown, true).write());
}

// EXTERNAL MODULE: ./src/report/formats.ts
var formats = __webpack_require__(5226);
// EXTERNAL MODULE: ./src/verdict/report.ts + 8 modules
var verdict_report = __webpack_require__(48939);
// EXTERNAL MODULE: ./node_modules/@actions/artifact/lib/artifact.js + 84 modules
var artifact = __webpack_require__(77935);
;// CONCATENATED MODULE: ./src/action/artifacts.ts





/** Artifacts cannot be replaced, and a re-run sees those of earlier attempts. So the attempt is in the name. */
async function uploadResults({ key }, folder, shard) {
    const part = shard ? `-shard-${shard.index}-of-${shard.count}` : "";
    return uploadFolder(`liftbench-${key}${part}-attempt-${ATTEMPT}`, folder);
}
async function uploadFolder(name, folder) {
    const entries = (0,external_node_fs_.readdirSync)((0,external_node_path_.resolve)(folder), { recursive: true, withFileTypes: true });
    const files = entries.filter((entry) => entry.isFile()).map((entry) => (0,external_node_path_.join)(entry.parentPath, entry.name));
    const { id } = await artifact/* default */.Ay.uploadArtifact(name, files, (0,external_node_path_.resolve)(folder));
    return { name, url: `${runUrl()}/artifacts/${id}` };
}
/** Downloads the latest attempt of each shard of this run. Each holds all that its shard has, so no trial comes twice. */
async function downloadShards(job) {
    const pattern = new RegExp(`^liftbench-${job.key.replaceAll(".", "\\.")}-shard-(\\d+)-of-\\d+-attempt-(\\d+)$`);
    const found = (await artifact/* default */.Ay.listArtifacts()).artifacts.flatMap(({ id, name }) => {
        const [, index, attempt] = pattern.exec(name) ?? [];
        return index ? [{ id, index: Number(index), attempt: Number(attempt) }] : [];
    });
    const latest = new Map(found.sort((a, b) => a.index - b.index || a.attempt - b.attempt).map((shard) => [shard.index, shard.id]));
    const folders = [];
    for (const [index, id] of latest) {
        folders.push(workFolder(job, `shards/${index}`));
        await artifact/* default */.Ay.downloadArtifact(id, { path: folders.at(-1) });
    }
    return folders;
}

;// CONCATENATED MODULE: ./src/action/matrix.ts


const MOST_JOBS = 256;
const USUAL_RUNNER = ["ubuntu-latest"];
/** The run jobs of a bench: so many shards for each model, or for each model and arm. */
function matrixOf(bench, split, shards) {
    const groups = (0,run_plan/* groupsOf */.c1)(bench.models, bench.arms, split);
    if (groups.length > MOST_JOBS) {
        throw new errors/* UsageError */.eb(`That makes ${groups.length} jobs, and GitHub allows ${MOST_JOBS}. Split by blocks, or bench fewer models.`);
    }
    const hands = Math.min(shards, bench.tasks.length * bench.repeats, Math.floor(MOST_JOBS / groups.length));
    return groups.flatMap(({ models, arms }, group) => Array.from({ length: hands }, (_, hand) => ({
        name: [...models, ...(split === "arms" ? arms : [])].map(({ name }) => name).join(" ") +
            (hands > 1 ? ` ${hand + 1}/${hands}` : ""),
        shard: `${group * hands + hand + 1}/${groups.length * hands}`,
        "runs-on": models[0]?.runsOn ?? USUAL_RUNNER,
    })));
}

// EXTERNAL MODULE: ./src/results/gather.ts
var gather = __webpack_require__(74003);
// EXTERNAL MODULE: ./src/results/results.ts
var results_results = __webpack_require__(29820);
// EXTERNAL MODULE: ./src/run/identity.ts
var identity = __webpack_require__(79847);
;// CONCATENATED MODULE: ./src/action/merge.ts








/** In a shard's artifact: why its job did not finish. */
const TROUBLE_FILE = "trouble.txt";
/** Makes one result folder of the shards that arrived. The rest count as lost. */
async function mergeShards(job, out) {
    const folders = await downloadShards(job);
    const parts = (0,gather/* readParts */.f)(folders.filter((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, results_results/* TRIALS_FILE */.X))), warn);
    const results = parts.length > 0 ? (0,gather/* gatherResults */.E)(parts, warn) : { run: (0,identity/* outlineRun */.I)((0,run_plan/* makePlan */.Cs)(job.bench)), trials: [] };
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(out, "trials"), { recursive: true });
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(out, results_results/* RUN_FILE */.z), `${JSON.stringify(results.run, null, 2)}\n`);
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(out, results_results/* TRIALS_FILE */.X), parts.flatMap(({ lines }) => Array.from(lines, ({ value }) => `${JSON.stringify(value)}\n`)).join(""));
    for (const trials of folders.map((folder) => (0,external_node_path_.join)(folder, "trials")).filter((path) => (0,external_node_fs_.existsSync)(path))) {
        for (const id of (0,external_node_fs_.readdirSync)(trials))
            (0,external_node_fs_.renameSync)((0,external_node_path_.join)(trials, id), (0,external_node_path_.join)(out, "trials", id));
    }
    const troubles = folders.map((folder) => (0,external_node_path_.join)(folder, TROUBLE_FILE)).filter((file) => (0,external_node_fs_.existsSync)(file));
    const broken = troubles.map((file) => (0,external_node_fs_.readFileSync)(file, "utf8"));
    return {
        results: { ...results, homes: { get: () => out } },
        broken: folders.length > 0 ? broken : ["No shard left any results. See the logs of the run jobs."],
    };
}

// EXTERNAL MODULE: ./src/report/document.ts + 2 modules
var report_document = __webpack_require__(26970);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
;// CONCATENATED MODULE: ./src/action/page.ts


/** GitHub takes 65,535 bytes in a comment, an issue or a check, and a mebibyte in a step summary. */
const POST_BYTES = 65_000;
const SUMMARY_BYTES = 1_000_000;
/** The fullest of some documents that fits. If none does, the last loses blocks from its end. */
function fit(documents, footer, limit) {
    const shortened = "The rest is too long for this place, and is in report.md.\n\n";
    const draw = (blocks, isWhole) => `${(0,markdown/* drawAsMarkdown */.Q)(blocks)}\n${isWhole ? "" : shortened}${footer}`.trimEnd();
    const fits = (text) => Buffer.byteLength(text) <= limit;
    const fitting = documents.map((blocks, index) => draw(blocks, index === 0)).find(fits);
    if (fitting)
        return fitting;
    let blocks = documents.at(-1) ?? [];
    while (blocks.length > 1 && !fits(draw(blocks, false)))
        blocks = blocks.slice(0, blocks.length >> 1);
    const text = draw(blocks, false);
    return fits(text) ? text : `${text.slice(0, limit / 4)}…`;
}
function reportPage(report, footer, limit, appendix = []) {
    const [whole, ...shorter] = (0,report_document/* pageDocuments */.gJ)(report);
    return fit([[...whole, ...appendix], ...shorter], footer, limit);
}

// EXTERNAL MODULE: ./src/results/history.ts
var results_history = __webpack_require__(82294);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/system/retry.ts
var system_retry = __webpack_require__(89871);
;// CONCATENATED MODULE: ./src/action/github.ts




const RETRIES = 3;
function statusOf(error) {
    return error?.status;
}
/**
 * Runs a whole operation again after a 5xx or a rate limit. A write can succeed and still answer 502, so an
 * operation looks before it writes.
 */
async function withApi(token, permission, operation) {
    const api = (0,github/* getOctokit */.Q)(token);
    for (let retry = 0;; retry++) {
        try {
            return await operation(api);
        }
        catch (error) {
            const status = statusOf(error) ?? 0;
            const retryAfter = error.response?.headers["retry-after"];
            const isTransient = status >= 500 || status === 429 || retryAfter !== undefined;
            if (isTransient && retry < RETRIES)
                await (0,promises_.setTimeout)((0,system_retry/* waitBefore */.f)(retry, retryAfter));
            else if (status !== 403 || /rate limit/i.test((0,errors/* messageOf */.bD)(error)))
                throw error;
            else
                throw new Error(`the token lacks "${permission}", as a fork's or Dependabot's always does (403).`);
        }
    }
}

;// CONCATENATED MODULE: ./src/action/check.ts




async function postCheck(token, report, summary, hasFailed) {
    const [telling] = report.verdicts;
    const title = telling ? `${telling.verdict}: ${telling.summary}` : "No comparison";
    await withApi(token, "checks: write", (api) => api.rest.checks.create({
        ...github/* context */._.repo,
        name: (0,system_text/* oneLine */.TN)(`liftbench: ${report.name}`, 100),
        head_sha: headSha(),
        details_url: runUrl(),
        status: "completed",
        conclusion: hasFailed ? "failure" : "success",
        output: { title: (0,system_text/* oneLine */.TN)(`${report.simulated ? "(simulated) " : ""}${title}`, 250), summary },
    }));
}

;// CONCATENATED MODULE: ./src/action/marker.ts


const ACTIONS_BOT = "github-actions[bot]";
function withMarker(body, marker) {
    return `${body}\n<!-- liftbench ${JSON.stringify(marker)} -->`;
}
/** The app to name in the marker of a post that we have just made. */
function appOf({ user }) {
    return user?.type === "Bot" && user.login !== ACTIONS_BOT ? user.login : undefined;
}
/** Our own post about a bench. Anyone can paste a marker, so the author counts too. */
async function findOwn(api, posts, bench) {
    const marked = posts.flatMap((post) => {
        const marker = (0,system_text/* parseJson */.qF)(/<!-- liftbench (\{.*\}) -->\s*$/.exec(post.body ?? "")?.[1] ?? "");
        return (0,system_text/* isRecord */.u4)(marker) && marker.bench === bench ? [{ post, marker: marker }] : [];
    });
    if (marked.length === 0)
        return undefined;
    const person = await api.rest.users.getAuthenticated().then(({ data }) => data.login, (error) => (statusOf(error) === 403 ? undefined : Promise.reject(error)));
    return marked.find(({ post: { user }, marker }) => person ? user?.login === person : user?.type === "Bot" && user.login === (marker.app ?? ACTIONS_BOT));
}

;// CONCATENATED MODULE: ./src/action/comment.ts





/** Keeps one comment for each bench on the pull request, if this run is for one. */
async function postComment(token, bench, text, isFinished) {
    const number = github/* context */._.payload.pull_request?.number;
    if (number === undefined)
        return;
    const marker = { bench, run: github/* context */._.runId, sha: headSha() };
    await withApi(token, "pull-requests: write", async (api) => {
        const { issues, pulls } = api.rest;
        const thread = { ...github/* context */._.repo, issue_number: number };
        const write = (id, app) => issues.updateComment({ ...github/* context */._.repo, comment_id: id, body: withMarker(text, { ...marker, app }) });
        const own = await findOwn(api, await api.paginate(issues.listComments, { ...thread, per_page: 100 }), marker.bench);
        const mayBeStale = !isFinished || (own && own.marker.sha !== marker.sha);
        const head = mayBeStale
            ? (await pulls.get({ ...github/* context */._.repo, pull_number: number })).data.head.sha
            : marker.sha;
        // A run that a new push cancelled has nothing to say, and one that finished late must not undo a newer one.
        const isSuperseded = !isFinished || (own && (own.marker.sha === head || own.marker.run > marker.run));
        if (marker.sha !== head && isSuperseded)
            return log("The pull request has moved on, so its comment stays as it is.");
        if (!own) {
            const { data: made } = await issues.createComment({ ...thread, body: withMarker(text, marker) });
            if (appOf(made))
                await write(made.id, appOf(made));
            return;
        }
        await write(own.post.id, own.marker.app);
    });
}

// EXTERNAL MODULE: ./src/report/trend.ts
var trend = __webpack_require__(61601);
// EXTERNAL MODULE: ./src/verdict/history.ts
var verdict_history = __webpack_require__(10269);
// EXTERNAL MODULE: ./src/stats/normal.ts
var normal = __webpack_require__(72160);
// EXTERNAL MODULE: ./src/stats/proportions.ts
var proportions = __webpack_require__(2580);
// EXTERNAL MODULE: ./src/stats/ratios.ts
var ratios = __webpack_require__(88215);
// EXTERNAL MODULE: ./src/stats/summary.ts
var summary = __webpack_require__(2303);
// EXTERNAL MODULE: ./src/system/collections.ts
var collections = __webpack_require__(72368);
// EXTERNAL MODULE: ./src/verdict/figures.ts
var figures = __webpack_require__(52724);
;// CONCATENATED MODULE: ./src/verdict/regressions.ts








/** A month of 30 nights may raise a false alarm one time in ten. The rest of that tenth is a reserve. */
const FALSE_ALARMS_A_NIGHT = 0.08 / 30;
/** An alarm stays on until a night looks this ordinary, or it would flicker with the noise. */
const STILL_SUSPECT = 0.1;
/** Once there is an alarm, saying whose it is needs only the usual evidence. */
const BLAME = 0.05;
const METRICS = ["pass rate", "tokens"];
/** Compares tonight with the normal nights before it, on the tasks whose definition is unchanged. */
function findRegressions(earlier, tonight, margins) {
    const cellOf = ({ model, arm }) => JSON.stringify([model, arm]);
    const reference = (0,collections/* groupBy */.$z)((0,verdict_history/* referenceNights */.TN)(earlier).flatMap((night) => night.records), cellOf);
    const cells = (0,collections/* groupBy */.$z)(tonight.records, cellOf);
    const models = (0,collections/* unique */.Am)(tonight.records.map((record) => record.model));
    // Each cell can get worse in two metrics, and each baseline can also catch up with its arms.
    const strict = FALSE_ALARMS_A_NIGHT / (METRICS.length * (cells.size + models.length));
    const last = earlier.at(-1);
    const stillOpen = last?.acceptedFrom === null ? last.alarms : [];
    const compared = new Set();
    const found = models.flatMap((model) => METRICS.flatMap((metric) => {
        const shiftOf = (arm) => {
            const cell = JSON.stringify([model, arm]);
            return measureShift(metric, reference.get(cell) ?? [], cells.get(cell) ?? [], margins);
        };
        const base = shiftOf(tonight.baseline);
        const arms = (0,collections/* unique */.Am)(tonight.records.filter((record) => record.model === model).map((record) => record.arm));
        return arms.flatMap((arm) => {
            const key = JSON.stringify([model, arm, metric]);
            const shift = arm === tonight.baseline ? base : shiftOf(arm);
            if (shift)
                compared.add(key);
            const isOpen = stillOpen.includes(key);
            // Too little data to show a regression does not show a recovery.
            const looksBad = isOpen &&
                shift &&
                shift.harm >= (metric === "tokens" ? Math.log1p(margins.spend) : margins.passRate);
            const kind = shift &&
                (classify(shift, base, isOpen ? STILL_SUSPECT : strict) ??
                    (looksBad && (shift === base ? "drift" : "unclear")));
            if (!shift || !kind)
                return [];
            return [
                {
                    key,
                    kind,
                    sentence: describe(kind, metric, { model, arm, baseline: tonight.baseline }, shift, base),
                },
            ];
        });
    }));
    const beyondCompare = last?.reported ? stillOpen.filter((key) => !compared.has(key)) : [];
    return [...found, ...beyondCompare.map(unresolved)];
}
function unresolved(key) {
    const [model, arm, metric] = JSON.parse(key);
    const sentence = `The ${metric} of ${arm} on ${model} had regressed, and the bench has changed too much to show a recovery.`;
    return { key, kind: "unclear", sentence };
}
function measureShift(metric, before, tonight, margins) {
    const byTask = (0,collections/* groupBy */.$z)(before, (record) => record.task);
    const strata = tonight.map((record) => ({ baseline: byTask.get(record.task) ?? [], arm: [record] }));
    const pool = (read, size) => strata
        .map(({ baseline, arm }) => ({ baseline: read(baseline), arm: read(arm) }))
        .filter(({ baseline, arm }) => size(baseline) > 0 && size(arm) > 0);
    const sides = (p, isWorse) => p >= 1 ? { pWorse: 1, pBetter: 1 } : { pWorse: isWorse ? p / 2 : 1, pBetter: isWorse ? 1 : p / 2 };
    if (metric === "pass rate") {
        const tallies = pool((records) => ({ passed: (0,summary/* sum */.c)(records.map((r) => r.passed)), n: (0,summary/* sum */.c)(records.map((r) => r.n)) }), ({ n }) => n);
        if (tallies.length === 0)
            return undefined;
        const [estimate, test] = [(0,proportions/* estimateDifference */.Yb)(tallies), (0,proportions/* exactTest */.mw)(tallies)];
        const { low, high } = estimate.interval(1);
        return {
            estimate,
            tasks: tallies.length,
            ...sides(test.p, test.direction < 0),
            harm: -estimate.change,
            error: (high - low) / 2,
        };
    }
    const values = pool((records) => records.flatMap((record) => record.tokens), ({ length }) => length);
    const estimate = values.length > 0 ? (0,ratios/* estimateRatio */._Z)(values) : undefined;
    if (!estimate?.baseline || !estimate.arm)
        return undefined;
    const test = (0,ratios/* logPermutationTest */.PW)(values);
    const matters = estimate.change * test.direction >= margins.spend;
    const [harm, error] = [Math.log1p(estimate.change), estimate.standardError / (1 + estimate.change)];
    return { estimate, tasks: values.length, ...sides(matters ? test.p : 1, test.direction > 0), harm, error };
}
function classify(shift, base, alpha) {
    const isWorse = shift.pWorse <= alpha;
    if (shift === base)
        return isWorse ? "drift" : undefined;
    if (!base)
        return isWorse ? "unclear" : undefined;
    const lostGround = shift.harm - base.harm > (0,normal/* normalQuantile */.Zl)(1 - BLAME) * Math.hypot(shift.error, base.error) + 1e-9;
    if (lostGround && (isWorse || base.pBetter <= alpha))
        return "lift";
    if (!isWorse)
        return undefined;
    return base.pWorse <= BLAME ? "drift" : "unclear";
}
function describe(kind, metric, who, shift, base) {
    const write = (value) => metric === "tokens" ? (0,figures/* figure */.vP)("tokens", value) : (0,figures/* percent */.KN)(value);
    const move = ({ estimate }) => `from ${write(estimate.baseline)} to ${write(estimate.arm)}`;
    const own = `the ${metric} of ${who.arm} on ${who.model} went ${move(shift)} on ${(0,system_text/* plural */.LS)(shift.tasks, "task")}`;
    const beside = base && base !== shift ? `, and that of ${who.baseline} ${move(base)}` : "";
    const lead = {
        drift: "The baseline drifted",
        lift: `The lift of ${who.arm} fell`,
        unclear: "By drift or by a loss of lift",
    };
    return `${lead[kind]}: ${own}${beside}.`;
}

;// CONCATENATED MODULE: ./src/action/history.ts








const nameOf = ({ key }) => `liftbench-${key}-history`;
/** The nights before this run, from the newest history that this branch of this repository left. */
async function loadHistory(job) {
    const { token } = job.inputs;
    const { data } = await withApi(token, "actions: read", (api) => api.rest.actions.listArtifactsForRepo({ ...github/* context */._.repo, name: nameOf(job), per_page: 100 }));
    const trusted = data.artifacts.flatMap(({ id, expired, workflow_run: run }) => {
        // A fork can call its branch anything, and upload anything under our name.
        const isOurs = run?.head_repository_id === run?.repository_id && `refs/heads/${run?.head_branch}` === github/* context */._.ref;
        return !expired && isOurs && run?.id && run.id < github/* context */._.runId ? [{ id, run: run.id }] : [];
    });
    const [newest] = trusted.sort((a, b) => b.run - a.run);
    if (!newest)
        return [];
    const { owner: repositoryOwner, repo: repositoryName } = github/* context */._.repo;
    const path = workFolder(job, "earlier");
    await artifact/* default */.Ay.downloadArtifact(newest.id, {
        path,
        findBy: { token, workflowRunId: newest.run, repositoryOwner, repositoryName },
    });
    return (0,results_history/* readHistory */.L)(path);
}
async function saveHistory(job, nights) {
    const folder = workFolder(job, "history");
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    (0,results_history/* writeHistory */.w)(folder, (0,verdict_history/* trimHistory */.lj)(nights));
    // The name is fixed so that it can be searched for, which makes a re-run replace it.
    if (ATTEMPT > 1)
        await artifact/* default */.Ay.deleteArtifact(nameOf(job)).catch(() => { });
    await uploadFolder(nameOf(job), folder);
}

;// CONCATENATED MODULE: ./src/action/issue.ts





const PERMISSION = "issues: write";
async function findOpen(api, key) {
    const open = await api.paginate(api.rest.issues.listForRepo, {
        ...github/* context */._.repo,
        state: "open",
        per_page: 100,
    });
    return findOwn(api, open.filter((issue) => !issue.pull_request), key);
}
async function hasOpenIssue({ inputs, key }) {
    return (await withApi(inputs.token, PERMISSION, (api) => findOpen(api, key))) !== undefined;
}
/** Opens the bench's one issue at a regression, keeps it current, and closes it when there is none. */
function syncIssue({ inputs, key, bench }, text, isRegressed) {
    const marker = { bench: key, run: github/* context */._.runId, sha: headSha() };
    return withApi(inputs.token, PERMISSION, async (api) => {
        const write = (number, app) => api.rest.issues.update({
            ...github/* context */._.repo,
            issue_number: number,
            body: withMarker(text, { ...marker, app }),
            ...(!isRegressed && { state: "closed", state_reason: "completed" }),
        });
        const own = await findOpen(api, key);
        if (own && own.marker.run <= marker.run)
            await write(own.post.number, own.marker.app);
        if (own || !isRegressed)
            return;
        const title = (0,system_text/* oneLine */.TN)(`liftbench: ${bench.name} regressed`, 200);
        const { data: made } = await api.rest.issues.create({
            ...github/* context */._.repo,
            title,
            body: withMarker(text, marker),
        });
        if (appOf(made))
            await write(made.number, appOf(made));
    });
}

;// CONCATENATED MODULE: ./src/action/nightly.ts








const HOW_TO_ACCEPT = "This issue closes when the figures recover. Close it yourself to accept them as the new normal.";
async function compareWithEarlier(job, results) {
    let earlier = await loadHistory(job);
    if (job.inputs.issue && earlier.at(-1)?.reported && !(await hasOpenIssue(job)))
        earlier = (0,verdict_history/* accept */.Ju)(earlier);
    const night = (0,verdict_history/* nightOf */.kB)(results, { run: github/* context */._.runId, sha: github/* context */._.sha, date: new Date().toISOString() });
    const regressions = findRegressions(earlier, night, job.bench.rules.margins);
    night.alarms = regressions.map(({ key }) => key);
    for (const { sentence } of regressions)
        warn(sentence);
    return { earlier, night, trend: (0,trend/* trendDocument */.T)(earlier, night, regressions) };
}
/** Keeps the bench's issue current, and hands the history on to the next night. */
async function keepWatch(job, watch, isSimulated, footer) {
    const { earlier, night, trend } = watch;
    const isRegressed = night.alarms.length > 0;
    if (job.inputs.issue) {
        const label = isSimulated ? [{ kind: "paragraph", text: "The model is simulated." }] : [];
        const text = fit([[...trend, ...label]], `${isRegressed ? `${HOW_TO_ACCEPT}\n\n` : ""}${footer}`, POST_BYTES);
        const isSynced = await bestEffort("The issue was not updated", () => syncIssue(job, text, isRegressed).then(() => true));
        night.reported = isRegressed && isSynced === true;
    }
    if (job.inputs.upload)
        await bestEffort("This run was not added to the history", () => saveHistory(job, [...earlier, night]));
}

;// CONCATENATED MODULE: ./src/action/publish.ts
















/** Puts a run's verdict everywhere that it goes. No place that refuses it keeps it from the others. */
async function publish(job, out, { results, broken }) {
    const { inputs } = job;
    const computed = (0,verdict_report/* buildReport */.F)(results);
    const failure = (0,fail_on/* failureOf */.g)(computed, inputs.failOn);
    // A broken night says nothing about the arms, so it neither joins the history nor closes an issue.
    const isComparable = isNightly() && broken.length === 0 && failure?.exitCode !== 3;
    const watch = isComparable
        ? await bestEffort("Earlier runs were not compared", () => compareWithEarlier(job, results))
        : undefined;
    const nights = watch && [...watch.earlier, watch.night];
    if (nights)
        (0,results_history/* writeHistory */.w)(out, nights);
    await (0,formats/* writeReports */.L)(out, { report: computed, results, nights });
    log(formats/* FORMATS */.h.table({ report: computed }));
    core/* setOutput */.uH("verdict", computed.verdict ?? "");
    core/* setOutput */.uH("results", (0,external_node_path_.resolve)(out));
    const report = {
        ...computed,
        notes: [...broken.map((cause) => (0,system_text/* oneLine */.TN)(cause, 1000)), ...job.notes, ...computed.notes],
    };
    const upload = inputs.upload
        ? await bestEffort("The results were not uploaded", () => uploadResults(job, out))
        : undefined;
    const footer = footerFor(upload);
    if (watch)
        await keepWatch(job, watch, report.simulated, footer);
    await writeSummary(reportPage(report, footer, SUMMARY_BYTES, watch?.trend));
    const post = reportPage(report, footer, POST_BYTES);
    const reasons = [...broken, ...(failure ? [failure.reason] : [])];
    if (inputs.comment)
        await bestEffort("No comment was posted", () => postComment(inputs.token, job.key, post, report.verdict !== "INVALID" && broken.length === 0));
    if (inputs.check && github/* context */._.payload.pull_request) {
        await bestEffort("No check run was made", () => postCheck(inputs.token, report, post, reasons.length > 0));
    }
    if (reasons.length > 0)
        fail(reasons.join("\n"));
}
/** Says that there is no verdict, so that an earlier commit's does not pass for this one's. */
async function publishFailure({ inputs, key, secrets }, error) {
    const text = fit([[{ kind: "paragraph", lead: "No verdict:", text: (0,system_text/* oneLine */.TN)(secrets.redact((0,errors/* messageOf */.bD)(error)), 2000) }]], footerFor(undefined), POST_BYTES);
    await writeSummary(text);
    if (inputs.comment)
        await bestEffort("No comment was posted", () => postComment(inputs.token, key, text, false));
}
function footerFor(upload) {
    const links = [
        `Commit ${headSha().slice(0, 7)}`,
        `[run](${runUrl()})`,
        ...(upload ? [`[raw data](${upload.url})`] : []),
    ].join(" · ");
    if (!upload)
        return links;
    const download = `gh run download ${github/* context */._.runId} -R ${github/* context */._.repo.owner}/${github/* context */._.repo.repo} -n ${upload.name} -D results`;
    return `<details><summary>Recompute</summary>\n\n\`\`\`sh\n${download}\nliftbench report results\n\`\`\`\n\n</details>\n\n${links}`;
}

// EXTERNAL MODULE: ./src/run/progress.ts
var progress = __webpack_require__(66358);
// EXTERNAL MODULE: ./src/run/run.ts
var run = __webpack_require__(19240);
// EXTERNAL MODULE: ./src/system/duration.ts
var duration = __webpack_require__(52261);
// EXTERNAL MODULE: ./src/system/signals.ts
var signals = __webpack_require__(65240);
// EXTERNAL MODULE: ./node_modules/@actions/cache/lib/cache.js + 91 modules
var cache = __webpack_require__(18091);
// EXTERNAL MODULE: ./node_modules/execa/index.js + 132 modules
var execa = __webpack_require__(4434);
;// CONCATENATED MODULE: ./src/action/caches.ts










function canCache({ inputs }) {
    return inputs.cache && (0,cache/* isFeatureAvailable */.w3)();
}
/** A half-unpacked cache is worse than none. */
async function restore(folder, key, prefixes = []) {
    const found = await bestEffort("The cache was not restored", () => (0,cache/* restoreCache */.P3)([folder], key, prefixes));
    if (!found)
        (0,tree/* remove */.TF)(folder);
    return found !== undefined;
}
async function save(folder, key) {
    await bestEffort("The cache was not saved", () => (0,cache/* saveCache */.Io)([folder], key));
}
/** Finished trials, so that a job that was cancelled or ran out of time resumes. */
class TrialCache {
    folder;
    prefix;
    constructor(folder) {
        this.folder = folder;
    }
    /** Only the same commit, addresses, models, arms, tasks and shard share a prefix. A nightly run shares it with no other run. */
    async restore({ name, models, arms, tasks, plans, versions }, addresses) {
        const planned = plans.map((plan) => ({ ...plan, startedAt: null }));
        const occasion = isRemeasurement() ? github/* context */._.runId : null;
        this.prefix = `liftbench-trials-${(0,hash/* digest */.b)([github/* context */._.sha, occasion, addresses, name, models, arms, tasks, planned, { ...versions, node: null }])}-`;
        await restore(this.folder, this.key, [this.prefix]);
    }
    async save() {
        if (this.prefix)
            await save(this.folder, this.key);
    }
    get key() {
        return `${this.prefix}${github/* context */._.runId}-${ATTEMPT}`;
    }
}
/** Templates live in a temporary folder whose name differs by run, so they pass through one whose name does not. */
const fixtureCache = {
    restore: (key, folder) => staged(key, async (stage) => (await restore(stage, `liftbench-fixture-${key}`)) && (await copy(stage, folder))),
    save: async (key, folder) => void (await staged(key, async (stage) => {
        if (await copy(folder, stage))
            await save(stage, `liftbench-fixture-${key}`);
    })),
};
async function staged(key, work) {
    const stage = `.liftbench/fixture-${key}`;
    (0,tree/* remove */.TF)(stage);
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(stage), { recursive: true });
    return work(stage).finally(() => (0,tree/* remove */.TF)(stage));
}
async function copy(from, to) {
    const copied = await bestEffort("A fixture was not cached", () => (0,execa/* execa */.Ho)("cp", ["-a", from, to]));
    if (!copied)
        (0,tree/* remove */.TF)(to);
    return copied !== undefined;
}

;// CONCATENATED MODULE: ./src/action/trials.ts








/** The part of a job's time that is kept for the steps before ours, and for saving what ran. */
const RESERVE = { share: 0.2, mostMs: 10 * 60_000 };
class ActionProgress extends progress/* LineProgress */.K {
    warn = warn;
}
/** Runs this job's trials into a folder, resuming from the cache and saving to it however the run ends. */
async function runTrials(job, out) {
    const { shard, split, jobTimeoutMs } = job.inputs;
    const plan = (0,run_plan/* makePlan */.Cs)(job.bench, shard ? { shard, split } : {});
    const cache = canCache(job) ? new TrialCache(out) : undefined;
    const allowedMs = jobTimeoutMs - Math.min(RESERVE.share * jobTimeoutMs, RESERVE.mostMs) - performance.now();
    const deadline = AbortSignal.timeout(Math.min(Math.max(0, Math.round(allowedMs)), duration/* LONGEST_TIMER_MS */.Mv));
    const signal = AbortSignal.any([(0,signals/* interruptSignal */.CW)(), deadline]);
    const { results, broken } = await (0,run/* runBench */.w)(plan, {
        out,
        secrets: job.secrets,
        observer: new ActionProgress(log),
        signal,
        fixtureCache: cache && fixtureCache,
        restore: cache && ((run, addresses) => cache.restore(run, addresses)),
    });
    (0,external_node_fs_.mkdirSync)(out, { recursive: true });
    // A cancelled job has seconds left, and the cache is what lets it resume.
    if (results.trials.length > 0)
        await cache?.save();
    const why = deadline.aborted ? "was about to run out of time" : "was cancelled";
    const stopped = signal.aborted ? [`The job ${why}.${cache ? " Re-run it to go on from there." : ""}`] : [];
    return { results, broken: [...broken, ...stopped] };
}

;// CONCATENATED MODULE: ./src/action/modes.ts















const MODES = {
    async all(job) {
        if (job.inputs.shard)
            throw new errors/* UsageError */.eb('The input "shard" goes with "mode: run".');
        const out = workFolder(job, "results");
        await publishOutcome(job, out, runTrials);
    },
    async plan({ bench, inputs }) {
        const include = matrixOf(bench, inputs.split, inputs.shards);
        core/* setOutput */.uH("matrix", JSON.stringify({ include }));
        log([
            `${(0,system_text/* plural */.LS)(include.length, "job")}:`,
            ...include.map((entry) => `- ${entry.name}, on ${entry["runs-on"].join(", ")}`),
        ].join("\n"));
        if (bench.rules.stop === "early" && include.length > bench.models.length) {
            warn("stop: early needs each model in one job. With more, every repeat runs.");
        }
    },
    async run(job) {
        const shard = job.inputs.shard ?? { index: 1, count: 1 };
        const out = workFolder(job, `shard-${shard.index}`);
        const { results, broken } = await runTrials(job, out);
        const report = (0,verdict_report/* buildShardReport */.T)(results);
        await (0,formats/* writeReports */.L)(out, { report, results });
        if (broken.length > 0)
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(out, TROUBLE_FILE), `Shard ${shard.index}/${shard.count}: ${broken.join("\n")}`);
        core/* setOutput */.uH("results", (0,external_node_path_.resolve)(out));
        const isSent = !job.inputs.upload ||
            (await bestEffort("The results were not uploaded", () => uploadResults(job, out, shard)));
        log(formats/* FORMATS */.h.table({ report }));
        await writeSummary(reportPage(report, "", SUMMARY_BYTES));
        const unsent = isSent
            ? []
            : ['The report job cannot see this shard. Re-run it, or, without artifacts, use "mode: all".'];
        if (broken.length + unsent.length > 0)
            fail([...broken, ...unsent].join("\n"));
    },
    async report(job) {
        const out = workFolder(job, "results");
        await publishOutcome(job, out, mergeShards);
    },
};
async function publishOutcome(job, out, produce) {
    const outcome = await produce(job, out).catch(async (error) => {
        await publishFailure(job, error);
        throw error;
    });
    await publish(job, out, outcome);
}

;// CONCATENATED MODULE: ./src/action/main.ts
















async function main() {
    const secrets = new system_secrets/* Secrets */.Sb(core/* setSecret */.Pq);
    try {
        const inputs = readInputs();
        secrets.add(inputs.token);
        await (isBarredFork(inputs) ? skipFork() : start(inputs, secrets));
    }
    catch (error) {
        for (const { file, line, cause, cure } of error instanceof problems/* ConfigError */.xL ? error.problems : []) {
            core/* error */.z3((0,system_text/* forLog */.Ig)(`${cause} ${cure}`), { file: (0,external_node_path_.relative)(process.cwd(), file), startLine: line });
        }
        fail(secrets.redact((0,errors/* messageOf */.bD)(error)));
    }
}
function start(inputs, secrets) {
    if (inputs.mode === "all" || inputs.mode === "run")
        (0,memory/* keepHeapSmall */.p)();
    const written = (0,load.loadBench)(inputs.config, inputs.variables);
    const key = keyOf(written);
    // A self-hosted runner keeps its workspace, and the last job's results must not pass for this one's.
    for (const name of ["results", "shards", `shard-${inputs.shard?.index ?? 1}`])
        (0,tree/* remove */.TF)(workFolder({ key }, name));
    (0,external_node_fs_.mkdirSync)(".liftbench", { recursive: true });
    (0,external_node_fs_.writeFileSync)(".liftbench/.gitignore", "*\n");
    const notes = [];
    const note = (message) => {
        notes.push(message);
        warn(message);
    };
    const refs = { findBase: pullRequestBase, credentials: fetchCredentials(inputs.token), warn: note };
    return (0,run_refs/* withRefs */.j)(written, refs, (bench) => MODES[inputs.mode]({ inputs, bench, secrets, key, notes }));
}
/** A bench runs the pull request's commands, and a plan sends them to self-hosted runners. */
function isBarredFork({ mode, allowFork }) {
    return isFromFork() && !allowFork && (mode === "plan" || process.env.RUNNER_ENVIRONMENT === "self-hosted");
}
async function skipFork() {
    const message = "This pull request is from a fork, so nothing runs until a maintainer opts in through allow-fork.";
    core/* setOutput */.uH("matrix", JSON.stringify({ include: [] }));
    core/* notice */.lm(message);
    await writeSummary(message);
}


/***/ }),

/***/ 30257:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J3: () => (/* binding */ SUITE),
/* harmony export */   ec: () => (/* binding */ builtinTaskFiles),
/* harmony export */   sD: () => (/* binding */ BUILTIN)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73382);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72368);
/* harmony import */ var _system_installation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87277);
/* harmony import */ var _system_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23597);
/* harmony import */ var _system_nearest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7119);






const BUILTIN = "builtin:";
const SUITE = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(_system_installation_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .D, "scenarios", "suite");
/** The task files of the suite that `builtin:NAME` picks: `all`, a group, a task, or a glob of those. */
function builtinTaskFiles(item) {
    const pattern = String(item.value).slice(BUILTIN.length).trim();
    const files = (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .globSync */ .AZ)("*/*/task.yaml", { cwd: SUITE, absolute: true }).sort();
    const groupOf = (file) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(file)));
    const idOf = (file) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(file));
    const picked = files.filter((file) => ["all", groupOf(file), idOf(file)].some((name) => (0,_system_names_js__WEBPACK_IMPORTED_MODULE_2__/* .matchesName */ .H)(name, pattern)));
    if (files.length === 0) {
        item.complain("This copy of liftbench has no built-in tasks.", 'Run "liftbench init" again to add them.');
    }
    else if (picked.length === 0) {
        const names = ["all", ...(0,_system_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(files.map(groupOf)), ...files.map(idOf)];
        item.complain(`There is no built-in task or group "${pattern}".`, (0,_system_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .suggest */ .Z)(pattern, names));
    }
    return picked;
}


/***/ }),

/***/ 39413:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ USUAL_NAMES),
  v: () => (/* binding */ benchFrom),
  loadBench: () => (/* binding */ loadBench)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/results/run.ts
var run = __webpack_require__(17427);
// EXTERNAL MODULE: ./src/system/errors.ts
var errors = __webpack_require__(76578);
// EXTERNAL MODULE: ./src/system/paths.ts
var paths = __webpack_require__(69145);
// EXTERNAL MODULE: ./src/bench/arms.ts
var bench_arms = __webpack_require__(39883);
// EXTERNAL MODULE: ./src/bench/models.ts
var models = __webpack_require__(45330);
// EXTERNAL MODULE: ./src/bench/problems.ts
var bench_problems = __webpack_require__(37364);
// EXTERNAL MODULE: ./src/bench/schema/bench.ts
var schema_bench = __webpack_require__(20534);
// EXTERNAL MODULE: ./src/bench/source.ts + 1 modules
var source = __webpack_require__(70831);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./src/system/nearest.ts
var nearest = __webpack_require__(7119);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/bench/builtin.ts
var builtin = __webpack_require__(30257);
// EXTERNAL MODULE: ./src/bench/schema/gates.ts
var gates = __webpack_require__(60324);
// EXTERNAL MODULE: ./src/bench/schema/task.ts
var task = __webpack_require__(76883);
;// CONCATENATED MODULE: ./src/bench/tasks.ts









const TASK_FILES = ["task.yaml", "task.yml", "task.json"];
const DEFAULT_TIMEOUT_MS = 10 * 60_000;
const DEFAULT_TURNS = 50;
function readTasks(list, defaults, judges) {
    const tasks = new Map();
    const files = new Set();
    const fromFiles = (item) => taskFiles(item)
        .filter((file) => !files.has(file) && files.add(file))
        .flatMap((file) => source/* Source */.k.read(file, task/* taskFileSchema */.t6, list.problems) ?? []);
    for (const source of list
        .items()
        .flatMap((item) => (typeof item.value === "string" ? fromFiles(item) : [item]))) {
        const task = readTask(source, defaults, judges);
        const twin = task && tasks.get(task.id);
        if (twin)
            source
                .at("id")
                .complain(`${(0,paths/* shownPath */.pS)(twin.file)} has a task "${twin.id}" already.`, 'Change one "id".');
        else if (task)
            tasks.set(task.id, task);
    }
    return [...tasks.values()];
}
function taskFiles(item) {
    const pattern = String(item.value);
    if (pattern.startsWith(builtin/* BUILTIN */.sD))
        return (0,builtin/* builtinTaskFiles */.ec)(item);
    const literal = (0,external_node_path_.resolve)(item.folder, pattern);
    if ((0,paths/* kindOf */.I)(literal) === "file")
        return [literal];
    const options = { cwd: item.folder, absolute: true, onlyFiles: false, expandDirectories: false };
    const matches = (0,paths/* kindOf */.I)(literal)
        ? [literal]
        : (0,dist/* globSync */.AZ)(pattern, { ...options, ignore: "**/node_modules/**" });
    const files = matches.sort().flatMap((match) => {
        if ((0,paths/* kindOf */.I)(match) === "file" &&
            (TASK_FILES.includes((0,external_node_path_.basename)(match)) || pattern.endsWith(`/${(0,external_node_path_.basename)(match)}`)))
            return [match];
        return TASK_FILES.map((name) => (0,external_node_path_.join)(match, name)).find(paths/* kindOf */.I) ?? [];
    });
    if (files.length === 0) {
        item.complain(`"${(0,system_text/* oneLine */.TN)(pattern, 80)}" matches no folder with a task.yaml.`, "Correct the path or glob.");
    }
    return files;
}
function readTask(source, defaults, judges) {
    const paths = {
        fixture: source.at("fixture").existingPath("folder"),
        hidden: source.at("hidden").existingPath("folder"),
        reference: readSolution(source.at("reference")),
        wrong: source
            .at("wrong")
            .items()
            .flatMap((item) => readSolution(item) ?? []),
        oracle: source.at("oracle").existingPath("file"),
    };
    const entry = source.parse(task/* taskFileSchema */.t6);
    if (!entry)
        return undefined;
    checkGates(source, judges);
    if (!entry.fixture)
        refuseWorkspaceKeys(source);
    if (paths.hidden && paths.fixture?.concat("/").startsWith(`${paths.hidden}/`)) {
        source
            .at("hidden")
            .complain("The hidden folder holds the fixture.", "Give the hidden files their own folder.");
    }
    const { file, line } = source.location;
    return {
        id: entry.id ??
            (TASK_FILES.includes((0,external_node_path_.basename)(file)) ? (0,external_node_path_.basename)((0,external_node_path_.dirname)(file)) : (0,external_node_path_.basename)(file).replace(/\.\w+$/, "")),
        system: entry.system,
        prompt: entry.prompt,
        ref: entry.ref === undefined ? undefined : { name: entry.ref, source: source.at("ref") },
        requires: entry.requires ?? [],
        setup: entry.setup,
        vars: entry.vars,
        ...paths,
        gates: entry.gates.flatMap(toGates),
        quality: entry.quality ?? {},
        grade: entry.grade ?? "clean",
        ignore: entry.ignore ?? [],
        limits: limitsOf(entry, defaults),
        file,
        line,
    };
}
function readSolution(source) {
    const { location } = source;
    if (typeof source.value === "string")
        return { patch: source.existingPath("file"), location };
    const entry = source.parse(task/* solutionSchema */.VA);
    return entry && { ...entry, patch: source.at("patch").existingPath("file"), location };
}
function checkGates(task, judges) {
    for (const gate of task.at("gates").items()) {
        const lacks = (kind, key) => gate.at(kind).value !== undefined && gate.at(kind, key).value === undefined;
        if (task.at("oracle").value === undefined && (lacks("context", "names") || lacks("judge", "rubric"))) {
            gate.complain("This gate has nothing to go by.", 'Give the task an "oracle", or the gate its "names" or "rubric".');
        }
        for (const judge of gate
            .at("judge", "judges")
            .items()
            .filter(({ value }) => !judges.includes(String(value)))) {
            const name = String(judge.value);
            judge.complain(`There is no judge "${name}".`, judges.length > 0 ? (0,nearest/* suggest */.Z)(name, judges) : 'Define it under "judges" in the bench.');
        }
    }
}
function refuseWorkspaceKeys(task) {
    const gates = task.at("gates").items();
    const places = [
        ...[task.at("reference"), ...task.at("wrong").items()].map((solution) => ({
            key: "patch",
            place: typeof solution.value === "string" ? solution : solution.at("patch"),
        })),
        ...["ref", "setup", "quality", "grade", "ignore"].map((key) => ({ key, place: task.at(key) })),
        ...gates.flatMap((gate) => ["file", "unchanged"].map((key) => ({ key, place: gate.at(key) }))),
    ];
    for (const { key, place } of places.filter(({ place }) => place.value !== undefined)) {
        place.complain(`"${key}" needs a workspace, and this task has none.`, 'Add a "fixture" to the task.');
    }
}
function toGates(entry) {
    const subject = entry.run ?? entry.file?.path;
    return gates/* GATE_KINDS */.WT.filter((kind) => entry[kind] !== undefined).map((kind) => {
        const name = entry.name ?? (subject ? `${kind}: ${(0,system_text/* oneLine */.TN)(subject, 60)}` : kind);
        return { kind, name, options: entry[kind] };
    });
}
function limitsOf(own, defaults) {
    const timeoutMs = own.timeout ?? defaults.timeout ?? DEFAULT_TIMEOUT_MS;
    return {
        timeoutMs,
        gateTimeoutMs: own["gate-timeout"] ?? defaults["gate-timeout"] ?? timeoutMs,
        turns: own.limits?.turns ?? defaults.limits?.turns ?? DEFAULT_TURNS,
        tokens: own.limits?.tokens ?? defaults.limits?.tokens,
    };
}

// EXTERNAL MODULE: ./src/bench/variables.ts
var variables = __webpack_require__(33243);
;// CONCATENATED MODULE: ./src/bench/load.ts











const USUAL_NAMES = ["liftbench.yaml", "liftbench.yml", "liftbench.json"];
/** Reads a bench from its file or its folder, or throws a ConfigError with all that is wrong with it. */
function loadBench(path = ".", given = {}) {
    const file = findBenchFile((0,external_node_path_.resolve)(path));
    return checked(file, (problems) => source/* Source */.k.read(file, schema_bench/* benchSchema */.I, problems), given);
}
/** A bench that was translated from another tool's file. Its paths and its `.env` are found from that file. */
function benchFrom(bench, file) {
    return checked(file, (problems) => source/* Source */.k.of(JSON.stringify(bench), (0,external_node_path_.resolve)(file), schema_bench/* benchSchema */.I, problems), {});
}
function checked(file, read, given) {
    const problems = new bench_problems/* Problems */.Zw();
    const source = read(problems);
    const bench = source && readBench(source, given);
    problems.throwIfAny();
    if (!bench)
        throw new errors/* UsageError */.eb(`${(0,paths/* shownPath */.pS)(file)} cannot be read.`);
    return bench;
}
function findBenchFile(path) {
    const kind = (0,paths/* kindOf */.I)(path);
    const file = kind === "file" ? path : USUAL_NAMES.map((name) => (0,external_node_path_.join)(path, name)).find(paths/* kindOf */.I);
    if (file)
        return file;
    const missing = (0,paths/* shownPath */.pS)(kind ? (0,external_node_path_.join)(path, "liftbench.yaml") : path);
    throw new errors/* UsageError */.eb(`${missing} does not exist. Write a bench there, or name another file.`);
}
function readBench(source, given) {
    const { file } = source.location;
    const options = source.parse(schema_bench/* benchOptionsSchema */.e) ?? schema_bench/* benchOptionsSchema */.e.parse({});
    if (options.network === "none" && options.sandbox === "none") {
        source.at("network").complain('"network: none" needs the sandbox.', 'Remove "sandbox: none".');
    }
    const arms = (0,bench_arms/* readArms */.S)(source.at("arms"));
    return {
        file,
        name: options.name ?? (0,external_node_path_.basename)(file).replace(/\.\w+$/, ""),
        sandbox: options.sandbox,
        network: options.network,
        repeats: options.repeats,
        concurrency: options.concurrency,
        seed: options.seed,
        retries: options.retries,
        budget: { cost: options.budget.cost, tokens: options.budget.tokens, timeMs: options.budget.time },
        rules: {
            stop: options.stop,
            spend: options.spend ?? null,
            margins: {
                passRate: options.margins?.["pass-rate"] ?? run/* DEFAULT_RULES */.ck.margins.passRate,
                spend: options.margins?.spend ?? run/* DEFAULT_RULES */.ck.margins.spend,
            },
        },
        aa: false,
        models: (0,models/* readModels */.FJ)(source, options.agent, arms),
        judges: (0,models/* readJudges */.Xf)(source.at("judges")),
        arms,
        baseline: arms.find((arm) => arm.name.toLowerCase() === "baseline") ?? arms.find((arm) => !arm.ref) ?? bench_arms/* PLAIN_ARM */.o,
        tasks: readTasks(source.at("tasks"), options, source
            .at("judges")
            .entries()
            .map(([name]) => name)),
        variables: (0,variables/* readVariables */.Ch)((0,external_node_path_.dirname)(file), given),
        problems: source.problems,
    };
}


/***/ }),

/***/ 45330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FJ: () => (/* binding */ readModels),
/* harmony export */   Xf: () => (/* binding */ readJudges),
/* harmony export */   i6: () => (/* binding */ NO_MODEL),
/* harmony export */   ko: () => (/* binding */ readModel)
/* harmony export */ });
/* harmony import */ var _models_providers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11608);
/* harmony import */ var _system_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7119);
/* harmony import */ var _bench_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4448);
/* harmony import */ var _conform_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49792);
/* harmony import */ var _schema_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8953);
/* harmony import */ var _schema_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99247);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70831);







const SERVE_TIMEOUT_MS = 30 * 60_000;
/** Stands where a bench needs no model. Nothing is ever sent to it. */
const NO_MODEL = "no model";
const NOWHERE = '{"base-url": "http://none.invalid"}';
function readModels(bench, agent, arms) {
    const written = bench.at("models").entries();
    const stand = written.length > 0 ? undefined : _source_js__WEBPACK_IMPORTED_MODULE_5__/* .Source */ .k.of(NOWHERE, bench.location.file, _schema_model_js__WEBPACK_IMPORTED_MODULE_3__/* .modelSchema */ .h, bench.problems);
    const models = (stand ? [[NO_MODEL, stand]] : written).flatMap(([name, source]) => readModel(name, source, agent, arms) ?? []);
    // These checks tell models apart only by whether they are oneshot, so one of each kind will do.
    const kinds = [...new Map(models.map((model) => [model.agent === "oneshot", model])).values()];
    for (const [model, arm] of kinds.flatMap((one) => arms.map((other) => [one, other]))) {
        const isOneshot = (0,_bench_js__WEBPACK_IMPORTED_MODULE_6__/* .agentOf */ .jk)(model, arm) === "oneshot";
        const place = bench.at("arms", arm.name);
        if (stand && (0,_bench_js__WEBPACK_IMPORTED_MODULE_6__/* .asksModel */ .mE)(model, arm)) {
            bench
                .at("models")
                .complain('"models" is missing.', "Add one, such as qwen: {base-url: http://127.0.0.1:8000/v1, model: NAME}.");
        }
        if (arm.oneshot && !isOneshot)
            place.complain('"oneshot" is for "agent: oneshot".', "Set that agent, or remove the key.");
        if (isOneshot && arm.servers.length !== (arm.oneshot ? 1 : 0)) {
            place.complain("A oneshot arm is one server and one call, or neither.", 'Give it one server under "mcp", and "oneshot".');
        }
    }
    return models;
}
function readJudges(judges) {
    return judges.entries().flatMap(([name, source]) => {
        if (source.at("serve").value)
            source
                .at("serve")
                .complain("A judge is needed all along, so it cannot be served in turn.", "Start it yourself.");
        return readModel(name, source) ?? [];
    });
}
function readModel(name, source, benchAgent = "builtin", arms = []) {
    const entry = source.parse(_schema_model_js__WEBPACK_IMPORTED_MODULE_3__/* .modelSchema */ .h);
    if (!entry)
        return undefined;
    const agent = entry.agent ?? benchAgent;
    const known = _models_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDER_NAMES */ .xd.find((candidate) => candidate === entry.provider);
    const opencodeProvider = known ? undefined : entry.provider;
    // The opencode config is looked at only when the model runs, since other machines may not have it.
    if (opencodeProvider && ![agent, ...arms.map((arm) => arm.agent)].includes("opencode")) {
        source
            .at("provider")
            .complain(`"provider" cannot be "${opencodeProvider}".`, (0,_system_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .Z)(opencodeProvider, _models_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDER_NAMES */ .xd));
    }
    const provider = known && _models_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .PROVIDERS */ .xq[known];
    const usualUrl = provider?.baseUrlEnv
        ? `\${${provider.baseUrlEnv}:-${provider.baseUrl}}`
        : provider?.baseUrl;
    return {
        name,
        provider: known,
        opencodeProvider,
        agent,
        context: entry.context,
        baseUrl: entry["base-url"] ?? usualUrl ?? "",
        id: entry.model ?? name,
        apiKeyEnv: entry["api-key-env"] ?? provider?.apiKeyEnv,
        settings: (0,_schema_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .wireSettings */ .t)(entry.settings),
        idleTimeoutMs: entry["idle-timeout"],
        serve: entry.serve && {
            start: entry.serve.start,
            stop: entry.serve.stop,
            cwd: source.at("serve", "cwd").existingPath("folder") ?? source.folder,
            timeoutMs: entry.serve.timeout ?? SERVE_TIMEOUT_MS,
        },
        lock: (0,_conform_js__WEBPACK_IMPORTED_MODULE_2__/* .truthOf */ .D)(entry.lock ?? "") ?? entry.lock,
        price: entry.price && priceFrom(entry.price),
        runsOn: entry["runs-on"],
        source,
    };
}
function priceFrom(written) {
    const { input = 0, output = 0, "cached-input": cachedInput = input, "cache-write": cacheWrite = input, } = written;
    const gpuHour = written["gpu-hour"];
    return gpuHour === undefined ? { input, cachedInput, cacheWrite, output } : { gpuHour };
}


/***/ }),

/***/ 61601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ trendOf),
/* harmony export */   T: () => (/* binding */ trendDocument)
/* harmony export */ });
/* harmony import */ var _stats_summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2303);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72368);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36290);
/* harmony import */ var _verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52724);
/* harmony import */ var _verdict_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10269);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83578);






const NIGHTS_SHOWN = 10;
/** What tonight's run found against earlier ones, and each arm's figures night by night. */
function trendDocument(earlier, tonight, regressions) {
    const reference = (0,_verdict_history_js__WEBPACK_IMPORTED_MODULE_2__/* .referenceNights */ .TN)(earlier);
    const tasks = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(tonight.records.map((record) => record.task));
    const keyOf = ({ model, arm, task }) => JSON.stringify([model, arm, task]);
    const known = new Set(reference.flatMap((night) => night.records.map(keyOf)));
    const old = tonight.records.filter((record) => known.has(keyOf(record)));
    const compared = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(old.map((record) => record.task));
    const cellOf = ({ model, arm }) => `${arm} on ${model}`;
    const fresh = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(tonight.records.map(cellOf)).filter((cell) => !old.some((record) => cellOf(record) === cell));
    const changed = tasks.length - compared.length;
    const basis = `against ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(reference.length, "earlier run")}, on ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(compared.length, "task")}`;
    const text = compared.length === 0
        ? "(there is no earlier run of these tasks to compare with)."
        : `${basis}${changed ? `; ${changed} more are new or changed` : ""}.${fresh.length > 0 ? ` Without history: ${(0,_system_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(fresh)}.` : ""}`;
    const lead = regressions.length > 0 ? "Regression" : compared.length > 0 ? "No regression found" : "No history";
    return [
        { kind: "paragraph", lead, text },
        ...(regressions.length > 0
            ? [{ kind: "list", items: regressions.map(({ sentence }) => sentence) }]
            : []),
        ...trendOf([...earlier, tonight], new Set(compared.length > 0 ? compared : tasks)).tables,
    ];
}
/** The last nights' figures on some tasks, as tables and as points to draw. */
function trendOf(all, tasks) {
    const nights = all.slice(-NIGHTS_SHOWN);
    const tonight = nights.at(-1);
    if (!tonight)
        return { tables: [], points: [] };
    const points = nights.flatMap(({ records, date, alarms }) => {
        const cells = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(records.filter(({ task }) => tasks.has(task)), ({ model, arm }) => JSON.stringify([model, arm]));
        return [...cells].map(([key, same]) => {
            const [model, arm] = JSON.parse(key);
            const isAlarm = alarms.some((alarm) => alarm.startsWith(key.slice(0, -1)));
            return { model, arm, date, passRate: passRate(same) ?? 0, tasks: same.length, isAlarm };
        });
    });
    const models = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(tonight.records.map((record) => record.model));
    return {
        tables: models.flatMap((model) => modelTrend(model, nights.toReversed(), tonight, tasks)),
        points,
    };
}
function passRate(records = []) {
    return (0,_stats_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .mean */ .i)(records.map(({ passed, n }) => passed / n));
}
function modelTrend(model, nights, tonight, tasks) {
    const recordsOf = (night) => (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(night.records.filter((record) => record.model === model && tasks.has(record.task)), (record) => record.arm);
    const rows = nights
        .map((night) => ({ night, byArm: recordsOf(night) }))
        .filter(({ byArm }) => byArm.size > 0);
    const cell = (byArm, arm) => {
        const [rate, base] = [passRate(byArm.get(arm)), passRate(byArm.get(tonight.baseline))];
        if (rate === null)
            return undefined;
        const lift = arm === tonight.baseline || base === null ? "" : ` (${(0,_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .signed */ .x8)(rate - base)})`;
        const tokens = (0,_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)("tokens", (0,_stats_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .mean */ .i)((byArm.get(arm) ?? []).flatMap((record) => (0,_stats_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .mean */ .i)(record.tokens) ?? [])));
        return `${(0,_verdict_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(rate)}${lift}, ${tokens ?? "unknown"} tokens`;
    };
    const arms = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([tonight.baseline, ...recordsOf(tonight).keys()]);
    return [
        { kind: "heading", text: `Pass rate (and lift in points) on ${model}` },
        (0,_blocks_js__WEBPACK_IMPORTED_MODULE_5__/* .tableOf */ .c)(rows, [
            {
                title: "run",
                align: "left",
                cell: ({ night }) => `${night.date.slice(0, 10)} ${night.sha.slice(0, 7)}${night.alarms.length > 0 ? " ⚠" : ""}`,
            },
            {
                title: "tasks",
                cell: ({ byArm }) => String((0,_system_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...byArm.values()].flat().map(({ task }) => task)).length),
            },
            ...arms.map((arm) => ({ title: arm, cell: ({ byArm }) => cell(byArm, arm) })),
        ]),
    ];
}


/***/ }),

/***/ 96071:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ withRefs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _bench_arms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39883);
/* harmony import */ var _bench_problems_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37364);
/* harmony import */ var _bench_schema_bench_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20534);
/* harmony import */ var _bench_source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70831);
/* harmony import */ var _system_watchdog_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47022);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34969);
/* harmony import */ var _workspace_tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1109);









/**
 * Runs some work on a bench whose tasks' refs have been looked up, and whose `ref` arms have been checked out,
 * or skipped where there is nothing to check out.
 */
async function withRefs(written, options, work) {
    const tasks = [];
    for (const task of written.tasks)
        tasks.push(await pinned(task, options));
    written.problems.throwIfAny();
    const bench = { ...written, tasks };
    if (!bench.arms.some((arm) => arm.ref))
        return work(bench);
    const repository = await _workspace_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .Repository */ .L.around((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(bench.file), options.credentials);
    const scratch = (0,_system_watchdog_js__WEBPACK_IMPORTED_MODULE_6__/* .makeTemporaryFolder */ .wE)();
    try {
        const arms = [];
        for (const [index, arm] of bench.arms.entries()) {
            const { ref } = arm;
            const commit = ref && repository && (await commitFor(ref, repository, options));
            bench.problems.throwIfAny();
            const absent = ref ? "there is no base to compare with" : arm;
            const found = commit
                ? await checkOut(bench, arm, { ...ref, commit }, repository, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, `${index}`))
                : absent;
            if (typeof found === "string")
                options.warn(`The arm "${arm.name}" is skipped: ${found}.`);
            else
                arms.push(found);
        }
        const baseline = arms.find(({ name }) => name === bench.baseline.name) ?? arms[0] ?? bench.baseline;
        return await work({ ...bench, arms, baseline });
    }
    finally {
        (0,_workspace_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .remove */ .TF)(scratch);
    }
}
async function pinned(task, options) {
    const { ref, fixture = "" } = task;
    if (!ref)
        return task;
    const repository = await _workspace_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .Repository */ .L.around(fixture, options.credentials);
    const commit = repository && (await commitFor(ref, repository, options));
    if (!repository)
        ref.source.complain("The fixture lies in no git repository.", 'Point "fixture" at the one that has this ref.');
    else if (commit ? !(await repository.treeOf(commit, fixture)) : ref.name === "base")
        ref.source.complain(`"${ref.name}" does not have the fixture's folder.`, "Name another ref.");
    return { ...task, ref: { ...ref, commit } };
}
async function commitFor(ref, repository, { findBase }) {
    const name = ref.name === "base" ? await findBase(repository) : ref.name;
    if (name === undefined)
        return undefined;
    const cure = "Correct it, or fetch it first.";
    return ((await repository.commitOf(name)) ?? ref.source.complain(`git cannot find or fetch "${name}".`, cure));
}
/** The arm as that commit's own bench defines it, or why there is none. */
async function checkOut(bench, arm, ref, repository, folder) {
    await repository.export(ref.commit, folder);
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(repository.root, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(bench.file)));
    // A bench that is new itself can still be applied to the old files.
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file)) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(bench.file, file);
    }
    const problems = new _bench_problems_js__WEBPACK_IMPORTED_MODULE_3__/* .Problems */ .Zw();
    const source = _bench_source_js__WEBPACK_IMPORTED_MODULE_5__/* .Source */ .k.read(file, _bench_schema_bench_js__WEBPACK_IMPORTED_MODULE_4__/* .benchSchema */ .I, problems);
    // The old bench's other faults are no concern of this arm.
    const before = problems.count;
    const [past] = source ? (0,_bench_arms_js__WEBPACK_IMPORTED_MODULE_2__/* .readArms */ .S)(source.at("arms"), ref.of) : [];
    const where = `${ref.name} (${ref.commit.slice(0, 7)})`;
    if (!past)
        return `${where} has no arm "${ref.of}"`;
    const isWhole = problems.count === before &&
        past.servers.length >= (source?.at("arms", ref.of, "mcp").entries().length ?? 0);
    if (!isWhole)
        return `${where} lacks some of the files of "${ref.of}", or cannot be read`;
    const moved = { from: repository.root, to: folder };
    const command = arm.build?.command ?? past.build?.command;
    return {
        ...past,
        name: arm.name,
        ref,
        servers: past.servers.map((server) => ({
            ...server,
            moved,
            source: server.source.reportingTo(bench.problems),
        })),
        build: command === undefined ? undefined : { command, cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file) },
    };
}


/***/ }),

/***/ 76578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   t_: () => (/* binding */ RigError)
/* harmony export */ });
/** The user asked for something that cannot be done as written. Exit code 2. */
class UsageError extends Error {
}
/** Something around the agent broke, so the trial says nothing about the task. */
class RigError extends Error {
    /** A fatal error would hit every later trial too, so it ends the run. Exit code 3. */
    fatal;
    constructor(message, options = { fatal: false }) {
        super(message);
        this.fatal = options.fatal;
    }
}
/** The cause, with the causes that fetch and sockets tuck inside their errors. */
function messageOf(error) {
    if (error instanceof AggregateError && !error.message)
        return messageOf(error.errors[0]);
    if (!(error instanceof Error))
        return String(error);
    const cause = error.cause === undefined ? "" : messageOf(error.cause);
    return error.message.includes(cause) ? error.message : `${error.message}: ${cause}`;
}
function codeOf(error) {
    return error instanceof Error && "code" in error ? String(error.code) : undefined;
}


/***/ }),

/***/ 87277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ ROOT),
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);



function findRoot(folder) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "action.yml")) || folder === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))
        return folder;
    return findRoot((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder));
}
/** Where liftbench is installed: the folder with `action.yml` and `dist/`. */
const ROOT = findRoot((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)));
const VERSION = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(ROOT, "package.json"), "utf8")).version;


/***/ }),

/***/ 65366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ keepHeapSmall)
/* harmony export */ });
const FLAGS = [
    "--optimize-for-size",
    "--semi-space-growth-factor=1",
    // This middle tier of the compiler costs more memory than it saves time in code that mostly waits.
    "--no-maglev",
];
/**
 * A run mostly waits, beside a model that wants the machine's memory, and V8 would spend that freely for speed.
 * Call it before a bench or large results are read, which would grow the heap, but no earlier: once a flag has changed, Node
 * compiles its own modules without its cache.
 */
function keepHeapSmall() {
    process.getBuiltinModule("node:v8").setFlagsFromString(FLAGS.join(" "));
}


/***/ }),

/***/ 89871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ retryAfterIn),
/* harmony export */   f: () => (/* binding */ waitBefore)
/* harmony export */ });
/** The wait that a refusal asks for, as retry-after would put it. Gemini has it only in the body. */
function retryAfterIn(headers, body) {
    const ms = Number.parseFloat(String(headers["retry-after-ms"]));
    if (ms >= 0)
        return String(ms / 1000);
    return headers["retry-after"] ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1];
}
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 120_000;
/** How long to wait before a retry: what the server asks for, else twice as long as last time. */
function waitBefore(retry, retryAfter) {
    const seconds = Number(retryAfter?.trim() || Number.NaN);
    const asked = Number.isNaN(seconds) ? Date.parse(retryAfter ?? "") - Date.now() : seconds * 1000;
    return Math.min(Number.isNaN(asked) ? FIRST_WAIT_MS * 2 ** retry : Math.max(0, asked), LONGEST_WAIT_MS);
}


/***/ }),

/***/ 65240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CW: () => (/* binding */ interruptSignal),
/* harmony export */   Vh: () => (/* binding */ withOwnSignal),
/* harmony export */   dn: () => (/* binding */ withinTime),
/* harmony export */   j$: () => (/* binding */ Interrupted)
/* harmony export */ });
/** Gives up on a promise after some time, or when a signal aborts. */
function withinTime(work, ms, late, signal) {
    return new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error(late)), ms).unref();
        const abort = () => reject(signal.reason);
        if (signal.aborted)
            abort();
        signal.addEventListener("abort", abort);
        work.then(resolve, reject).finally(() => {
            clearTimeout(timer);
            signal.removeEventListener("abort", abort);
        });
    });
}
/** Runs some work under a controller that follows a signal. AbortSignal.any would keep each alive as long as that. */
async function withOwnSignal(parent, work) {
    const own = new AbortController();
    const follow = () => own.abort(parent.reason);
    if (parent.aborted)
        follow();
    parent.addEventListener("abort", follow);
    try {
        return await work(own);
    }
    finally {
        parent.removeEventListener("abort", follow);
    }
}
class Interrupted extends Error {
    exitCode;
    constructor(exitCode) {
        super("Interrupted.");
        this.exitCode = exitCode;
    }
}
const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };
/** Aborts at Ctrl-C or a request to terminate, so that a run can tidy up. A repeat of it exits at once. */
function interruptSignal() {
    const controller = new AbortController();
    let firstAt;
    for (const [name, exitCode] of Object.entries(EXIT_CODES)) {
        process.on(name, () => {
            firstAt ??= performance.now();
            // npm passes on the Ctrl-C that the terminal has already sent us, and that is no second one.
            if (performance.now() - firstAt > 500)
                process.exit(exitCode);
            controller.abort(new Interrupted(exitCode));
        });
    }
    return controller.signal;
}


/***/ }),

/***/ 36290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Ig: () => (/* binding */ forLog),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   P$: () => (/* binding */ encodingOf),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   c$: () => (/* binding */ tellingLine),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   u4: () => (/* binding */ isRecord),
/* harmony export */   w$: () => (/* binding */ lastLines),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);



/** Tells UTF-16 from UTF-8 by the first two bytes, with or without a byte order mark. */
function encodingOf([first, second]) {
    if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
        return "utf-16le";
    return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? "utf-16be" : "utf-8";
}
/** Decodes text as editors and shells save it: UTF-8, UTF-16 or Windows-1252. */
function decodeText(bytes) {
    const encoding = encodingOf(bytes);
    const text = new TextDecoder(encoding).decode(bytes);
    // Sound UTF-8 beside bad bytes is a damaged file, and a run of them is another alphabet. Both keep their U+FFFD.
    const isWestern = encoding === "utf-8" && !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) && !/[\x80-\ufffc]|\ufffd{4}/.test(text);
    // Without `stream`, some versions of Node decode this as Latin-1, which has no curly quotes.
    const decoded = isWestern ? new TextDecoder("windows-1252").decode(bytes, { stream: true }) : text;
    return decoded.replace(/\r\n?/g, "\n");
}
function readText(file) {
    return decodeText((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file));
}
/** Text without terminal escapes or control characters, other than newlines and tabs. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_2__.stripVTControlCharacters)(text).replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}
/** Text that a GitHub runner will not take for a workflow command, whoever wrote it. */
function forLog(text) {
    return printable(text)
        .replace(/^(\s*):(?=:)/gm, "$1: ")
        .replaceAll("##[", "## [");
}
function oneLine(text, limit = Number.POSITIVE_INFINITY) {
    const line = printable(text).replace(/\s+/g, " ").trim();
    return line.length > limit ? `${line.slice(0, limit - 1)}…` : line;
}
function lastLines(text, count) {
    const lines = printable(text).split("\n");
    return lines
        .filter((line) => line.trim())
        .slice(-count)
        .join("\n");
}
const SIGN_OFF = /^(Node\.js v\d|npm (notice|error A complete log))/;
const TALLY = /^(. duration_ms |\s*Duration |FAIL(ED \(.*)?$|Ran all test suites)/;
const FAILED_TEST = /^\s*(not ok |✖ |--- FAIL: |(FAIL|ERROR):? +\S)/;
/** The last line that a program printed. Where that is only a sign-off or a tally, the failure before it. */
function tellingLine(output) {
    const lines = lastLines(output, 100).split("\n");
    const last = lines.at(-1) ?? "";
    if (TALLY.test(last))
        return (printable(output)
            .split("\n")
            .find((line) => FAILED_TEST.test(line)) ?? last);
    if (!SIGN_OFF.test(last))
        return last;
    const rest = lines.filter((line) => !SIGN_OFF.test(line));
    return (rest.findLast((line) => /^\w*Error\b/.test(line)) ??
        rest.find((line) => line.startsWith("npm error")) ??
        rest.at(-1) ??
        last);
}
/** Keeps both ends of a long text: errors tend to come last, and context first. */
function clip(text, limit) {
    if (text.length <= limit)
        return text;
    const half = Math.floor(limit / 2);
    return `${text.slice(0, half)}\n[${text.length - 2 * half} characters left out]\n${text.slice(-half)}`;
}
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
/** "a", "a and b", "a, b and c". */
function listed(items, conjunction = "and") {
    if (items.length < 2)
        return items.join("");
    return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
function isRecord(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ 10269:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ju: () => (/* binding */ accept),
/* harmony export */   TN: () => (/* binding */ referenceNights),
/* harmony export */   kB: () => (/* binding */ nightOf),
/* harmony export */   lj: () => (/* binding */ trimHistory)
/* harmony export */ });
/* harmony import */ var _results_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17427);
/* harmony import */ var _results_trial_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66794);
/* harmony import */ var _system_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72368);
/* harmony import */ var _metrics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56152);
/* harmony import */ var _sample_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98815);





const REFERENCE_NIGHTS = 14;
const RECENT_NIGHTS = 14;
function nightOf({ run, trials }, when) {
    const hashes = new Map(run.tasks.map(({ name, hash }) => [name, `${name}@${hash}`]));
    const arms = (0,_results_run_js__WEBPACK_IMPORTED_MODULE_0__/* .plannedNames */ .$u)(run, "arm").filter((arm) => !run.ownBaselines.some((pair) => pair.baseline === arm));
    const graded = trials.filter((trial) => (0,_results_trial_js__WEBPACK_IMPORTED_MODULE_1__/* .isGraded */ .gF)(trial) && !run.judgedTasks.includes(trial.task) && arms.includes(trial.arm));
    const cells = (0,_system_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(graded, ({ model, arm, task }) => JSON.stringify([model, arm, hashes.get(task) ?? task]));
    const records = [...cells].map(([key, same]) => {
        const [model, arm, task] = JSON.parse(key);
        return { model, arm, task, ...(0,_sample_js__WEBPACK_IMPORTED_MODULE_3__/* .tallyOf */ .sv)(same), tokens: (0,_metrics_js__WEBPACK_IMPORTED_MODULE_2__/* .knownValues */ .s2)(same, _metrics_js__WEBPACK_IMPORTED_MODULE_2__/* .METRICS */ .Cb.tokens) };
    });
    return { ...when, baseline: run.baseline, records, alarms: [], reported: false, acceptedFrom: null };
}
/** The nights that count as normal. Those of a regression do not, or it would become the norm and go quiet. */
function referenceNights(nights) {
    const accepted = nights.findLast((night) => night.acceptedFrom !== null);
    const isNormal = (night) => night.run >= (accepted?.acceptedFrom ?? 0) &&
        (night.alarms.length === 0 || night.run <= (accepted?.run ?? 0));
    return nights.filter(isNormal).slice(-REFERENCE_NIGHTS);
}
/** Takes the regression that the last nights show for the new normal. */
function accept(nights) {
    const first = nights[nights.findLastIndex((night) => night.alarms.length === 0) + 1];
    return nights.map((night, index) => index === nights.length - 1 && first ? { ...night, acceptedFrom: first.run, reported: false } : night);
}
/** Drops the nights that neither the trend nor a comparison will need. */
function trimHistory(nights) {
    const reference = referenceNights(nights);
    return nights.filter((night, index) => index >= nights.length - RECENT_NIGHTS || reference.includes(night));
}


/***/ })

};
