/** Imported `with { type: "file" }`, which gives a path that also works in a compiled binary. */
declare module "*.pdf" {
  const path: string;
  export default path;
}

/** Imported `with { type: "text" }`. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** Imported `with { type: "file" }`. */
declare module "*.jpg" {
  const path: string;
  export default path;
}
