import { installedMegabytes, type Measured, peakMegabytes, startupRatio, trialCpuMs } from "./report.js";

const TARGETS = { cpu: 0.6, memory: 0.75, startup: 2.5, megabytes: 25, dependencies: 0 };

function judge(figure: string, value: number, target: number): boolean {
  // A slope below zero is noise from too few trials, and proves nothing.
  const isMet = value >= 0 && value <= target;
  console.log(`${isMet ? "met   " : "MISSED"} ${figure} (target ${Number(target.toFixed(2))})`);
  return isMet;
}

/** Prints liftbench's figures against their targets, and returns whether it met all that were measured. */
export function judgeTargets(all: Measured[]): boolean {
  const ours = all.find(({ harness }) => harness.name === "liftbench");
  if (!ours) return true;
  const peers = all.filter((measured) => measured !== ours);

  const againstLighter = (what: string, figure: (of: Measured) => number, target: number): boolean => {
    const [lighter] = peers.toSorted((a, b) => figure(a) - figure(b));
    if (!lighter) {
      console.log(`       ${what}: not judged without a peer`);
      return true;
    }
    const ratio = figure(ours) / figure(lighter);
    return judge(`${what}: ${ratio.toFixed(2)}× ${lighter.harness.name}'s`, ratio, target);
  };

  console.log();
  const [startup, megabytes] = [startupRatio(ours), installedMegabytes(ours)];
  const { dependencies } = ours.harness.installed;
  return [
    againstLighter("CPU per added trial", trialCpuMs, TARGETS.cpu),
    againstLighter("Peak memory", peakMegabytes, TARGETS.memory),
    judge(`--version: ${startup.toFixed(2)}× a bare Node`, startup, TARGETS.startup),
    judge(`Installed size: ${megabytes.toFixed(1)} MB`, megabytes, TARGETS.megabytes),
    judge(`Dependencies: ${dependencies}`, dependencies, TARGETS.dependencies),
  ].every(Boolean);
}
