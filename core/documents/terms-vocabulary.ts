function names(list: string): string[] {
  return list.trim().split(/\s*[,\n]\s*/);
}

/** Names that are also everyday words or letters. They count only with their capitals, and in the right company. */
export const AMBIGUOUS_SKILLS = names(`
  Go, C, R, Rust, Swift, Ruby, Dart, Julia, Elixir, React, Angular, Node, Rails, Spring, Flask, Flutter, Unity, .NET
  Spark, Hive, Airflow, Snowflake, Helm, Chef, Puppet, Bash, Oracle, REST, Excel, Word, Outlook, Sketch, Illustrator
  Notion, Slack, Epic, Sage, Workday, Lean, PALS, SAP, SOX, CAD, Polish, TS, ML, RN, EMR, SAS
`);

/** After such a name, these show that it is the tool: "Epic charting". */
export const USE_OF_TOOL = new RegExp(
  `^ (?:${names(`
    experience, expertise, proficiency, knowledge, skills?, certification, certified, developers?, engineers?, services?
    charting, documentation, programming, scripting, model+ing, reporting, administration, spreadsheets?, formulas
  `).join("|")})\\b`,
  "i",
);

/** Each is written as a report shows it. Its other names come from the aliases of facts/matcher/skills.ts. */
export const SKILLS = names(`
  Python, Java, JavaScript, TypeScript, C++, C#, Kotlin, Scala, PHP, Perl, Haskell, Clojure, Erlang, Objective-C, Lua
  MATLAB, Solidity, SQL, NoSQL, HTML, CSS, PowerShell, VBA, Verilog, VHDL, CUDA
  Vue, Svelte, Next.js, React Native, Redux, Tailwind, Django, FastAPI, Laravel, Symfony, Spring Boot, GraphQL, gRPC
  iOS, Android, Linux, Git, Docker, Kubernetes, Terraform, Ansible, Pulumi, Jenkins, GitHub Actions, CI/CD, AWS, GCP
  Azure, Prometheus, Grafana, Datadog, Splunk, OpenTelemetry, Nginx, VMware, Active Directory, TCP/IP, Selenium
  Playwright, Cypress, PostgreSQL, MySQL, SQLite, SQL Server, MongoDB, Redis, Cassandra, DynamoDB, Elasticsearch
  ClickHouse, Kafka, RabbitMQ, Flink, Hadoop, Databricks, BigQuery, Redshift, dbt, ETL, Tableau, Looker, Power BI
  pandas, NumPy, PyTorch, TensorFlow, scikit-learn, LLM, machine learning, deep learning, computer vision
  natural language processing, statistics, A/B testing, data analysis, data modeling, data pipeline, data warehouse
  distributed systems, microservices, system design, observability, incident response, infrastructure as code
  test automation, embedded systems, penetration testing, threat modeling, cryptography, SIEM, CISSP, SOC 2, ISO 27001

  Figma, Photoshop, InDesign, user research, usability testing, prototyping, design system, copywriting, video editing
  Jira, Confluence, Agile, Scrum, Kanban, PMP, PRINCE2, ITIL, Six Sigma, project management, program management
  product management, change management, risk management, vendor management, stakeholder management, people management
  Microsoft Office, PowerPoint, SharePoint, Google Workspace, data entry, technical writing, grant writing, fundraising
  Salesforce, HubSpot, Marketo, Zendesk, ServiceNow, Shopify, WordPress, CRM, SEO, Google Analytics, Google Ads
  content marketing, email marketing, product marketing, social media, market research, public relations, B2B, SaaS
  account management, business development, lead generation, cold calling, prospecting, enterprise sales, negotiation
  customer service, customer success, technical support, merchandising, cash handling, event planning

  CPA, CFA, ACCA, CIMA, GAAP, IFRS, FP&A, ERP, NetSuite, QuickBooks, Xero, DATEV, accounts payable, accounts receivable
  general ledger, month-end close, journal entries, reconciliation, revenue recognition, financial reporting
  financial statements, financial modeling, financial analysis, cost accounting, internal controls, bookkeeping
  payroll, auditing, budgeting, forecasting, treasury, tax returns, underwriting, due diligence, AML, KYC
  HRIS, employee relations, labor relations, talent acquisition, litigation, legal research, contract management, GDPR

  LPN, CNA, BSN, BLS, ACLS, CPR, EMT, ICU, EHR, HIPAA, Cerner, Meditech, ICD-10, first aid, patient care, acute care
  critical care, wound care, palliative care, primary care, patient education, patient assessment, care plan, triage
  telemetry, phlebotomy, medication administration, IV therapy, infection control, pediatrics, oncology, geriatrics
  case management, discharge planning, crisis intervention, medical terminology, medical coding, clinical trials
  classroom management, lesson planning, curriculum development, special education, instructional design

  AutoCAD, SolidWorks, Revit, ArcGIS, GIS, PLC, CNC, HVAC, OSHA, GMP, HACCP, ISO 9001, CDL, driver's license, forklift
  welding, plumbing, carpentry, preventive maintenance, quality control, quality assurance, root cause analysis
  supply chain, procurement, inventory management, food safety, security clearance

  English, Spanish, French, German, Italian, Portuguese, Dutch, Swedish, Danish, Norwegian, Finnish, Czech, Greek
  Turkish, Russian, Ukrainian, Arabic, Hebrew, Hindi, Mandarin, Cantonese, Japanese, Korean, Vietnamese, Tagalog
`);

