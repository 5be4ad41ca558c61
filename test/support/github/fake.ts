import { once } from "node:events";
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Refusal, type Reply, type Request, readRequest, send, Violation } from "./http.js";
import { serveRest } from "./rest/serve.js";
import { Blobs } from "./results/blobs.js";
import { serveTwirp } from "./results/serve.js";
import { addRun, type Run, type RunOptions } from "./runs.js";
import { State } from "./state.js";
import { unzip } from "./zip.js";

export interface Fault {
  /** Any method, if left out. */
  method?: string;
  path: RegExp;
  status: number;
  /** 1 by default. */
  times?: number;
  headers?: Record<string, string>;
  message?: string;
  /** The request takes effect all the same, as when a gateway gives up on a slow write. */
  applied?: boolean;
}

export interface LoggedRequest {
  method: string;
  path: string;
  query: Record<string, string>;
  /** Empty for a blob. */
  body: string;
  status: number;
}

/** GitHub's REST API for one repository, and the results service behind artifacts and caches. */
export class FakeGitHub extends State {
  readonly requests: LoggedRequest[] = [];
  /** Requests that no correct client sends. Tests assert that there are none. */
  readonly violations: string[] = [];
  readonly #faults: (Fault & { times: number })[] = [];
  readonly #blobs = new Blobs(this);

  constructor(
    readonly url: string,
    /** A temporary folder that `close` removes. */
    readonly scratch: string,
    readonly close: () => Promise<void>,
  ) {
    super();
  }

  addRun(options: RunOptions = {}): Run {
    return addRun(this, this.url, this.scratch, options);
  }

  /** The next attempt of `run`, with the same event, as "Re-run jobs" starts it. */
  rerun(run: Run): Run {
    const attempt = run.attempt + 1;
    for (const stored of this.runs) if (stored.id === run.id) stored.attempt = attempt;
    return { ...run, attempt, env: { ...run.env, GITHUB_RUN_ATTEMPT: String(attempt) } };
  }

  failNext(fault: Fault): void {
    this.#faults.push({ ...fault, times: fault.times ?? 1 });
  }

  /** The files of the last artifact stored under `name`, in one run or in any. */
  artifactFiles(name: string, runId?: number): Map<string, Buffer> {
    const candidates = this.artifacts.filter((stored) => runId === undefined || stored.runId === runId);
    const artifact = candidates.findLast((stored) => stored.name === name);
    if (!artifact) throw new Error(`no artifact ${name} among [${candidates.map((stored) => stored.name)}]`);
    return unzip(artifact.zip);
  }

  answer(request: Request): Reply {
    const { method, url, raw } = request;
    const path = url.pathname;
    const reply = this.#injectFault(request) ?? this.#serve(request);
    const body = path.startsWith("/blobs/") ? "" : raw.toString();
    this.requests.push({
      method,
      path,
      query: Object.fromEntries(url.searchParams),
      body,
      status: reply.status,
    });
    return reply;
  }

  #injectFault(request: Request): Reply | undefined {
    const fault = this.#faults.find(
      ({ times, method = request.method, path }) =>
        times > 0 && method === request.method && request.url.pathname.search(path) >= 0,
    );
    if (!fault) return undefined;
    fault.times--;
    if (fault.applied) this.#serve(request);
    const usual = fault.headers?.["retry-after"]
      ? "You have exceeded a secondary rate limit."
      : "Injected fault";
    return { ...errorReply(request, fault.status, fault.message ?? usual), headers: fault.headers };
  }

  #serve(request: Request): Reply {
    const { method, url } = request;
    try {
      if (url.pathname.startsWith("/blobs/")) return this.#blobs.serve(request);
      if (url.pathname.startsWith("/twirp/")) return serveTwirp(this, this.#blobs, request);
      return serveRest(this, request);
    } catch (error) {
      const refusal = error instanceof Refusal ? error : new Violation(400, `the fake failed: ${error}`);
      if (refusal instanceof Violation) this.violations.push(`${method} ${url.pathname}: ${refusal.message}`);
      return errorReply(request, refusal.status, refusal.message);
    }
  }
}

function errorReply({ url }: Request, status: number, message: string): Reply {
  return { status, body: url.pathname.startsWith("/twirp/") ? { msg: message } : { message } };
}

export async function startFakeGitHub(): Promise<FakeGitHub> {
  const scratch = await realpath(await mkdtemp(join(tmpdir(), "fake-github-")));
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const github = new FakeGitHub(url, scratch, async () => {
    server.close().closeAllConnections();
    await rm(scratch, { recursive: true, force: true });
  });
  server.on("request", (message, response) => {
    readRequest(message, url).then(
      (request) => send(response, github.answer(request)),
      // The client was killed mid-request.
      () => response.destroy(),
    );
  });
  return github;
}
