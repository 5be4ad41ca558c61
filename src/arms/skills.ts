import { join } from "node:path";
import type { Skill } from "../bench/bench.js";
import { slug } from "../system/hash.js";
import { copyOver, digestFolder } from "../workspace/fixture.js";
import type { ArmPart } from "./part.js";
import { isDistinct, normalize } from "./wire.js";

/** Agents shorten a long description, so only its start is looked for. */
const DESCRIPTION_PREFIX_LENGTH = 80;

export const skillsPart: ArmPart = {
  kind: "skill",
  items: ({ skills }) => skills.map(({ name, folder }) => [name, folder]),
  fingerprint: async ({ skills }) =>
    Object.fromEntries(
      await Promise.all(skills.map(async ({ name, folder }) => [name, await digestFolder(folder)])),
    ),

  exposure({ skills }, wire) {
    const told = skills.length > 0 ? wire.textOf(({ role }) => role !== "assistant") : "";
    return skills.map(({ name, description, body }) => ({
      name,
      offered: wire.ifSeen(wire.prompts.includes(normalize(description).slice(0, DESCRIPTION_PREFIX_LENGTH))),
      used: wire.ifSeen(wasLoaded(body, told)),
    }));
  },

  leaks({ skills }, _own, wire) {
    const isListed = ({ name, description }: Skill): boolean =>
      new RegExp(`${normalize(name)}.{0,20}${normalize(description)}`, "u").test(wire.prompts);
    return skills
      .filter(
        (skill) => wire.isForeign(skill.description) && (isDistinct(skill.description) || isListed(skill)),
      )
      .map(({ name }) => name);
  },

  texts: ({ skills }) => skills.flatMap(({ description, body }) => [description, body]),

  // In the trial's home, a skill is out of the diff and out of reach of the next trial.
  async install(arm, { home }) {
    const skills: Skill[] = [];
    for (const skill of arm.skills) {
      const folder = join(home, ".agents", "skills", slug(skill.name));
      await copyOver(skill.folder, folder);
      skills.push({ ...skill, folder });
    }
    return { skills };
  },

  // An agent may copy skills into the workspace, to `.claude/skills` or the like.
  ignore: ({ skills }) => skills.map(({ name }) => `/.*/skills/${slug(name)}/`),
  show: ({ skills }) => Object.fromEntries(skills.map(({ name, description }) => [name, description])),
};

/** Tools number the lines that they return, so the body is sought line by line. */
function wasLoaded(body: string, told: string): boolean {
  const lines = body.split("\n").map(normalize).filter(Boolean).slice(0, 10);
  return lines.length > 0 && lines.every((line) => told.includes(line));
}
