// The words of resumes in English, Portuguese and Spanish, and the commonest French and German ones. All are folded.
import { fold } from "../../../facts/text";

const HEADINGS = {
  summary: `summary, profile, about, about me, objective, resumo, perfil, sobre, sobre mim, objetivo, resumen, profil`,
  contact: `contact, contacts, contato, contatos, contacto, contactos, kontakt, links, personal details,
    personal information, dados pessoais, datos personales`,
  work: `work history, career history, experience, experiences, employment, work, career, positions, experiencia, experiencias, historico,
    atuacao, berufserfahrung`,
  education: `education, academic, academic qualifications, studies, formacao, educacao, escolaridade, habilitacoes, formacion, educacion,
    formation, ausbildung`,
  skills: `skills, competencies, technologies, tools, expertise, stack, tech stack, programming languages, habilidades,
    competencias, conhecimentos, tecnologias, ferramentas, competences, kenntnisse`,
  languages: "languages, language skills, idiomas, linguas, langues, sprachen",
  certificates: "certifications, certificates, licenses, licences, certificacoes, certificados, certificaciones",
  other: `projects, side projects, open source, publications, awards, honors, honours, achievements, interests, hobbies,
    references, referees, volunteer, volunteering, volunteer experience, volunteer work, leadership,
    leadership experience, activities, extracurricular activities, courses, coursework, training, talks, patents,
    involvement, service, affiliations, memberships, additional, miscellaneous, projetos, publicacoes, premios, interesses, referencias,
    voluntariado, trabalho voluntario, cursos, formacao complementar, atividades, informacoes adicionais, proyectos`,
};
export type Section = keyof typeof HEADINGS;

const QUALIFIERS = new RegExp(
  `community campus clinical professional work relevant selected technical key core top personal other career industry
  research teaching history background information details computer spoken academica academic profissional profissionais
  tecnicas tecnicos principais literarias complementares laboral profesional professionnelle`.replaceAll(/\s+/g, "|"),
  "g",
);

const SECTIONS = new Map(
  Object.entries(HEADINGS).flatMap(([section, headings]) =>
    headings.split(",").map((heading): [string, Section] => [heading.replaceAll(/\s/g, ""), section as Section]),
  ),
);

/** The section that a line opens. Spaces do not count, since spaced-out capitals extract as "S K I L L S". */
export function sectionHeaded(line: string): Section | undefined {
  const closedUp = /\p{L}{3}/u.test(line) ? line : line.replaceAll(/(?<=\p{L}) (?=\p{L})/gu, "");
  const halves = closedUp.split(/\s(?:&|\/|and|e|y)\s/i).map((half) => {
    const letters = fold(half).replaceAll(" ", "");
    return SECTIONS.get(letters) ?? SECTIONS.get(letters.replace(QUALIFIERS, ""));
  });
  // "Research and Tools" is more likely a team than a heading.
  const second = halves[1] === "skills" ? undefined : halves[1];
  return halves.length <= 2 && line.length < 50 && !/[\d.,]/.test(line) ? (halves[0] ?? second) : undefined;
}

function anyOf(words: string): (text: string) => boolean {
  const pattern = new RegExp(`\\b(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})\\b`);
  return (text) => pattern.test(fold(text));
}

export const namesTitle = anyOf(`engineer developer programmer architect manager director head lead analyst scientist
  designer consultant intern trainee apprentice specialist coordinator administrator assistant associate officer
  president vp ceo cto cfo coo founder cofounder owner researcher fellow professor lecturer teacher tutor instructor nurse
  physician pharmacist therapist accountant auditor controller lawyer attorney counsel paralegal recruiter writer editor
  technician operator supervisor representative executive advisor adviser agent clerk cashier chef cook barista server
  driver mechanic electrician receptionist strategist producer tester sre buyer planner secretary engenheir[oa]
  desenvolvedora? programadora? arquitet[oa] gerente gestora? diretora? coordenadora? analista cientista consultora?
  estagiari[oa] especialista assistente auxiliar tecnic[oa] professora pesquisadora? enfermeir[oa] advogad[oa] contadora?
  vendedora? supervisora lider fundadora? atendente ingenier[oa] desarrolladora? ingenieur developpeur entwickler(?:in)?`);

export const namesSchool = anyOf(`universi\\w+ college school institut[eo]? academy polytechnic politecnic[oa] faculdade
  facultad escola escuela colegio ecole hochschule mit eth epfl ucla uc nyu iit tu usp unicamp unesp puc uf[a-z]{1,3}`);

export const namesDegree = anyOf(`bachelors? masters? doctor doctorate associates? diploma certificate degree ged b_?sc
  m_?sc b_?eng m_?eng b_?tech m_?tech bs ms ba ma bba bfa mfa mba mph ph_?d jd md llb llm bacharel bacharelado
  licenciatura graduacao mestrado mestre doutorado doutoramento tecnologo tecnico especializacao ensino_medio grado`);

export const saysUnfinished = anyOf(`incomplete unfinished not_completed no_degree did_not dropped_out withdrew
  coursework_towards? incomplet[oa] trancad[oa] interrompid[oa] nao_concluid[oa]`);

export const namesCompany = anyOf("inc llc ltd ltda lda gmbh corp corporation plc sa ag co group");
export const namesDocument = anyOf("resume curriculum curriculo cv lebenslauf page");
export const namesStreet =
  anyOf(`street st avenue ave road rd lane ln drive dr boulevard blvd way court place rua avenida
  av alameda travessa praca calle rue \\w+strasse`);

export const namesFluency = anyOf(`native mother fluent bilingual advanced intermediate basic beginner elementary
  conversational proficient proficiency professional [abc][12] nativ[oa] materna fluente avancado intermediario intermedio
  basico`);

const PLACELESS = ["remote", "remoto", "hybrid", "hibrido", "on site", "presencial"];
const JOB_KINDS = ["full time", "part time", "contract", "internship", "tempo integral", "clt", "pj"];
export const isWayOfWorking = (text: string): boolean => PLACELESS.includes(fold(text));
export const isKindOfJob = (text: string): boolean => JOB_KINDS.includes(fold(text));
