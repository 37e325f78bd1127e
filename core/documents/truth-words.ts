function setOf(words: string): Set<string> {
  return new Set(words.split(/,\s*/));
}

/** Folded words that open sentences. Any other capitalised word is taken for a name, even at the start of one. */
export const EVERYDAY_WORDS =
  setOf(`i, im, ive, id, ill, my, me, we, our, you, your, it, its, they, their, a, an, the, this, that,
  thats, these, those, there, here, at, in, on, for, from, with, without, within, by, to, of, as, about, across, after, before,
  during, over, since, through, throughout, between, beyond, outside, alongside, along, and, but, or, so, yet, if, when, where,
  while, what, which, why, how, because, although, though, however, also, then, now, today, earlier, later, most, much, many, more,
  both, each, every, all, some, one, not, no, yes, good, clear, together, first, next, last, once, thank, thanks, dear, please,
  built, led, ran, wrote, made, cut, drove, grew, kept, took, taught, set, build, lead, run, write, work, design, maintain,
  eu, meu, minha, o, os, um, uma, na, em, com, como, por, para, desde, tenho, sou, quero, esse, essa, isso, yo, mi, el, la, en, con,
  tengo, soy, je, j, mon, ma, le, les, chez, depuis, dans, ich, mein, meine, bei, seit, der, die, das`);

/** Skills that are written without capitals, and so do not stand out as names. */
export const PLAIN_SKILLS =
  setOf(`machine learning, deep learning, computer vision, natural language processing, data science,
  distributed systems, microservices, devops, blockchain, cryptography, penetration testing, embedded systems, robotics,
  project management, product management, people management, agile, scrum, accounting, bookkeeping, payroll, auditing,
  copywriting, phlebotomy, welding, forklift, python, java, javascript, typescript, golang, kotlin, scala, php, sql, c++, c#,
  kubernetes, docker, terraform, ansible, linux, git, kafka, redis, postgres, postgresql, mysql, mongodb, graphql, aws, azure,
  gcp, pytorch, tensorflow, pandas, numpy, dbt, hadoop, django, salesforce, figma, photoshop`);
