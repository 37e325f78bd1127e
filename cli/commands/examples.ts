/** The end of a command's help. Each line is what follows `earnest`. */
export function examples(...lines: string[]): string {
  return [`\n${lines.length > 1 ? "Examples" : "Example"}:`, ...lines.map((line) => `  earnest ${line}`)].join("\n");
}
