import type { z } from "zod";
import type { resumeSchema } from "../../../facts/schema";

type Loose<Value> = Value extends (infer Item)[]
  ? Loose<Item>[]
  : Value extends object
    ? { [Key in keyof Value]?: Loose<Value[Key]> }
    : Value;

/** What a resume says, in the keys of facts.yaml. Any part may be missing. */
export type Draft = Loose<z.output<typeof resumeSchema>>;
export type Basics = NonNullable<Draft["basics"]>;
export type Location = NonNullable<Basics["location"]>;
export type Job = NonNullable<Draft["work"]>[number];
export type Study = NonNullable<Draft["education"]>[number];
