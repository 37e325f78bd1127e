/** Imported `with { type: "text" }`. Without that, Bun gives the file rendered as HTML. */
declare module "*.md" {
  const text: string;
  export default text;
}
