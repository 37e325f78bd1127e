import type { Source } from "../../core/ports/source";
import { greenhouse } from "./greenhouse";

// biome-ignore format: one source to a line
export const SOURCES: readonly Source[] = [
  greenhouse,
];

export function sourceOf(type: string): Source | undefined {
  const wanted = type.trim().toLowerCase();
  return SOURCES.find((source) => source.type.toLowerCase() === wanted);
}
