import { basename } from "node:path";
import { InfrastructureError } from "../system/errors.js";
import type { McpRequest } from "./client.js";

const BLOCKED =
  /(?:EROFS|Read-only file system)[^']*'([^']+)'|(?:EACCES|Permission denied)[^']*'([^']*\.env)'/;

/** A server that the sandbox keeps from its own files would fail every task, through no fault of the arm's. */
export function refuseIfBlocked(server: string, request: McpRequest, complaint: string): void {
  const [, written, read] = BLOCKED.exec(complaint) ?? [];
  const path = written ?? read;
  // A path that the model asked for is the model's own mistake.
  if (!path || JSON.stringify(request.params ?? {}).includes(basename(path).split(".")[0] || basename(path)))
    return;
  const cure = written
    ? 'List its folder under the server\'s "writable".'
    : 'Pass what it needs in the server\'s "env".';
  throw new InfrastructureError(`The sandbox kept the MCP server "${server}" from ${path}. ${cure}`, {
    fatal: true,
  });
}
