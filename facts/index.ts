export { express } from "./matcher/express";
export { searchTerms } from "./matcher/search";
export { isLegal, type Meaning, meaningSchema } from "./meaning";
export { READER_VERSION, read } from "./reader/read";
export { findSavedAnswer } from "./reader/saved";
export { listNamed } from "./reader/section";
export { resolve } from "./resolver/resolve";
export { fold } from "./text";
export type { Value } from "./value";
