// The size of report.html for 10,000 trials with long transcripts, and how soon it can be used in Chromium.
// Usage: npx tsx benchmarks/page.ts
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../test/support/browser.js";
import { median } from "./median.js";
import { CLI, storeSimulated } from "./stored.js";

const TARGETS = { megabytes: 15, ms: 2000 };
const ROUNDS = 5;

const code = 'export const page = <T>(items: T[]) => `<li>${items.length}</li>`; // "é"\n'.repeat(40);
const turn = (index: number) => [
  { role: "assistant", text: "Let me look.", toolCalls: [{ id: `${index}`, name: "read", arguments: "{}" }] },
  { role: "tool", text: code, toolCallId: `${index}` },
];
const trajectory = JSON.stringify({
  answer: "",
  messages: Array.from({ length: 25 }, (_, index) => turn(index)).flat(),
  turns: Array.from({ length: 25 }, (_, index) => ({ input: 900 * index, output: 40 })),
});

async function measure(tasks: number, repeats: number): Promise<{ megabytes: number; ms: number }> {
  const { folder, trials } = storeSimulated({ tasks, repeats, lift: 0.1, noise: 1 });
  for (const { id } of trials) {
    mkdirSync(join(folder, "trials", id), { recursive: true });
    writeFileSync(join(folder, "trials", id, "trajectory.json"), trajectory);
  }
  const file = join(folder, "report.html");
  execFileSync(process.execPath, [CLI, "report", folder, "-o", file]);
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage();
    const start = performance.now();
    await page.goto(pathToFileURL(file).href);
    // Usable: the plots are drawn, every mark is there, and a click on one has opened its pair.
    await page.waitForFunction(
      `document.querySelector("#changes svg") && document.querySelectorAll(".grid a").length === ${trials.length}`,
    );
    await page.evaluate('document.querySelector(".grid a").click()');
    await page.waitForFunction('document.querySelector("dialog[open] .summary")');
    await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
    times.push(performance.now() - start);
    await page.close();
  }
  const megabytes = statSync(file).size / 1e6;
  rmSync(folder, { recursive: true });
  return { megabytes, ms: median(times) };
}

const browser = await launchChromium();
const [small, large] = [await measure(4, 5), await measure(250, 20)];
await browser.close();
console.log(
  `10,000 trials: ${large.megabytes.toFixed(1)} MB (target ${TARGETS.megabytes}), usable in ${large.ms.toFixed(0)} ms ` +
    `(target ${TARGETS.ms}), which is ${(large.ms / small.ms).toFixed(1)}× the ${small.ms.toFixed(0)} ms of 40 trials`,
);
process.exitCode = large.megabytes < TARGETS.megabytes && large.ms < TARGETS.ms ? 0 : 1;
