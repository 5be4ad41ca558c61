// The doors of the bundle. Each loads only its own code, so that `--version` does not wait for an SDK.

export async function cli(): Promise<void> {
  await (await import("./cli/main.js")).main();
}

export async function action(): Promise<void> {
  await (await import("./action/main.js")).main();
}

export async function docsServer(): Promise<void> {
  await (await import("./demo/docs-server.js")).serveDocs(process.argv[2] ?? ".");
}

export async function schemas(): Promise<Record<string, object>> {
  const { RESULT_SCHEMAS } = await import("./results/published.js");
  return { ...(await import("./bench/schema/published.js")).publishedSchemas(), ...RESULT_SCHEMAS };
}
