import { join } from "node:path";
import type { Problem, Secrets } from "../../core/ports/secrets";
import { PrivateFile } from "./private-file";

const LOCKED = "The keychain is locked, or has lost a secret that Earnest put there. Unlock it and try again.";

/**
 * The system's keychain. It cannot list its entries, and when locked it says that it has none, so keychain.json
 * records each name with the service that holds it. A home folder that is moved thus keeps its secrets.
 */
export class KeychainSecrets implements Secrets {
  private readonly service: string;
  private readonly index: PrivateFile;

  constructor(homeRoot: string) {
    this.service = `earnest:${homeRoot}`;
    this.index = new PrivateFile(join(homeRoot, "keychain.json"));
  }

  names(): string[] | Problem {
    return this.index.names();
  }

  async get(name: string): Promise<{ value: string | undefined } | Problem> {
    const services = this.index.read();
    if ("problem" in services) return services;
    const service = services.get(name);
    if (service === undefined) return { value: undefined };
    return Bun.secrets
      .get({ service, name })
      .then((value) => (value === null ? { problem: LOCKED } : { value }), unavailable);
  }

  async set(name: string, value: string): Promise<Problem | undefined> {
    const { service } = this;
    return Bun.secrets
      .set({ service, name, value })
      .then(() => this.index.update((services) => services.set(name, service)), unavailable);
  }

  async remove(name: string): Promise<Problem | undefined> {
    const { service } = this;
    try {
      // Deleting from a locked keychain does nothing and says nothing, but writing to one fails.
      await Bun.secrets.set({ service, name, value: "removed" });
      await Bun.secrets.delete({ service, name });
    } catch (error) {
      return unavailable(error);
    }
    return this.index.update((services) => services.delete(name));
  }
}

function unavailable(error: unknown): Problem {
  const cause = error instanceof Error ? error.message : String(error);
  return {
    problem: `The keychain cannot be used (${cause}). Unlock it, or on a machine without one put "secrets: file" in config.yaml.`,
  };
}
