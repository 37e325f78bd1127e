import type { Mail } from "../../ports/mail";
import { holds } from "./languages";
import { Phrases, spelt } from "./phrases";
import type { Sentence } from "./sentences";

/** In a sender's name or address: the systems that employers hire through, and their own recruiting desks. */
const HIRING_SENDER = new Phrases(`
  greenhouse*, lever, ashbyhq, myworkday*, workday, workable*, smartrecruiters, icims, taleo, successfactors, jobvite, bamboohr
  recruitee, teamtailor*, personio, breezy, applytojob, jazzhr, brassring, avature, eightfold, gupy, governmentjobs, neogov, usajobs, usastaffing
  hackerrank*, codility, codesignal, hirevue, testgorilla, goodtime, modernloop
  career*, job, jobs, recruit*, talent*, hiring, hr, rh, rrhh, karriere, bewerbung*, recrut*, vagas, empleo`);

/** Applying for a job at a bank or a shop is still applying for a job. */
const JOB_APPLICATION = new Phrases(`
  (appl*|interest*|interview*|candidacy|offer*) ~~ (position|role|job|vacancy|opening|internship|employment)
  your (resume|cv|candidacy), (recruiting|recruitment|hiring|talent acquisition) (team|manager|process), other candidates
  processo seletivo, proceso de seleccion, (a|para a) vaga, (au|le) poste, (die|der) stelle`);

export interface Topic {
  /** Its words or its sender speak of jobs. */
  isHiring: boolean;
  /** It speaks of an application or an interview, without saying for what. */
  isApplying: boolean;
  isOtherBusiness: boolean;
  isAdvert: boolean;
  hasAdvertSubject: boolean;
}

export function topicOf({ from, subject, isBulk }: Mail, sentences: Sentence[]): Topic {
  const all = [spelt(subject), ...sentences.map(({ words }) => words)];
  const any = (table: Parameters<typeof holds>[1]): boolean => all.some((words) => holds(words, table));
  const hasAdvertSubject = holds(spelt(subject), "advert");
  return {
    isHiring: HIRING_SENDER.isIn(spelt(`${from.name} ${from.address}`)) || any("hiring"),
    isApplying: any("applying"),
    isOtherBusiness: any("otherBusiness") && !all.some((words) => JOB_APPLICATION.isIn(words)),
    isAdvert: hasAdvertSubject || (isBulk && any("advert")),
    hasAdvertSubject,
  };
}
