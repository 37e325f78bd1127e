import { SEND, type Site } from "../../support/employer";
import { CONFIRMATION, CONTACT, form, HEADING, page } from "../markup";

/** Leaves the controls to the library. */
const STYLE = `body { font: 16px/1.4 sans-serif; max-width: 46rem; margin: 1.5rem auto }
  .row { margin-bottom: 1rem } .row > label { display: block } .ui-menu { background: white }`;

/** A form whose questions are drawn by a real component library, from the file of that name in this folder. */
export async function libraryForm(entry: string): Promise<Site> {
  const { outputs } = await Bun.build({
    entrypoints: [`${import.meta.dir}/${entry}`],
    define: { "process.env.NODE_ENV": '"production"' },
    jsx: { development: false },
  });
  const serve = (extension: string, type: string) => () =>
    new Response(outputs.find(({ path }) => path.endsWith(extension)) ?? "", { headers: { "content-type": type } });
  return {
    "/jobs/41": `<!doctype html><html lang="en"><meta charset="utf-8"><title>Tide Data Engineer</title>
      <link rel="stylesheet" href="/form.css"><style>${STYLE}</style>
      <main>${HEADING}${form(`${CONTACT}<div id="questions"></div>`)}</main>
      <script type="module" src="/form.js"></script>`,
    "/form.js": serve(".js", "text/javascript; charset=utf-8"),
    "/form.css": serve(".css", "text/css; charset=utf-8"),
    [SEND]: page(CONFIRMATION),
  };
}
