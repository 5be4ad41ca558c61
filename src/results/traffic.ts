import { type Json, record, records } from "../system/json.js";

// A line of traffic.jsonl holds only what is new in its request. A field that repeats earlier lines is left out of
// `request`, and `repeated` says how to put it together.

/** The same field of an earlier line (from 1): all of it, or `count` of its items. */
interface LineReference {
  line: number;
  start?: number;
  count?: number;
}

type Piece = LineReference | { items: unknown[] };

export interface PackedRequest {
  request: Json;
  repeated?: Record<string, Piece[]>;
}

/** Shorter values are not worth a reference. */
const MIN_REFERENCED_LENGTH = 200;

/** Packs a trial's requests. Equal items must be the same object. */
export function packRequests(requests: Json[]): PackedRequest[] {
  const lastSeen = new Map<string, Map<unknown, LineReference>>();
  return requests.map((whole, index) => {
    const packed: PackedRequest = { request: {} };
    for (const [field, value] of Object.entries(whole)) {
      // A field can be a list in one request and a text in the next.
      const key = `${Array.isArray(value)} ${field}`;
      const seen = lastSeen.get(key) ?? new Map<unknown, LineReference>();
      lastSeen.set(key, seen);
      const pieces = Array.isArray(value) ? piecesOf(value, seen) : [seen.get(value) ?? { items: [] }];
      if (pieces.some((piece) => "line" in piece)) packed.repeated = { ...packed.repeated, [field]: pieces };
      else packed.request[field] = value;
      const line = index + 1;
      if (Array.isArray(value)) for (const [start, item] of value.entries()) seen.set(item, { line, start });
      else if (JSON.stringify(value)?.length >= MIN_REFERENCED_LENGTH) seen.set(value, { line });
    }
    return packed;
  });
}

function piecesOf(list: unknown[], seen: Map<unknown, LineReference>): Piece[] {
  const pieces: Piece[] = [];
  for (const item of list) {
    const [last, { line, start } = { line: 0 }] = [pieces.at(-1), seen.get(item)];
    if (start === undefined) {
      if (last && "items" in last) last.items.push(item);
      else pieces.push({ items: [item] });
    } else if (
      last &&
      "line" in last &&
      last.line === line &&
      start === (last.start ?? 0) + (last.count ?? 0)
    ) {
      last.count = (last.count ?? 0) + 1;
    } else {
      pieces.push({ line, start, count: 1 });
    }
  }
  return pieces;
}

/** The whole requests of some lines, packed or not. */
export function unpackRequests(lines: Json[]): Json[] {
  const requests: Json[] = [];
  for (const { request, repeated } of lines) {
    const whole = { ...record(request) };
    for (const [field, written] of Object.entries(record(repeated))) {
      const pieces = records(written) as unknown as Piece[];
      const resolve = (piece: Piece): unknown => {
        if ("items" in piece) return piece.items;
        const earlier = requests[piece.line - 1]?.[field];
        return piece.start === undefined || !Array.isArray(earlier)
          ? earlier
          : earlier.slice(piece.start, piece.start + (piece.count ?? 0));
      };
      const values = pieces.map(resolve);
      whole[field] = values.length === 1 ? values[0] : values.flat();
    }
    requests.push(whole);
  }
  return requests;
}
