import { crc32, inflateRawSync } from "node:zlib";

const LOCAL_HEADER = 0x04034b50;
const DIRECTORY_ENTRY = 0x02014b50;
const DIRECTORY_END = 0x06054b50;
const END_SIZE = 22;
const DEFLATED = 8;

/** The files of an archive that has no comment and no zip64 records, by path. */
export function unzip(archive: Buffer): Map<string, Buffer> {
  const end = archive.length - END_SIZE;
  if (end < 0 || archive.readUInt32LE(end) !== DIRECTORY_END) throw new Error("not a zip archive");
  const files = new Map<string, Buffer>();
  // A streamed archive has its sizes only in the central directory.
  let at = archive.readUInt32LE(end + 16);
  while (archive.readUInt32LE(at) === DIRECTORY_ENTRY) {
    const nameEnd = at + 46 + archive.readUInt16LE(at + 28);
    const path = archive.toString("utf8", at + 46, nameEnd);
    const header = archive.readUInt32LE(at + 42);
    const start = header + 30 + archive.readUInt16LE(header + 26) + archive.readUInt16LE(header + 28);
    const data = archive.subarray(start, start + archive.readUInt32LE(at + 20));
    const deflated = archive.readUInt16LE(at + 10) === DEFLATED;
    if (!path.endsWith("/")) files.set(path, deflated ? inflateRawSync(data) : data);
    at = nameEnd + archive.readUInt16LE(at + 30) + archive.readUInt16LE(at + 32);
  }
  return files;
}

const u16 = (...values: number[]) => Buffer.from(values.flatMap((value) => [value & 0xff, value >>> 8]));
const u32 = (...values: number[]) => u16(...values.flatMap((value) => [value & 0xffff, value >>> 16]));

/** An uncompressed archive, for seeding artifacts. */
export function zip(files: Record<string, string | Buffer>): Buffer {
  let body = Buffer.alloc(0);
  const entries: Buffer[] = [];
  for (const [path, content] of Object.entries(files)) {
    const name = Buffer.from(path);
    const data = Buffer.from(content);
    const shared = Buffer.concat([
      u16(20, 0x800, 0, 0, 0x21), // version 2.0, UTF-8 names, stored, midnight on 1 January 1980
      u32(crc32(data), data.length, data.length),
      u16(name.length, 0),
    ]);
    entries.push(
      Buffer.concat([u32(DIRECTORY_ENTRY), u16(20), shared, u16(0, 0, 0), u32(0, body.length), name]),
    );
    body = Buffer.concat([body, u32(LOCAL_HEADER), shared, name, data]);
  }
  const directory = Buffer.concat(entries);
  const counts = u16(0, 0, entries.length, entries.length);
  return Buffer.concat([
    body,
    directory,
    u32(DIRECTORY_END),
    counts,
    u32(directory.length, body.length),
    u16(0),
  ]);
}
