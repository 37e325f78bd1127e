// Writes schema/facts.schema.json. Run it after changing the schema of facts.yaml.
import { join } from "node:path";
import { z } from "zod";
import { factsSchema } from "../facts/schema";

type Schema = z.core.JSONSchema.JSONSchema;

export const SCHEMA_PATH = join(import.meta.dir, "../schema/facts.schema.json");

/**
 * Zod describes a value as it is once understood. An editor sees it as typed: "185k" for an amount, 2021 for a date,
 * one item for a list, a blank for the unknown. So keys and shapes are checked, and choices are only suggested.
 */
function asTyped(schema: Schema): Schema {
  const { description, type, properties, required, additionalProperties, items, anyOf } = schema;
  if (type === "array") {
    const item = asTyped(items as Schema);
    return { description, anyOf: [{ type: "array", items: item }, item] };
  }
  if (type === "object") {
    const typed = Object.entries(properties ?? {}).map(([key, value]) => [key, asTyped(value as Schema)]);
    return {
      description,
      type: ["object", "null"],
      properties: properties && Object.fromEntries(typed),
      required,
      additionalProperties:
        typeof additionalProperties === "object" ? asTyped(additionalProperties) : additionalProperties,
    };
  }
  if (anyOf?.some((choice) => choice.type === "object" || choice.type === "array")) {
    return { description, anyOf: anyOf.map(asTyped) };
  }
  const examples = (anyOf ?? [schema]).flatMap(choicesOf);
  return { description, type: ["string", "number", "boolean", "null"], ...(examples.length > 0 && { examples }) };
}

function choicesOf(schema: Schema): unknown[] {
  if (schema.type === "boolean") return ["yes", "no"];
  return schema.enum ?? (schema.const === undefined ? [] : [schema.const]);
}

export function factsJsonSchema(): Schema {
  const understood = z.toJSONSchema(factsSchema, { io: "input", target: "draft-7" });
  return { $schema: understood.$schema, title: "Earnest's facts.yaml", ...asTyped(understood), type: "object" };
}

if (import.meta.main) await Bun.write(SCHEMA_PATH, `${JSON.stringify(factsJsonSchema(), null, 2)}\n`);
