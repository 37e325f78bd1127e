import { BadInput } from "../../../facts/bad-input";
import { loadFacts } from "../../../facts/file/load";
import type { Facts } from "../../../facts/schema";
import type { Context } from "../context";

/** A view still opens while facts.yaml is missing or half edited, and says what is wrong with it. */
export function readFacts({ home }: Context): { facts: Facts; problem?: never } | { facts?: never; problem: string } {
  try {
    return { facts: loadFacts(home.facts) };
  } catch (error) {
    if (error instanceof BadInput) return { problem: error.message };
    throw error;
  }
}
