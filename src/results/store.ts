import {
  closeSync,
  existsSync,
  fdatasyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { firstOf, unique } from "../system/collections.js";
import { InfrastructureError, messageOf, UsageError } from "../system/errors.js";
import { writeWhole } from "../system/files.js";
import type { Log } from "../system/log.js";
import { shownPath } from "../system/paths.js";
import { listed } from "../system/text.js";
import { Attempts } from "./attempts.js";
import { lockFolder } from "./lock.js";
import { differences, mergeRuns } from "./merge.js";
import { readAttempts, readLines, readRun } from "./read.js";
import { type Results, RUN_FILE, TRIALS_FILE, withoutRemovedTasks } from "./results.js";
import type { Listing, RecordedPlan, Run } from "./run.js";
import type { Trial } from "./trial.js";

export type TrialFiles = Record<string, string | Uint8Array>;

const MAX_CHANGED_FILES = 100;

/** A folder's trials cannot be pooled with those that would run now. */
export class StaleResults extends UsageError {
  constructor(folder: string, changes: string[]) {
    super(
      `${shownPath(folder)} holds trials from before a change to ${listed(changes)}. ` +
        "Undo the change to resume, or use another folder.",
    );
  }
}

/** A result folder, open for writing. What it has accepted survives a crash. */
export class Store {
  private readonly descriptor: number;

  private constructor(
    readonly folder: string,
    private run: Run,
    private readonly earlier: Run | undefined,
    private readonly attempts: Attempts,
    private readonly unlock: () => void,
  ) {
    this.descriptor = openSync(join(folder, TRIALS_FILE), "a");
    this.writeRun();
  }

  /** Starts a run in a folder, or takes up the one that is there. */
  static open(folder: string, run: Run, log: Log): Store {
    let unlock = (): void => {};
    try {
      mkdirSync(folder, { recursive: true });
      unlock = lockFolder(folder);
      const earlier = earlierRun(folder);
      const changes = earlier ? differences(earlier, run) : [];
      if (changes.length > 0) throw new StaleResults(folder, changes);
      return new Store(
        folder,
        earlier ? mergeRuns(earlier, run) : run,
        earlier,
        recover(join(folder, TRIALS_FILE), log),
        unlock,
      );
    } catch (error) {
      unlock();
      if (error instanceof UsageError) throw error;
      throw new UsageError(
        `Results cannot be kept in ${shownPath(folder)} (${messageOf(error)}). Use another folder.`,
      );
    }
  }

  get results(): Results {
    const { latest, retried } = this.attempts;
    const homes = { get: (): string => this.folder };
    return withoutRemovedTasks({ run: this.run, trials: [...latest.values()], retried, homes });
  }

  lastAttempt(id: string): Trial | undefined {
    return this.attempts.latest.get(id);
  }

  /** Without `files`, the line only changes the outcome of the previous attempt, whose files are kept. */
  add(trial: Trial, files?: TrialFiles): void {
    try {
      if (files) this.writeFiles(trial, files);
      writeFileSync(this.descriptor, `${JSON.stringify(trial)}\n`);
      fdatasyncSync(this.descriptor);
    } catch (error) {
      const cause = `Results cannot be written to ${shownPath(this.folder)} (${messageOf(error)}).`;
      throw new InfrastructureError(`${cause} The finished trials are safe. Make room, then resume.`, {
        fatal: true,
      });
    }
    this.attempts.add(trial);
  }

  /** Records that the latest plan was cut short on purpose, so that what it did not run is not lost. */
  noteBudgetStop(budgetStop: RecordedPlan["budgetStop"]): void {
    const { plans } = this.run;
    this.run = {
      ...this.run,
      plans: plans.map((plan) => (plan === plans.at(-1) ? { ...plan, budgetStop } : plan)),
    };
    this.writeRun();
  }

  noteListings(listings: Listing[]): void {
    const others = this.run.listings.filter(({ arm }) => !listings.some((listing) => listing.arm === arm));
    this.run = { ...this.run, listings: [...others, ...listings] };
    this.writeRun();
  }

  noteChangedFiles(paths: string[]): void {
    if (paths.length === 0) return;
    this.run = {
      ...this.run,
      changedFiles: unique([...this.run.changedFiles, ...paths]).slice(0, MAX_CHANGED_FILES),
    };
    this.writeRun();
  }

  /** Restores run.json, so that the planned trials of a refused command do not count as lost. */
  withdrawPlan(): void {
    this.run = this.earlier ?? this.run;
    this.writeRun();
  }

  close(): void {
    closeSync(this.descriptor);
    this.unlock();
  }

  private writeRun(): void {
    writeWhole(join(this.folder, RUN_FILE), `${JSON.stringify(this.run, null, 2)}\n`);
  }

  private writeFiles({ id, attempt }: Trial, files: TrialFiles): void {
    const folder = join(this.folder, "trials", id);
    const isNew = mkdirSync(folder, { recursive: true }) !== undefined;
    if (!isNew) clearForAttempt(folder, attempt);
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  }
}

/** Moves the last attempt's files aside, or drops those of a write that was killed. A kill at any step is safe. */
function clearForAttempt(folder: string, attempt: number): void {
  const loose = readdirSync(folder).filter((name) => !name.startsWith("attempt-"));
  const aside = join(folder, `attempt-${attempt - 1}`);
  if (attempt === 1 || existsSync(aside)) {
    for (const name of loose) rmSync(join(folder, name));
    return;
  }
  mkdirSync(`${aside}.draft`, { recursive: true });
  for (const name of loose) renameSync(join(folder, name), join(`${aside}.draft`, name));
  renameSync(`${aside}.draft`, aside);
}

/** The run that a folder holds, if it holds any trial. Until then the user is likely still correcting the bench. */
function earlierRun(folder: string): Run | undefined {
  const trialsFile = join(folder, TRIALS_FILE);
  return existsSync(trialsFile) && firstOf(readLines(trialsFile))
    ? readRun(join(folder, RUN_FILE))
    : undefined;
}

function recover(file: string, log: Log): Attempts {
  if (!existsSync(file)) return new Attempts();
  let torn: string | undefined;
  const attempts = readAttempts(
    readLines(file, (where) => {
      torn = where;
    }),
  );
  const bytes = readFileSync(file);
  if (torn) {
    log.warn(`${torn}: The last line was cut short. It is dropped, and its trial runs again.`);
    truncateSync(file, bytes.toString("latin1").trimEnd().lastIndexOf("\n") + 1);
  } else if (bytes.length > 0 && bytes.at(-1) !== 0x0a) {
    writeFileSync(file, "\n", { flag: "a" });
  }
  return attempts;
}
