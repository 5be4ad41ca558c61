import { join, resolve } from "node:path";
import { inject } from "vitest";

export const REPO_ROOT = resolve(import.meta.dirname, "../..");

/** What build.ts made of src/. Undefined in the projects that test the committed dist/. */
export const BUILD_ROOT = inject("buildRoot");

/** The folder with the action.yml and dist/ under test. */
export const PACKAGE_ROOT = BUILD_ROOT ?? REPO_ROOT;
export const CLI = join(PACKAGE_ROOT, "dist/cli.js");

const SERVERS = BUILD_ROOT ? join(BUILD_ROOT, "servers") : import.meta.dirname;
export const MCP_SERVER = join(SERVERS, "mcp-server.mjs");
export const CONTEXT_SERVER = join(SERVERS, "context-server.mjs");
