import { ENGLISH_DECISIONS } from "./english-decisions";
import { ENGLISH_STEPS } from "./english-steps";
import type { Wording } from "./wording";

const PEOPLE = "(candidates|applicants|those|individuals|applications)";
const SUITED = "(select*|shortlist*|short listed|successful|match*|fit|qualif*|suit*|align*|chosen|meet*)";

export const ENGLISH: Wording = {
  ...ENGLISH_DECISIONS,
  ...ENGLISH_STEPS,
  condition: `
    if, unless, whether, in the event, in case, otherwise, (assume|assuming), failure to, without (it|this|these|which)
    should (you|your|we|there|the|a|an|it|this|our), (once|when) (the|this|a) (position|role|job|vacancy) (is|has)
    (notif*|inform*|know|email*|update*|contact*) ~ (when|once), (status|inactive) ~~ means
    ${PEOPLE} (who|that) (are|do|have|were|did) not, (incomplete|late) applications, sometimes, until`,
  proviso: `
    (if|should|provided|whether) (you|your|we|there|it|they|the|our|selected|successful|shortlisted) ~~ ${SUITED}
    if (selected|successful|shortlisted|needed|necessary|required|applicable|so), if (we|they) (decide|would like|want|wish|need|feel|think)
    (selected|shortlisted|short listed|successful|qualified|suitable|only) ${PEOPLE}, ${PEOPLE} (who|whose|selected|will|may)
    (you|we|they|team|recruiter|process|this) (may|might) !(have|know|also (reach|contact) us|use|choose|book|pick|select|reschedule)
    (process|steps) ~ (includes|consists|involves|looks like|typically|usually), (typically|usually|generally|normally) (includes|involves|consists|starts|the)
    voluntary, optional, in the future, (tips|advice|resources) (on|for|to), how to prepare, (feedback|experience) survey`,
  turn: "but, however, nevertheless",
  denial: "not, unable, never, no longer, nor, no need",
  aside: `
    [unfortunately|regrettably|sadly|regret] ~~ (not|unable to|impossible to|not able to) ~ (reply|respond|answer|contact|get back|follow up|reach out|write|acknowledge|speak|interview) ~~ (every*|each|all|individual*|personal*)
    [unfortunately|regrettably|sadly] ~ (not|unable to) ~ (give|provide|offer|share) ~ feedback
    [unfortunately] ~ (not|unable to) accept ~ (by|via|through|over) (email|e mail|mail|post)
    if (you are|you would be) [still] (interested|available|open|free|keen|happy), if you (could|can|would|have not (already|yet))
    if (possible|convenient), (know|see|wondering|ask|check) (if|whether) !(we|your|you (are|have been|were) (not|selected)|there|the (position|role))
    even (if|though), not hesitate, not forget, not wait, if you have any questions`,
  footer: `
    (intended|named) (recipient*|addressee*), (confidential|privileged) ~~ (email|e mail|message|recipient)
    (email|e mail|message) ~~ (confidential|privileged), unsubscribe, opt out, all rights reserved, registered (office|in)
    equal (opportunity|employment), privacy (policy|notice|statement), personal data, (scam*|fraud*|phishing)
    (will|would) never (ask|request), (need|require|request*) ~ (accommodation*|adjustment*), (constitute*|construed as) ~ (offer|contract)`,
  signOff: `
    [with] (best|kind|kindest|warm|warmest) (regards|wishes), regards, [yours] (sincerely|faithfully|truly), sincerely yours
    best, all the best, cheers, warmly, respectfully`,
  hiring: `
    recruit*, hiring, talent (acquisition|team|partner|community), candida*, (your|the) (resume|cv), cover letter, employment, job, internship*
    (the|this|our|that) ~~ (position|role|vacancy|opening), career*, human resources, hr, requisition, people (team|operations)
    (engineer|developer|analyst|scientist|designer|intern), (join*|working (at|with|for)) ~ (team|us), phone screen, offer letter
    (coding|technical|online|skills) (challenge|assessment|test|exercise), take home, your ~ interview, base salary`,
  applying:
    "applying, (your|the) ~ application*, you applied, application (received|submitted|status|update), interview*, applicant*",
  otherBusiness: `
    (credit|debit|store|rewards) card, credit (limit|score|report|line|check|application), (card|loan|mortgage|rental|lease|tenancy|housing|apartment|insurance|passport|visa|permit|membership|scholarship|grant|benefit*|patent|account|financing|graduate school) application
    (application|applying|applied) for (a|an|the|your) ~ (loan|mortgage|card|apartment|flat|visa|passport|permit|scholarship|grant|membership|account|tenancy|lease)
    office of admission*, admissions (office|committee), (your|an) (order|subscription|booking|reservation|payment|invoice|cart|manuscript|paper|loan|mortgage|tenancy|package|parcel)
    order (number|confirmation), promo code, coupon, free shipping, shop now, # off, apr, pull request, podcast`,
  advert: `
    job alert*, (new|recommended|similar|matching|top|more|latest) jobs, jobs (for you|you may|you might|matching|near|based on|that match)
    newsletter, (weekly|daily|monthly) (digest|roundup), webinar, (is|are) hiring, apply now, be the first to apply, saved search
    (interview|resume|career|job search) (tips|advice), (career|job) fair, invit* ~ to apply, (read|full) (more|article|story)`,
  unfinished: `
    (finish|continue|resume) (your|the) ~ application !(process), (^|please|forget to|reminder to|back to|back and|time to) (complete|submit) your ~ application
    (incomplete|unfinished|draft|unsubmitted) application $, your ~ application ~~ (is|remains) [still] (incomplete|unfinished|not complete|in draft|a draft)
    (you|application) ~~ not [yet] [been] (finish*|submitted|complete|completed) (it|your ~ application|yet|$), (started|began) (an|your|a) ~ application, saved as a draft, (draft|application) ~ saved`,
  interviewTitle: `
    interview (invit*|request|confirm*|schedul*|reminder|details|availability|with), (invit*|confirm*|schedul*|reminder) ~~ interview, phone screen`,
  assessmentTitle: `
    (assessment|test|challenge) (invit*|reminder|link), invit* ~~ (assessment|test|challenge)
    (coding|technical|online|take home) (challenge|assessment|test|exercise|assignment) !(~ (completed|submitted|received|results))`,
  offerTitle: "offer (letter|of employment), (job|employment) offer",
};
