import { basename, join, resolve } from "node:path";
import { readAnyResults } from "../compat/results.js";
import { tableOf } from "../report/blocks.js";
import { drawForTerminal } from "../report/terminal.js";
import { trialDocument } from "../report/trial.js";
import { FILES, folderOf, readDetails } from "../results/details.js";
import { type Filters, pickTrials } from "../results/pick.js";
import { kindOf } from "../system/paths.js";
import { oneLine, plural } from "../system/text.js";
import { printResult, printStatus, printWarning } from "./console.js";

/** Prints the trial that the filters pick, or lists them if they pick several. */
export async function showCommand(path: string, filters: Filters): Promise<number> {
  if (kindOf(join(path, FILES.trajectory)))
    return showCommand(resolve(path, "../.."), { ...filters, id: basename(resolve(path)) });
  const results = await readAnyResults([path], printWarning);
  const trials = pickTrials(results, filters);
  const [only] = trials;
  if (only && trials.length === 1) {
    const folder = folderOf(results, only);
    printResult(drawForTerminal(trialDocument(only, folder ? readDetails(folder) : undefined)));
    return 0;
  }
  const sorted = trials.toSorted((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
  const table = tableOf(sorted, [
    { title: "id", align: "left", cell: ({ id }) => id },
    { title: "outcome", align: "left", cell: ({ outcome }) => outcome },
    { title: "reason", align: "left", cell: ({ reason }) => oneLine(reason ?? "", 80) },
  ]);
  printResult(drawForTerminal([table]));
  printStatus(`\n${plural(trials.length, "trial")}. To see one, add its id.`);
  return 0;
}
