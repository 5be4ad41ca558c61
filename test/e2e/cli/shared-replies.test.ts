import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { armReading, asking, editBench } from "../../support/edits.js";
import { hang, overloaded, type Script, sampling } from "../../support/model.js";
import { benchOf, coding } from "../../support/project.js";
import { commit } from "../../support/repository.js";

const TWINS = { baseline: {}, twin: {} };

describe("arms that send the same requests", () => {
  test("part only where the change acts, and each keeps its full usage", async () => {
    const { project, model } = await editBench();
    project.write({ "new.txt": "bad" });
    await project.run();
    const report = project.report();
    expect(model.requests).toHaveLength(2 + 3);
    expect(project.trials().map(({ usage }) => usage.input)).toEqual([200, 200, 200, 200]);
    expect(report.cells.map(({ passed }) => passed)).toEqual([2, 1]);
    expect(report.comparisons[0]?.parted).toEqual({ count: 1, of: 2, tools: [{ name: "s__ask", count: 1 }] });
    expect(project.read("out/report.md")).toContain("The model was asked 5 of the 8 requests.");
  });

  test("have no time to compare", async () => {
    const { project } = await benchOf(() => "done", { arms: TWINS });
    await project.run();
    expect(project.trials().map(({ wallMs }) => wallMs)).toEqual([expect.any(Number), null]);
    expect(project.report().comparisons[0]?.metrics.wallMs.change).toBeNull();
  });

  test("still run their own tools and gates", async () => {
    const script: Script = ({ turn }) =>
      turn ? "done" : { calls: [["write", { path: "b.txt", content: "2" }]] };
    const { project, model } = await benchOf(script, {
      arms: TWINS,
      tasks: [coding([{ run: "grep 2 b.txt" }])],
    });
    await project.run();
    expect(model.requests).toHaveLength(2);
    expect(project.trials().map(({ outcome }) => outcome)).toEqual(["pass", "pass"]);
  });

  test("share nothing between repeats", async () => {
    const { project, model } = await benchOf(
      sampling(() => "done"),
      { arms: TWINS, repeats: 3 },
    );
    await project.run();
    expect(model.requests).toHaveLength(3);
    expect(new Set(project.trials().map(({ transcript }) => transcript)).size).toBe(3);
  });

  test.each<[string, object, string[]]>([
    ["with share-prefix: false", { "share-prefix": false }, []],
    ["under --aa", {}, ["--aa"]],
    ["when time is the spend", { spend: "time" }, []],
    [
      "if one sets its own metadata",
      { arms: { baseline: {}, b: { settings: { extra: { metadata: "b" } } } } },
      [],
    ],
  ])("each ask the model %s", async (_, bench, flags) => {
    const { project, model } = await benchOf(() => "done", { arms: TWINS, ...bench });
    await project.run(flags);
    expect(model.requests).toHaveLength(2);
  });

  test("each ask the model when the cost is that of GPU time", async () => {
    const { project, model, save } = await benchOf(() => "done", { arms: TWINS });
    save({ models: { m: { "base-url": model.url, price: { "gpu-hour": 2 } } } });
    await project.run();
    expect(model.requests).toHaveLength(2);
  });

  test("are charged to the budget once", async () => {
    const { project } = await benchOf(() => "done", { arms: TWINS, repeats: 5, budget: { tokens: 330 } });
    await project.run();
    expect(project.trials()).toHaveLength(6);
  });

  test("run out of time together, so that the second gets no extra try", async () => {
    const script: Script = async ({ turn }) =>
      turn ? hang : sleep(300, { calls: [["none", {}] as [string, object]] });
    const { project, model } = await benchOf(script, { arms: TWINS, timeout: "1s" });
    await project.run();
    expect(project.trials().map(({ reason }) => reason)).toEqual(
      Array(2).fill(expect.stringContaining("out of time")),
    );
    expect(model.requests).toHaveLength(2);
  });

  test("share a malformed call that the server reported as an error", async () => {
    const unparsed = { status: 500, body: { error: { message: "error parsing tool call" } } };
    const { project, model } = await benchOf(({ body }) => (body.messages.length > 2 ? "done" : unparsed), {
      arms: TWINS,
      tasks: [coding([{ run: "true" }])],
    });
    await project.run();
    expect(project.trials().map(({ replies }) => replies.malformed)).toEqual([1, 1]);
    expect(model.requests).toHaveLength(2);
  });

  test("share nothing from an attempt that was lost", async () => {
    let requests = 0;
    const { project, model } = await editBench((request) =>
      ++requests > 1 && requests < 6 ? overloaded : asking(request),
    );
    await project.run(["--task", "plain"]);
    expect(project.trials().map(({ outcome }) => outcome)).toEqual(["error", "pass", "pass"]);
    expect(model.requests.filter(({ turn }) => turn === 0)).toHaveLength(2);
  });

  test.each(["anthropic", "gemini"])("send back the same signed thinking on %s", async (provider) => {
    const script: Script = async (request) => {
      const reply = await asking(request);
      return typeof reply === "string" ? reply : { ...reply, reasoning: "Let me ask." };
    };
    const { project, model, save } = await editBench(script);
    save({ models: { m: { provider, model: "m", "base-url": model.url, "api-key-env": "KEY" } } });
    project.write({ "new.txt": "fine" });
    await project.run(["--task", "edited"], { KEY: "dummy-key-1234567890" });
    const [one, other] = model.requests
      .slice(1)
      .map(({ body }) => JSON.stringify(body).replace(/"good"|"fine"/, ""));
    expect(one).toMatch(/signature/i);
    expect(other).toBe(one);
  });
});

describe("an edit against its base", () => {
  async function verdictAfter(text: string) {
    const arms = { baseline: {}, docs: armReading("new.txt"), before: { extends: "docs", ref: "HEAD" } };
    const script: Script = (request) => (request.tools.length > 0 ? asking(request) : "no");
    const bench = { arms, stop: "early", repeats: 12, margins: { "pass-rate": 40, spend: 25 } };
    const { project } = await editBench(sampling(script), bench);
    commit(project, { ".gitignore": "out\n" });
    project.write({ "new.txt": text });
    await project.run();
    return project.read("out/report.md").split("\n")[0];
  }

  test("comes first, and reads as no change if it is harmless", async () => {
    expect(await verdictAfter("fine")).toBe(
      "**NO CHANGE:** You can keep this edit of docs, as it shows no change with m on these tasks.",
    );
  });

  test("reads as worse if it does harm", async () => {
    expect(await verdictAfter("bad")).toBe(
      "**WORSE:** Fix this edit of docs, as it does worse with m on these tasks.",
    );
  });
});