/** Abbreviations that fill lists of requirements and are no skill. */
export const NOT_SKILLS = new Set(
  names(`
    usa, emea, apac, latam, dach, amer, nyc, est, pst, cet, utc, gmt, usd, eur, gbp, ceo, cto, cfo, coo, cio, ciso, cmo
    cro, svp, phd, bsc, msc, ged, gpa, stem, kpi, okr, roi, pto, eeo, and, the, not, you, all, for, any, note, must
    linkedin, youtube, faq, asap, tbd, pdf, iii, smb, sme, mvp, dod, opm, api, gtm, ram
  `),
);

export type Demand = "required" | "preferred" | "mentioned" | "none";

/** What a heading says of the lines under it. The first that fits wins. Written for folded text. */
export const HEADINGS: [Demand, RegExp][] = [
  [
    "preferred",
    /\b(nice to haves?|good to have|preferred|bonus points?|desirable|desired|pluses|stand out|extra credit|wunschenswert|diferenciais)\b|^bonus( skills| if.*)?$/,
  ],
  [
    "required",
    /\b(requirements?|required|qualifications?|must haves?|skills|about you|who you are|(you|youll|you will) (bring|need|have)|looking for|your (profile|background|experience)|ideal candidate|(good|great) fit|licenses?|certifications?|profil|anforderungen|qualifikationen?|mitbringst|requisitos)\b|^experience$/,
  ],
  [
    "mentioned",
    /\b(responsibilities|duties|the (role|job|position|team|opportunity)|this role|your (role|mission|impact)|(youll|you will) (do|be doing|work)|day to day|stack|technologies|job description|aufgaben|responsabilidades|missions)\b/,
  ],
  [
    "none",
    /\b(benefits|perks|we offer|in it for you|compensation|salary|pay range|equal (employment )?opportunity|diversity|privacy|how to apply|(hiring|interview|selection) process|our (values|culture|story)|who we are|company description|additional information|wir bieten|uber uns|beneficios|avantages)\b|^(about|why|life at) /,
  ],
];

export const PREFERRED_SENTENCE =
  /\b(preferred|preferably|a (big |strong |huge |definite )?(plus|bonus)|nice to have|desirable|an (advantage|asset)|advantageous|ideally|bonus points|von vorteil|wunschenswert)\b/;
export const REQUIRED_SENTENCE = /\b(required|requires?|must|mandatory|essential|years of)\b/;
export const BOILERPLATE_SENTENCE =
  /\b(equal (employment )?opportunity|without regard to|reasonable accommodations?|privacy (policy|notice)|e verify|401 ?k|paid time off|parental leave|(health|dental) insurance|salary range|stipend|(not|never) required|no [a-z ]{0,30}experience (is )?(required|needed|necessary))\b/;
