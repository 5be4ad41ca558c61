import { existsSync, realpathSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type Arm, promptsOf, type Skill, type Task } from "../bench/bench.js";
import { isStartedBy, shortName } from "../bench/skills.js";
import type { ToolCall } from "../protocols/protocol.js";
import { slug } from "../system/hash.js";
import { parseJson, record } from "../system/json.js";
import { readText } from "../system/text.js";
import { copyOver, digestFolder, hiddenFor, type PrivatePaths } from "../workspace/fixture.js";
import { remove } from "../workspace/tree.js";
import { type ArmPart, groupOfPlugin, type PartExposure } from "./part.js";
import { isDistinct, normalize, sampleOfBody, type Wire } from "./wire.js";

/** Agents shorten a long description, so only its start is looked for. */
const DESCRIPTION_PREFIX_LENGTH = 80;
const PLUGIN_ROOT = "${CLAUDE_PLUGIN_ROOT}";

export const skillsPart: ArmPart = {
  kind: "skill",
  items: ({ skills }) =>
    skills.map(({ name, folder, pack, plugin }) => [
      name,
      folder,
      groupOfPlugin(plugin) ?? (pack && `the skills in ${pack}`),
    ]),
  fingerprint: async (arm, { hidden }) =>
    Object.fromEntries(
      await Promise.all(
        arm.skills.map(async ({ name, folder }) => [
          name,
          await digestFolder(folder, withheld(arm, folder, hidden)),
        ]),
      ),
    ),

  exposure({ skills }, wire, { task }) {
    const isAnyListed = skills.some((skill) => isDescribed(skill, wire) || wire.lists(shortName(skill)));
    return skills.map((skill): PartExposure => {
      const used = wire.ifSeen(wasLoaded(skill, skills, wire, task));
      const seen = { name: skill.name, used, offered: wire.ifSeen(true) };
      if (used === null) return seen;
      if (skill.isManual && !isDescribed(skill, wire)) {
        const isDue = used || promptsOf(task).some((prompt) => isStartedBy(prompt, skill));
        return isDue ? { ...seen, offered: used } : { ...seen, offered: null, caveat: "not-started" };
      }
      if (isDescribed(skill, wire)) return { ...seen, caveat: skill.lostText !== undefined && "cut-by-yaml" };
      if (wire.lists(shortName(skill))) return { ...seen, caveat: "name-only" };
      // An agent that lists other skills did find them all, and left this one out by its own rules.
      return used
        ? seen
        : isAnyListed
          ? { ...seen, offered: null, caveat: "unlisted" }
          : { ...seen, offered: false };
    });
  },

  leaks({ skills }, _own, wire) {
    const isListed = (skill: Skill): boolean =>
      new RegExp(`${normalize(shortName(skill))}.{0,20}${normalize(skill.description)}`, "u").test(
        wire.prompts,
      );
    return skills
      .filter(
        (skill) => wire.isForeign(skill.description) && (isDistinct(skill.description) || isListed(skill)),
      )
      .map(({ name }) => name);
  },

  texts: ({ skills }) => skills.flatMap(({ description, body }) => [description, body]),

  // In the trial's home, a skill is out of the diff and out of reach of the next trial.
  async install(arm, { agent, hidden, folders: { home } }) {
    const skills: Skill[] = [];
    for (const skill of arm.skills) {
      const root = arm.plugins.find(({ name }) => name === skill.plugin)?.folder;
      // Claude Code takes a plugin's skills from the plugin.
      if (root && agent === "claude") {
        skills.push(skill);
        continue;
      }
      const placeFor = (name: string): string => join(home, ".agents", "skills", slug(name));
      const folder = placeFor(existsSync(placeFor(shortName(skill))) ? skill.name : shortName(skill));
      await copyOver(skill.folder, folder, withheld(arm, skill.folder, hidden));
      const fill = (text: string): string => (root ? text.replaceAll(PLUGIN_ROOT, () => root) : text);
      const file = join(folder, "SKILL.md");
      if (root && skill.body.includes(PLUGIN_ROOT)) {
        // The copy may be a link to the user's own file.
        remove(file);
        writeFileSync(file, fill(readText(join(skill.folder, "SKILL.md"))));
      }
      skills.push({ ...skill, folder, body: fill(skill.body) });
    }
    return { skills };
  },

  // An agent may copy skills into the workspace, to `.claude/skills` or the like.
  ignore: ({ skills }) => skills.map((skill) => `/.*/skills/${slug(shortName(skill))}/`),
  show: ({ skills }) => Object.fromEntries(skills.map(({ name, description }) => [name, description])),
};

/** A skill's folder can hold its evals with their answers. At a repository's root it also holds a copy of liftbench. */
function withheld(arm: Arm, folder: string, hidden: PrivatePaths): PrivatePaths {
  return new Set([...hiddenFor(arm, hidden), join(realpathSync(folder), ".github/actions/liftbench")]);
}

/**
 * Its body reached the model. If that text could also be another skill's, its own description or anyone's words, the
 * agent must also have asked for this skill.
 */
export function wasLoaded(skill: Skill, all: Skill[], wire: Wire, task: Task): boolean {
  const lines = sampleOfBody(skill.body);
  if (lines.length > 0 && !wire.wasLoaded(skill.body)) return false;
  const isIn = (text: string): boolean => {
    const normalized = normalize(text);
    return lines.every((line) => normalized.includes(line));
  };
  const isTelling =
    isDistinct(lines.join("")) &&
    !isIn(skill.description) &&
    !all.some((other) => other !== skill && isIn(other.body));
  return (
    isTelling ||
    promptsOf(task).some((prompt) => isStartedBy(prompt, skill)) ||
    wire.session.replies.some(({ toolCalls }) => toolCalls.some((call) => asksFor(call, skill)))
  );
}

function asksFor({ name: tool, arguments: input }: ToolCall, skill: Skill): boolean {
  const names = [skill.name, shortName(skill)];
  return /skill/i.test(tool)
    ? Object.values(record(parseJson(input))).some((value) =>
        names.includes(String(value).replace(/^\//, "")),
      )
    : input.includes(`/${basename(skill.folder)}/SKILL.md`);
}

function isDescribed({ description }: Skill, wire: Wire): boolean {
  return (
    description !== "" && wire.prompts.includes(normalize(description).slice(0, DESCRIPTION_PREFIX_LENGTH))
  );
}
