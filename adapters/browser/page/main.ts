import { api } from "./api";

// This runs in an isolated world, whose globals the page cannot see.
Object.assign(globalThis, { earnest: api });
