import type { Job } from "../../../facts/question";
import type { Facts } from "../../../facts/schema";
import { oneLine } from "../../../facts/text";

/** Employers filter by the subject that they ask for, so that one is kept to the letter. */
export function subjectFor(asked: string, { basics }: Facts, { title }: Job): string {
  return asked || oneLine(`Application${title ? ` for ${title}` : ""}: ${basics.name}`);
}

/** Says only what the facts say, and nothing of how well they fit. */
export function noteFor({ work }: Facts, { title, employer }: Job, hasLetter: boolean): string {
  const role = title ? `the position of ${title}` : "your opening";
  const current = work.find(({ position, name, startDate, endDate }) => position && name && startDate && !endDate);
  const sentences = [
    `I would like to apply for ${role}${employer ? ` at ${employer}` : ""}.`,
    current && `I currently work as ${current.position} at ${current.name}.`,
    hasLetter ? "My resume and cover letter are attached." : "My resume is attached.",
  ];
  return `Hello,\n\n${oneLine(sentences.join(" ")).replaceAll(/(?<!\.)\.\.(?!\.)/g, ".")}\n\nKind regards,`;
}

/** Adds the name and the ways to reach the applicant that the text does not end with already. */
export function signed(text: string, { basics: { name, email, phone, url } }: Facts): string {
  const lines = [name, email, phone, url].flatMap((line) => (line ? oneLine(line) : []));
  const ending = text.split("\n").slice(-lines.length).join("\n");
  return [text, ...lines.filter((line) => !ending.includes(line))].join("\n");
}
