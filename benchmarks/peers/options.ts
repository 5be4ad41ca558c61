import { join, resolve } from "node:path";
import { parseArgs } from "node:util";

const NAMES = ["liftbench", "promptfoo", "inspect"] as const;
export type Name = (typeof NAMES)[number];

export interface Options {
  peersFolder: string;
  liftbenchFolder: string;
  names: Name[];
  /** The two sizes of run, between which the slope is taken. */
  few: number;
  many: number;
  rounds: number;
}

function refuse(problem: string): never {
  console.error(problem);
  console.error("usage: peers.ts DIR [--only NAME] [--liftbench FOLDER] [--trials FEW,MANY] [--rounds N]");
  process.exit(2);
}

function parse() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        only: { type: "string", default: NAMES.join() },
        liftbench: { type: "string", default: join(import.meta.dirname, "../..") },
        trials: { type: "string", default: "100,1000" },
        rounds: { type: "string", default: "3" },
      },
    });
  } catch (error) {
    refuse((error as Error).message);
  }
}

const isCount = (value: number): boolean => Number.isInteger(value) && value > 0;

export function readOptions(): Options {
  const { values, positionals } = parse();
  const [folder] = positionals;
  if (!folder || positionals.length > 1) refuse("Name one folder for the peers.");

  const asked = values.only.split(",");
  const names = NAMES.filter((name) => asked.includes(name));
  if (names.length < asked.length) refuse(`--only takes any of ${NAMES.join()}.`);

  const [few = 0, many = 0] = values.trials.split(",").map(Number);
  if (!isCount(few) || !isCount(many) || few >= many) refuse("--trials takes two counts, the smaller first.");
  const rounds = Number(values.rounds);
  if (!isCount(rounds)) refuse("--rounds takes a count.");

  return {
    peersFolder: resolve(folder),
    liftbenchFolder: resolve(values.liftbench),
    names,
    few,
    many,
    rounds,
  };
}
