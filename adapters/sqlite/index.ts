export { explainDatabaseError } from "./errors";
export { openDatabase } from "./open";
