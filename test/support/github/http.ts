import type { IncomingMessage, ServerResponse } from "node:http";

export interface Request {
  method: string;
  url: URL;
  token: string | undefined;
  raw: Buffer;
}

export interface Reply {
  status: number;
  headers?: Record<string, string>;
  /** A Buffer is sent as it is, anything else as JSON. */
  body?: unknown;
}

/** An error that a correct client can meet too, such as a 403 or a deleted comment. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** An error that only a wrong request earns. */
export class Violation extends Refusal {}

export function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Refusal(404, "Not Found");
  return value;
}

export async function readRequest(message: IncomingMessage, origin: string): Promise<Request> {
  const chunks: Buffer[] = [];
  for await (const chunk of message) chunks.push(chunk);
  return {
    method: message.method ?? "GET",
    url: new URL(`${origin}${message.url}`),
    token: message.headers.authorization?.match(/^(?:bearer|token) (.+)$/i)?.[1],
    raw: Buffer.concat(chunks),
  };
}

export function parseJson({ raw }: Request): unknown {
  try {
    return raw.length === 0 ? undefined : JSON.parse(raw.toString());
  } catch {
    throw new Violation(400, "Problems parsing JSON");
  }
}

export function send(response: ServerResponse, { status, headers, body }: Reply): void {
  const isJson = body !== undefined && !Buffer.isBuffer(body);
  response.statusCode = status;
  if (isJson) response.setHeader("content-type", "application/json; charset=utf-8");
  for (const [name, value] of Object.entries(headers ?? {})) response.setHeader(name, value);
  response.end(isJson ? JSON.stringify(body) : body);
}

/** The page of `items` that `url` asks for, with GitHub's Link header. */
export function page<T>(items: T[], url: URL, wrap: (slice: T[]) => unknown = (slice) => slice): Reply {
  const size = Math.min(Number(url.searchParams.get("per_page")) || 30, 100);
  const current = Number(url.searchParams.get("page")) || 1;
  const last = Math.ceil(items.length / size);
  const links = Object.entries({
    ...(current > 1 && { prev: current - 1, first: 1 }),
    ...(current < last && { next: current + 1, last }),
  }).map(([relation, number]) => {
    const target = new URL(url);
    target.searchParams.set("page", String(number));
    return `<${target}>; rel="${relation}"`;
  });
  return {
    status: 200,
    headers: links.length > 0 ? { link: links.join(", ") } : {},
    body: wrap(items.slice((current - 1) * size, current * size)),
  };
}
