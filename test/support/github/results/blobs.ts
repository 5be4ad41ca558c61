import { createHash } from "node:crypto";
import { found, type Reply, type Request, Violation } from "../http.js";
import type { State } from "../state.js";

export const digest = (data: Buffer) => `sha256:${createHash("sha256").update(data).digest("hex")}`;

// Azure's client reads the path of a URL on an IP address as /account/container/blob.
export const downloadUrl = (origin: string, id: number) => `${origin}/blobs/download/${id}`;

interface Upload {
  path: string;
  blocks: Map<string, Buffer>;
  data?: Buffer;
}

/** The part of Azure Blob Storage that the clients use. */
export class Blobs {
  readonly #uploads = new Map<string, Upload>();

  constructor(private readonly state: State) {}

  /** Opens an upload for whatever `owner` names, and gives its URL. */
  reserve(origin: string, owner: string): string {
    const path = `/blobs/upload/${this.state.nextId()}`;
    this.#uploads.set(owner, { path, blocks: new Map() });
    return `${origin}${path}`;
  }

  isReserved(owner: string): boolean {
    return this.#uploads.has(owner);
  }

  finish(owner: string, size: number): Buffer {
    const data = this.#uploads.get(owner)?.data;
    if (!data) throw new Violation(404, "nothing was uploaded");
    if (data.length !== size) throw new Violation(400, `${data.length} bytes were uploaded, not ${size}`);
    this.#uploads.delete(owner);
    return data;
  }

  serve(request: Request): Reply {
    if (request.method === "PUT") return this.#put(request);
    if (request.method === "GET") return this.#get(Number(request.url.pathname.split("/").at(-1)));
    throw new Violation(405, "unknown route");
  }

  #put({ url, raw }: Request): Reply {
    const upload = found([...this.#uploads.values()].find(({ path }) => path === url.pathname));
    const part = url.searchParams.get("comp");
    if (part === "block") {
      upload.blocks.set(url.searchParams.get("blockid") ?? "", raw);
    } else if (part === "blocklist") {
      const ids = [...raw.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)];
      upload.data = Buffer.concat(ids.map(([, id = ""]) => found(upload.blocks.get(id))));
    } else {
      upload.data = raw;
    }
    return { status: 201 };
  }

  #get(id: number): Reply {
    const artifact = this.state.artifacts.find((stored) => stored.id === id);
    if (artifact) return { status: 200, headers: { "content-type": "application/zip" }, body: artifact.zip };
    return { status: 200, body: found(this.state.caches.find((stored) => stored.id === id)).archive };
  }
}
