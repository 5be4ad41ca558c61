import { isRecord } from "./text.js";

export const REDACTED = "[redacted]";

/** Shorter values are placeholders such as "EMPTY" or "ollama", and removing them would maul ordinary text. */
const SHORTEST_SECRET = 8;
const SECRET_NAME =
  /(key|token|secret|password|passwd|credentials?|authorization|cookie|(^|[-_])(pat|auth|pass))$/i;

interface ServerParts {
  env?: Record<string, string>;
  headers?: Record<string, string>;
  url?: string;
  args?: string[];
}

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

/** The secret values that this run knows, and their removal from whatever it stores or prints. */
export class Secrets {
  private readonly known = new Set<string>();
  private spellings: string[] = [];
  private asInJson: string[] = [];

  constructor(private readonly onAdd: (secret: string) => void = () => {}) {}

  add(value: string | undefined): void {
    const secret = value?.trim() ?? "";
    if (secret.length < SHORTEST_SECRET || this.known.has(secret)) return;
    this.known.add(secret);
    this.onAdd(secret);
    const base64 = Buffer.from(secret).toString("base64").replace(/=+$/, "");
    const spellings = [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret), base64];
    // Longest first, so that a secret that holds another goes whole.
    this.spellings = [...new Set([...this.spellings, ...spellings])].sort((a, b) => b.length - a.length);
    this.asInJson = this.spellings.map((spelling) => JSON.stringify(spelling).slice(1, -1));
  }

  /** Adds the values whose names mark them as secrets. */
  addNamed(values: Record<string, string | undefined>): void {
    for (const [name, value] of Object.entries(values)) {
      if (isSecretName(name)) this.add(value?.replace(/^(bearer|basic|token) /i, ""));
    }
  }

  /** A registry's or a proxy's address can hold a password too, and a failing setup would print it. */
  addFromEnvironment(variables: Record<string, string | undefined>): void {
    this.addNamed(variables);
    for (const value of Object.values(variables)) this.addFromUrl(value ?? "");
  }

  /** Adds the password and any key that a URL carries. */
  addFromUrl(address: string): void {
    if (!URL.canParse(address)) return;
    const url = new URL(address);
    this.add(url.password);
    this.addNamed(Object.fromEntries(url.searchParams));
  }

  /** Adds the keys in an MCP server's entry: in variables, headers, addresses, `--api-key=X` and `--api-key X`. */
  addFromServer({ env = {}, headers, url = "", args = [] }: ServerParts): void {
    const flags = args.flatMap((arg, index) => {
      const [, name, value = args[index + 1]] = /^--([\w-]+)(?:=(.*))?$/.exec(arg) ?? [];
      return name ? [[name, value]] : [];
    });
    for (const values of [env, headers ?? {}, Object.fromEntries(flags)]) this.addNamed(values);
    for (const value of [url, ...args, ...Object.values(env)]) {
      const [, name = "", header] = /([\w-]+)[:=] ?(\S.*)$/.exec(value) ?? [];
      this.addNamed({ [name]: header });
      this.addFromUrl(value);
    }
  }

  redact(text: string): string {
    return this.spellings.reduce((rest, spelling) => rest.replaceAll(spelling, REDACTED), text);
  }

  /** Redacts every string in a JSON value. Most hold no secret, and are given back as they are. */
  redactAll<T>(value: T): T {
    return this.spellings.length > 0 && this.isIn(value) ? this.redactWithin(value) : value;
  }

  private isIn(value: unknown): boolean {
    const json = JSON.stringify(value) ?? "";
    return this.asInJson.some((spelling) => json.includes(spelling));
  }

  private redactWithin<T>(value: T): T {
    if (typeof value === "string") return this.redact(value) as T;
    if (Array.isArray(value)) return value.map((item) => this.redactWithin(item)) as T;
    if (!isRecord(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([k, v]) => [this.redact(k), this.redactWithin(v)]),
    ) as T;
  }
}
