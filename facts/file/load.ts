import { type Facts, factsSchema } from "../schema";
import { readYamlFile } from "./yaml";

export function loadFacts(path: string): Facts {
  return readYamlFile(path, factsSchema);
}
