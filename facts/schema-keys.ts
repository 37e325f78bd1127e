import type { z } from "zod";
import { listOf } from "./file/values";

export function optional<Schema extends z.ZodType>(schema: Schema, description: string): z.ZodOptional<Schema> {
  return schema.optional().describe(description);
}

export function list<Item extends z.ZodType>(item: Item, description: string): z.ZodType<z.output<Item>[], unknown> {
  return listOf(item).default([]).describe(description);
}
