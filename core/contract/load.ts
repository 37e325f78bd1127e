import { existsSync, lstatSync } from "node:fs";
import { z } from "zod";
import { BadInput } from "../../facts/bad-input";
import { readYamlFile } from "../../facts/file/yaml";
import { type Contract, contractSchema } from "./schema";

/** An empty file is more likely a save that failed than a wish to drop every limit. */
const writtenContract = z
  .unknown()
  .refine(
    (typed) => !Bun.deepEquals(typed, {}),
    'it holds no terms. Write them again, or at least "mode: prepare", or remove the file.',
  )
  .pipe(contractSchema);

/** Only a missing file means the defaults. Anything else that cannot be read throws `BadInput`. */
export function loadContract(path: string): Contract {
  // A link whose target has gone is a contract that cannot be read, which `existsSync` would call missing.
  if (lstatSync(path, { throwIfNoEntry: false })) return readYamlFile(path, writtenContract);
  const misnamed = path.replace(/\.yaml$/, ".yml");
  if (existsSync(misnamed)) throw new BadInput(`${misnamed}: Earnest reads only contract.yaml. Rename it.`);
  return contractSchema.parse({});
}
