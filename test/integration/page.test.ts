import { pathToFileURL } from "node:url";
import axe from "axe-core";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { nightOf } from "../../src/verdict/history.js";
import { launchChromium } from "../support/browser.js";
import { ARM, hostileRun, markup, TASK } from "../support/hostile.js";
import type { Project } from "../support/project.js";

const [DESKTOP, PHONE] = [
  { width: 1280, height: 900 },
  { width: 360, height: 740 },
];
let [browser, project] = [] as unknown as [Browser, Project];
let [pages, complaints]: [Page[], string[]] = [[], []];

beforeAll(async () => {
  [browser, project] = await Promise.all([launchChromium(), hostileRun()]);
  const results = { run: JSON.parse(project.read("out/run.json")), trials: project.trials() };
  const nights = [1, 2, 3].map((run) =>
    nightOf(results, { run, sha: "a".repeat(40), date: `2030-01-0${run}T03:00:00Z` }),
  );
  project.write({ "out/history.json": JSON.stringify({ format: 1, nights }) });
  // Away from its folder, as when it is all that was downloaded.
  await project.cli(["report", "out", "-o", "alone/report.html"]);
});
afterAll(() => browser.close());
afterEach(async () => {
  for (const page of pages) {
    expect(await page.evaluate("window.pwned ?? document.querySelector('img, b')")).toBeNull();
    await page.close();
  }
  const heard = complaints;
  [pages, complaints] = [[], []];
  expect(heard).toEqual([]);
});

async function open(hash = "", options: Parameters<Browser["newPage"]>[0] = { viewport: DESKTOP }) {
  const page = await browser.newPage(options);
  const url = pathToFileURL(project.path("alone/report.html")).href;
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url().split("#")[0] === url || complaints.push(request.url()));
  pages.push(page);
  await page.goto(url + hash);
  await page.locator("#changes svg").first().waitFor();
  return page;
}

const markOf = (page: Page, task: string, arm: string) =>
  page.getByRole("link", { name: `${task} #1, ${arm}:` });
const marks = (page: Page) => page.locator(".grid a");

test("it opens on the verdict, with every plot, and a mark for each trial", async () => {
  const page = await open();
  const report = project.report();
  expect(await page.locator("h1").innerText()).toBe(markup("bench"));
  for (const { summary } of report.verdicts)
    expect(await page.locator("#verdict").innerText()).toContain(summary);
  const plots = await Promise.all(
    ["changes", "arms", "tools", "trend"].map((id) => page.locator(`#${id} svg`).count()),
  );
  expect(plots).toEqual([2, 2, 3, 1]);
  expect(await page.locator("#changes svg").first().textContent()).toMatch(
    /<b>docs<\/b> against baseline, on m\+20 points \(.+ to .+\) unclear/,
  );
  expect(await marks(page).count()).toBe(project.trials().length);
  expect(new Set(await marks(page).allInnerTexts())).toEqual(new Set(["✓", "✕", "!"]));
});

test("a trial opens beside its pair, all markup is text, and the view has a link", async () => {
  const page = await open();
  await markOf(page, TASK, ARM).click();
  const dialog = page.getByRole("dialog");
  await dialog.waitFor();
  const shared = await open(new URL(page.url()).hash);
  for (const one of [page, shared]) {
    const sides = one.locator("dialog .summary");
    expect(await sides.locator("h3").allTextContents()).toEqual(["✕baseline: fail", `✓${ARM}: pass`]);
    const [left, right] = [await sides.nth(0).boundingBox(), await sides.nth(1).boundingBox()];
    expect(left?.y).toBe(right?.y);
  }
  const text = await dialog.textContent();
  for (const part of [
    TASK,
    markup("tool"),
    "+wrong",
    "+two, as the reference has it",
    "read → read → write",
    "characters left out",
  ])
    expect(text).toContain(part);
  expect(await dialog.getByRole("link", { name: "the raw file" }).first().getAttribute("href")).toMatch(
    /^trials\/m__baseline.*trajectory.json$/,
  );
  expect(await dialog.getByRole("img", { name: /Request 4: 100 in, 10 out/ }).count()).toBe(2);

  await page.goBack();
  await markOf(page, "judged", "baseline").click();
  await dialog.getByRole("link", { name: /cold|docs/ }).click();
  await expect.poll(() => page.url()).toContain("with=");
  for (const place of ["judge", "answer"]) expect(await dialog.textContent()).toContain(markup(place));
});

test("filters narrow the grid, and are in the address", async () => {
  const page = await open();
  await page.getByLabel("Outcome").selectOption("flipped");
  await expect.poll(() => marks(page).count()).toBe(4);
  await page.getByLabel("Outcome").selectOption("");
  await page.getByRole("searchbox").fill("9/JUDGE");
  await expect.poll(() => marks(page).count()).toBe(6);
  const shared = await open(new URL(page.url()).hash);
  expect(await marks(shared).count()).toBe(6);
  expect(await shared.getByRole("searchbox").inputValue()).toBe("9/JUDGE");
  await shared.getByRole("combobox", { name: "Task" }).selectOption("a");
  await expect.poll(() => shared.getByRole("status").innerText()).toBe("0 of 42 trials.");
});

test("the keyboard alone opens a trial, and comes back to its mark", async () => {
  const page = await open();
  await page.getByRole("searchbox").focus();
  for (const key of ["Tab", "ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect.poll(() => page.locator("dialog[open] h2").innerText()).toBe("a #2, on m");
  await page.keyboard.press("Escape");
  await expect.poll(() => page.url()).not.toContain("trial=");
  expect(await page.locator(":focus").getAttribute("aria-label")).toBe("a #2, baseline: pass");
});

test.each([
  [DESKTOP, "light"],
  [DESKTOP, "dark"],
  [PHONE, "light"],
  [PHONE, "dark"],
] as const)(
  "at %o in %s, axe finds nothing serious, and nothing spills sideways",
  async (viewport, colorScheme) => {
    const page = await open("", { viewport, colorScheme });
    await page.evaluate(axe.source);
    for (const root of ["html", "dialog"]) {
      if (root === "dialog") await markOf(page, TASK, ARM).click();
      await page.locator(`${root} svg`).first().waitFor();
      await page.evaluate("for (const folded of document.querySelectorAll('details')) folded.open = true");
      const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect(serious.map(({ id, nodes }) => [id, nodes[0]?.html])).toEqual([]);
      expect(await page.locator(root).evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(
        0,
      );
    }
  },
);
