import { Refusal } from "../http.js";
import { type Cache, DEFAULT_BRANCH } from "../state.js";
import { downloadUrl } from "./blobs.js";
import type { Call, Service } from "./call.js";

const savedOn = (ref: string, { state, body }: Call) =>
  state.caches.filter((cache) => cache.ref === ref && cache.version === body.version);

const owner = ({ run, body }: Call) => JSON.stringify(["cache", run.ref, body.key, body.version]);

/** The run's own ref, then the default branch. For each key, an exact match, then the newest prefix. */
function lookUp(call: Call): Cache | undefined {
  const keys = [call.body.key, call.body.restore_keys ?? []].flat().map(String);
  for (const ref of [call.run.ref, `refs/heads/${DEFAULT_BRANCH}`]) {
    const saved = savedOn(ref, call);
    for (const wanted of keys) {
      const hit =
        saved.find(({ key }) => key === wanted) ?? saved.findLast(({ key }) => key.startsWith(wanted));
      if (hit) return hit;
    }
  }
  return undefined;
}

export const caches: Service = {
  CreateCacheEntry: (call) => {
    const exists = savedOn(call.run.ref, call).some(({ key }) => key === call.body.key);
    if (exists || call.blobs.isReserved(owner(call))) {
      throw new Refusal(409, "cache entry with the same key, version, and scope already exists");
    }
    return { ok: true, signed_upload_url: call.blobs.reserve(call.origin, owner(call)) };
  },
  FinalizeCacheEntryUpload: (call) => {
    const { state, blobs, run, body } = call;
    const archive = blobs.finish(owner(call), Number(body.size_bytes));
    const id = state.nextId();
    state.caches.push({ id, key: String(body.key), version: String(body.version), ref: run.ref, archive });
    return { ok: true, entry_id: String(id) };
  },
  GetCacheEntryDownloadURL: (call) => {
    const hit = lookUp(call);
    if (!hit) return { ok: false };
    return { ok: true, matched_key: hit.key, signed_download_url: downloadUrl(call.origin, hit.id) };
  },
};
