import { suggest } from "../system/nearest.js";
import { covers } from "./arm-files.js";
import { mapParts } from "./arm-parts.js";
import type { Arm, Model } from "./bench.js";
import { withPluginParts } from "./plugins.js";
import { armSchema } from "./schema/arm.js";
import { agentSchema, text } from "./schema/common.js";
import { withOmissions } from "./without.js";
import type { Source } from "./yaml/source.js";

const MAX_EXTENDS_DEPTH = 64;

export const PLAIN_ARM: Arm = {
  name: "baseline",
  agent: undefined,
  model: undefined,
  readsAgentsMd: false,
  oneshot: undefined,
  ...mapParts(({ none }) => none),
  without: [],
  ignore: [],
  build: undefined,
  ref: undefined,
  watch: undefined,
};

/** Reads every arm, or only one and those that it extends. */
export function readArms(source: Source, models: Model[], only?: string): Arm[] {
  const sources = new Map(source.entries());
  const alone = new Map<string, Arm>();
  const read = (name: string, own: Source, heirs: string[]): Arm => {
    const arm = alone.get(name) ?? readArm(name, own, models);
    alone.set(name, arm);
    const link = own.at("extends");
    const parent = link.value;
    if (typeof parent !== "string") return arm;
    const parentSource = sources.get(parent);
    const chain = [...heirs, name];
    if (parentSource?.at("ref").value !== undefined) {
      return link.report(`"${parent}" comes from another git ref.`, "Extend an arm of this checkout.") ?? arm;
    }
    if (chain.length > MAX_EXTENDS_DEPTH) {
      link.report(`Over ${MAX_EXTENDS_DEPTH} arms extend one another.`, "Extend an earlier arm.");
      return arm;
    }
    if (parentSource && !chain.includes(parent)) return extend(read(parent, parentSource, chain), arm);
    if (parentSource) link.report(`"${name}" ends up extending itself.`, 'Remove one "extends".');
    else link.report(`There is no arm "${parent}".`, suggest(parent, [...sources.keys()]));
    return arm;
  };
  const wanted = [...sources].filter(([name]) => only === undefined || name === only);
  if (sources.size === 0 && !only) return [PLAIN_ARM];
  // To remove AGENTS.md in one arm means nothing unless the others load it.
  const isRemoved = [...sources.values()].some((own) => own.at("files", "AGENTS.md").value === null);
  return wanted
    .map(([name, own]) => withOmissions(withPluginParts(read(name, own, []))))
    .map((arm) => ({ ...arm, readsAgentsMd: isRemoved || covers(arm.files, "AGENTS.md") }));
}

function readArm(name: string, source: Source, models: Model[]): Arm {
  const [build, ref] = ["build", "ref"].map((key) => source.at(key).parse(text));
  return {
    name,
    agent: source.at("agent").parse(agentSchema),
    model: findModel(source.at("model"), models),
    readsAgentsMd: false,
    oneshot: source.at("oneshot").parse(armSchema.shape.oneshot) as Arm["oneshot"],
    ...mapParts(({ key, read }) => read(source.at(key))),
    without: source
      .at("without")
      .items()
      .map((item) => ({ pattern: String(item.value), source: item, skills: [] })),
    ignore: source.at("ignore").parse(armSchema.shape.ignore) ?? [],
    build: build === undefined ? undefined : { command: build, cwd: source.folder },
    ref:
      ref === undefined
        ? undefined
        : { name: ref, of: String(source.at("extends").value), source: source.at("ref") },
    watch: source.at("watch").parse(armSchema.shape.watch),
  };
}

function findModel(source: Source, models: Model[]): Model | undefined {
  const name = source.parse(text);
  if (name === undefined) return undefined;
  const names = models.map((model) => model.name);
  return (
    models[names.indexOf(name)] ?? source.report(`"models" has no entry "${name}".`, suggest(name, names))
  );
}

function extend(parent: Arm, child: Arm): Arm {
  return {
    name: child.name,
    agent: child.agent ?? parent.agent,
    model: child.model ?? parent.model,
    readsAgentsMd: false,
    oneshot: child.oneshot ?? parent.oneshot,
    ...mapParts(({ merge }, field) => merge(parent[field], child[field])),
    without: [...parent.without, ...child.without],
    ignore: [...parent.ignore, ...child.ignore],
    build: child.build ?? parent.build,
    ref: child.ref,
    watch: parent.watch ? [...parent.watch, ...(child.watch ?? [])] : child.watch,
  };
}
