// What every practice form asks, whichever library draws it.
export const ASK = {
  country: "Country of residence",
  citizen: "Country of citizenship",
  degree: "Highest level of education",
  school: "University",
  city: "City",
  speaks: "Which languages do you speak?",
  skills: "Skills",
  start: "Earliest start date",
  here: "Are you legally authorized to work in Portugal?",
  sponsor: "Will you require visa sponsorship to work in Portugal?",
  relocate: "Are you willing to relocate?",
  years: "Years of experience with Python",
  heard: "How did you hear about us?",
  why: "What draws you to this role?",
  privacy: "I have read and accept the privacy notice",
  news: "Send me the newsletter and marketing e-mails",
  cv: "Resume",
};

const regions = new Intl.DisplayNames("en", { type: "region" });
const CODES = `AF AL DZ AD AO AR AM AU AT AZ BD BE BO BR BG CA CL CN CO HR CU CY CZ DK EC EG EE FI FR DE GH GR HU IS IN
  ID IE IL IT JP KE LV LT LU MT MX MA NL NZ NG NO PK PE PH PL PT QA RO RS SG SK SI ZA ES SE CH TH TN UA GB US UY VN`;

export const COUNTRIES = CODES.split(/\s+/).map((code) => regions.of(code));
export const DEGREES = ["High school", "Bachelor's degree", "Master's degree", "Doctorate"];
export const SCHOOLS = ["Universidade de Aveiro", "Universidade do Minho", "Universidade do Porto"];
export const CITIES = ["Lisbon, Portugal", "Porto Alegre, Brazil", "Porto, Portugal", "Portsmouth, United Kingdom"];
export const LANGUAGES = ["Dutch", "English", "French", "German", "Portuguese", "Spanish"];
export const SKILLS = ["COBOL", "Go", "Java", "Python", "Rust", "SQL"];
export const SOURCES = ["Job board", "Company website", "Referral", "Other"];
export const YES_NO = ["Yes", "No"];
