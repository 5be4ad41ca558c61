import { isRecord } from "./text.js";

export type Json = Record<string, unknown>;

// Agents and servers send all sorts, so a value of the wrong type reads as an empty one.
export const record = (value: unknown): Json => (isRecord(value) ? value : {});
export const records = (value: unknown): Json[] => (Array.isArray(value) ? value.filter(isRecord) : []);
export const text = (value: unknown): string => (typeof value === "string" ? value : "");
export const amount = (value: unknown): number | null =>
  typeof value === "number" && value >= 0 ? value : null;

/** The text of content that is a string or a list of parts. */
export function textOf(content: unknown): string {
  if (!Array.isArray(content)) return text(content);
  return records(content)
    .flatMap((part) => text(part.text) || text(part.refusal) || [])
    .join("\n");
}

/** A call's arguments, whether they came as an object or as its text. */
export function argumentsText(written: unknown): string {
  return isRecord(written) ? JSON.stringify(written) : text(written);
}
