const ERROR = /^(?:(?:\.\/)?(?<file>[^:\n]+\.\w+):(?<line>\d+):|!) (?<words>.+(?:\n\(\w+\) .*)*)/m;
const MISSING_FILE = /File [`'](.+?)' not found/;
const MISSING_FONT = /The font "(.+?)" cannot be found|Font \S+?=(.+?)(?: at \S+)? not loadable|Font (\S+) .*not found/;

export function asksForRerun(log: string): boolean {
  return /Rerun to get|Rerun LaTeX|Please rerun/i.test(log);
}

export function lacksBibliography(log: string): boolean {
  return /^No file .+\.bbl\.$/m.test(log);
}

/** TeX's first error, where it is, and what to do about it. */
export function failureIn(log: string, main: string, engine: string): string {
  const error = ERROR.exec(log);
  if (!error?.groups?.words) return `${engine} failed and logged no error. Run \`${engine} ${main}\` to see why.`;
  const { file, line } = error.groups;
  // A package's message continues on lines that open with its name.
  const words = error.groups.words.replace(/\n\(\w+\)/g, " ").replace(/\s+/g, " ");
  const missing = missingIn(words);
  if (missing) return missing;
  if (/shell.escape/i.test(words)) {
    return `it needs shell escape, which Earnest keeps off (${words.trim()}). Remove that package, or name a PDF in documents.resume.`;
  }
  const near = /^l\.\d+ (.*\S)/m.exec(log.slice(error.index))?.[1];
  const place = file ? `${file}, line ${line}` : main;
  return `${place}: ${words.trim().replace(/\.$/, "")}${near ? `, at "${near.trim()}"` : ""}. Correct it and try again.`;
}

function missingIn(words: string): string | undefined {
  const font = MISSING_FONT.exec(words)?.slice(1).find(Boolean);
  if (font) return `the font ${font} is not installed. Install it, or choose another in the source.`;
  const file = MISSING_FILE.exec(words)?.[1];
  if (!file) return undefined;
  if (!/\.(cls|sty)$/.test(file))
    return `the file ${file} is missing. Put it there, or correct its name in the source.`;
  const kind = file.endsWith(".cls") ? "class" : "package";
  return `the ${kind} ${file} is not installed. Put it beside the source, or install it: \`tlmgr search --global --file ${file}\` names its package.`;
}
