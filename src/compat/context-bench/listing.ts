import { type DocNode, tableOf } from "../../report/blocks.js";
import { oneLine } from "../../system/text.js";
import { type ContextScenario, type Package, readConfigs, readPackages, scenariosOf } from "./suite.js";

export interface ListingFlags {
  listPackages?: boolean;
  listScenarios?: boolean;
  listConfigs?: boolean;
  showPackage?: string;
  showScenario?: string;
}

/** The output of the --list and --show flags, or undefined if none is given. */
export function listing(folder: string, flags: ListingFlags): DocNode[] {
  const { showPackage, showScenario } = flags;
  const shownPackages = showPackage === undefined ? [] : readPackages(folder, showPackage);
  const shownScenarios = showScenario === undefined ? [] : scenariosOf(readPackages(folder), showScenario);
  return [
    ...(flags.listPackages ? [packageTable(readPackages(folder))] : []),
    ...(flags.listScenarios ? [scenarioTable(readPackages(folder))] : []),
    ...(flags.listConfigs ? [configTable(folder)] : []),
    ...shownPackages.flatMap((one) => [packageTable([one]), scenarioTable([one])]),
    ...shownScenarios.flatMap(scenarioInFull),
  ];
}

function packageTable(packages: Package[]): DocNode {
  return tableOf(packages, [
    { title: "package", align: "left", cell: ({ name }) => name },
    { title: "language", align: "left", cell: ({ entry }) => entry.language },
    { title: "registry", align: "left", cell: ({ entry }) => entry.registry },
    { title: "context7-id", align: "left", cell: ({ entry }) => entry["context7-id"] },
    { title: "deepcon-id", align: "left", cell: ({ entry }) => entry["deepcon-id"] },
    { title: "scenarios", cell: ({ entry }) => String(entry.scenarios.length) },
  ]);
}

function scenarioTable(packages: Package[]): DocNode {
  return tableOf(scenariosOf(packages), [
    { title: "scenario", align: "left", cell: ({ id }) => id },
    { title: "query", align: "left", cell: ({ query }) => oneLine(query, 70) },
  ]);
}

function configTable(folder: string): DocNode {
  return tableOf(readConfigs(folder), [
    { title: "config", align: "left", cell: ({ name }) => name },
    {
      title: "servers",
      align: "left",
      cell: ({ entry }) => Object.keys(entry["mcp-servers"]).join(", ") || "none",
    },
    { title: "description", align: "left", cell: ({ entry }) => entry.description },
  ]);
}

function scenarioInFull({ id, query, oracle, sources = [] }: ContextScenario): DocNode[] {
  return [
    { kind: "heading", text: id },
    { kind: "paragraph", text: query },
    { kind: "list", items: [`Oracle: ${oracle}`, ...sources.map((source) => `Source: ${source}`)] },
  ];
}
