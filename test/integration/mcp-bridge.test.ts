import { expect, test } from "vitest";
import { DIALECTS, runAgent } from "../support/agents.js";
import { calling } from "../support/model.js";
import { coding, notesServer } from "../support/project.js";

const FRIDAY = { text: "Review", day: "Friday" };

/** What each CLI does with a part of the protocol. The bridge hands all of them the same. */
const HABITS = {
  opencode: { showsStructured: false, showsLinks: false, relists: true },
  claude: { showsStructured: true, showsLinks: true, relists: true },
  codex: { showsStructured: true, showsLinks: true, relists: false },
  gemini: { showsStructured: false, showsLinks: true, relists: true },
};

test.each(DIALECTS)("$agent uses servers of both eras through the bridge", async (dialect) => {
  const { agent, mcp, shell } = dialect;
  const { showsStructured, showsLinks, relists } = HABITS[agent];
  const call = (server: string, tool: string, input = {}): [string, object] => [mcp(server, tool), input];
  const inProject = calling(
    call("new", "roots"),
    call("old", "roots"),
    call("old", "count"),
    call("old", "link"),
    call("old", "stash", { value: [1] }),
    call("old", "export_all"),
    call("old", "unlock"),
    call("old", "secret"),
  );
  const onState = calling(
    call("old", "search"),
    call("old", "add_note", { day: "Monday" }),
    call("old", "add_note", FRIDAY),
    shell("echo $((6 * 7))nd"),
  );
  const called = (name: string, args: object, ok: boolean) => ({ tools: { called: [{ name, args, ok }] } });
  const mcpServers = {
    old: { ...notesServer("features", "sloppy"), env: { NOTES: "${STATE:-}" } },
    new: notesServer("features", "stateless"),
  };
  const stateGates = [
    { run: 'grep "Review Friday" "$LIFTBENCH_STATE/notes.txt"' },
    called("add_note", FRIDAY, true),
    called("add_note", { day: "Monday" }, false),
    called("add_note", { day: "Monday" }, true),
  ];
  const { trials, model } = await runAgent(
    dialect,
    (request) => (request.prompt.includes("Note it.") ? onState : inProject)(request),
    {
      concurrency: 2,
      arms: { lean: { mcp: mcpServers, without: ["export_all"] } },
      tasks: [
        coding([called("stash", { value: [1] }, true), called("secret", {}, true)]),
        { id: "note", prompt: "Note it.", state: "seed", gates: stateGates },
      ],
    },
    { "seed/notes.txt": "Lunch Monday\n" },
  );
  const seenIn = (id: string, prompt: string) => {
    const trial = trials.find(({ task }) => task === id) ?? expect.fail(id);
    const { tools, results } =
      model.requests.findLast((one) => one.prompt.includes(prompt)) ?? expect.fail(id);
    const notes = trial.serverNotes.map(({ note }) => note).join("\n");
    return { tools, results, notes, passed: trial.gates.map(({ pass }) => pass) };
  };

  const code = seenIn("code", "Do the work.");
  const [newRoots, oldRoots, counted, linked, stashed, exported, , secret] = code.results;
  for (const roots of [newRoots, oldRoots]) expect(roots).toMatch(/Roots: file:\/\/.*\/workspace$/m);
  expect(counted).toContain(showsStructured ? '{"words":["quince"]}' : "1 record.");
  expect(linked?.includes("note://1"), linked).toBe(showsLinks);
  expect(stashed).toContain("Kept.");
  expect(code.notes).toContain('listed stash with true as the schema of "value"');
  expect(code.tools.join()).not.toContain("export_all");
  expect(exported).not.toContain("Exported.");
  expect(secret?.includes("quince"), secret).toBe(relists);
  expect(code.notes.includes("did not list them again"), code.notes).toBe(!relists);
  expect(code.passed).toEqual([true, relists]);

  const note = seenIn("note", "Note it.");
  expect(note.results).toEqual([
    expect.stringContaining("Lunch Monday"),
    expect.stringContaining("A note needs a text."),
    expect.stringContaining("Added."),
    expect.not.stringContaining("42nd"),
  ]);
  const isServers = (tool: string) => Object.keys(mcpServers).some((name) => tool.startsWith(mcp(name, "")));
  expect(note.tools.filter((tool) => !isServers(tool) && !/mcp_?resource/i.test(tool))).toEqual([]);
  expect(note.passed).toEqual([true, true, true, false]);
});
