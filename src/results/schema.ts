import { z } from "zod";

export const amount = z.number().min(0);
export const ordinal = z.int().min(1);

/** Null or absent reads as the fallback. */
export function orElse<T>(schema: z.ZodType<T>, fallback: NoInfer<T>): z.ZodType<T> {
  return schema.nullish().transform((value) => value ?? fallback);
}

export function orNull<T>(schema: z.ZodType<T>): z.ZodType<T | null> {
  return orElse<T | null>(schema, null);
}

/** An object whose fields may all be absent may be absent itself. */
export function sparse<T>(schema: z.ZodType<T>): z.ZodType<T> {
  return orElse(schema, schema.parse({}));
}
