import { fold } from "../text";

/** Names for one thing. A maker's name before a product's is left out only where that cannot mislead. */
const ALIASES = [
  ["go", "golang"],
  ["javascript", "js", "ecmascript"],
  ["typescript", "ts"],
  ["kubernetes", "k8s"],
  ["postgresql", "postgres"],
  ["aws", "amazon web services"],
  ["gcp", "google cloud", "google cloud platform"],
  ["azure", "microsoft azure"],
  ["sql server", "microsoft sql server", "mssql", "ms sql"],
  ["excel", "microsoft excel", "ms excel"],
  ["node", "node js", "nodejs"],
  ["react", "react js", "reactjs"],
  ["vue", "vue js", "vuejs"],
  ["next js", "nextjs"],
  ["rails", "ruby on rails"],
  ["mongodb", "mongo"],
  ["c#", "c sharp"],
  ["c++", "cpp"],
  ["machine learning", "ml"],
];

/** "Amazon Web Services (AWS)" is known by what stands before the bracket. */
function canonical(skill: string): string {
  const name = fold(skill.replace(/\(.*\)/, " ")).replace(/^apache (?=.)/, "");
  return ALIASES.find((names) => names.includes(name))?.[0] ?? name;
}

export function isSameSkill(one: string, other: string): boolean {
  return canonical(one) !== "" && canonical(one) === canonical(other);
}
