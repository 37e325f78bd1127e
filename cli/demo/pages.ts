import style from "./style.css" with { type: "text" };

export const POSTING_PATH = "/jobs/2207";

const COMPANY = "Petrichor Weather";
const TITLE = "Senior Engineer, Forecast Platform";

function opening(url: string, title: string, [city, country]: string[], description: string): Record<string, unknown> {
  return {
    "@context": "https://schema.org",
    "@type": "JobPosting",
    url,
    title,
    description,
    hiringOrganization: { "@type": "Organization", name: COMPANY },
    jobLocation: { "@type": "Place", address: { addressLocality: city, addressCountry: country } },
  };
}

const JOB_POSTING = opening(
  POSTING_PATH,
  TITLE,
  ["Dublin", "IE"],
  "Run the TypeScript services that publish our forecasts, and the Python and SQL behind them.",
);

const OPENINGS = [
  opening("/jobs/2190", "Payroll Accountant", ["Cork", "IE"], "Run the monthly payroll, and keep the ledger."),
  opening("/jobs/2204", "Junior iOS Engineer", ["Denver", "US"], "Build our phone app in Swift and Objective-C."),
  JOB_POSTING,
];

const JOB_HEADING = `
  <script type="application/ld+json">${JSON.stringify(JOB_POSTING)}</script>
  <h1>${TITLE}</h1>
  <ul class="tags"><li>Dublin, Ireland</li><li>Hybrid</li><li>Full time</li><li>€90,000–110,000</li></ul>`;

const FORM_SCRIPT = `
  const search = document.querySelector("#city-search");
  const places = document.querySelector("#places");
  const city = document.querySelector("[name=city]");
  const offer = (names) => {
    const option = (textContent) => Object.assign(document.createElement("li"), { role: "option", textContent });
    places.replaceChildren(...names.map(option));
    places.hidden = names.length === 0;
    search.ariaExpanded = String(names.length > 0);
  };
  search.addEventListener("input", async () => {
    const typed = search.value;
    city.value = "";
    const names = typed ? await (await fetch("/places?q=" + encodeURIComponent(typed))).json() : [];
    if (search.value === typed) offer(names);
  });
  search.addEventListener("blur", () => {
    search.value = city.value;
    offer([]);
  });
  places.addEventListener("mousedown", (event) => event.preventDefault());
  places.addEventListener("click", ({ target }) => {
    if (target.role !== "option") return;
    search.value = city.value = target.textContent;
    offer([]);
  });

  const pair = document.querySelectorAll(".pair button");
  for (const pressed of pair) {
    pressed.addEventListener("click", () => {
      for (const button of pair) button.ariaPressed = String(button === pressed);
      document.querySelector("[name=withoutSponsorship]").value = pressed.textContent;
    });
  }`;

export const CAREERS_PAGE = page(`
  <script type="application/ld+json">${JSON.stringify(OPENINGS)}</script>
  <h1>Open roles</h1>
  <ul>${OPENINGS.map(({ title }) => `<li>${title}</li>`).join("")}</ul>`);

export const POSTING_PAGE = page(`${JOB_HEADING}
  <p class="lead">Skippers, farmers and grid operators plan their day by our forecasts. Help us get each one to them
    sooner, and say honestly how sure it is.</p>
  <h2>What you will do</h2>
  <ul>
    <li>Run the TypeScript services that publish a new forecast every ten minutes.</li>
    <li>Turn radar and buoy readings into data that our scientists can rely on.</li>
    <li>Measure every forecast against the weather that followed.</li>
  </ul>
  <h2>What you bring</h2>
  <ul>
    <li>Five years or more of building software that people depend on.</li>
    <li>A liking for plain words and small changes.</li>
  </ul>
  <a class="primary" href="${POSTING_PATH}/apply">Apply for this job</a>`);

export const FORM_PAGE = page(`${JOB_HEADING}
  <form method="post" action="/applications" enctype="multipart/form-data">
    <h2>About you</h2>
    <div class="columns">
      <label>First name * <input name="firstName" required></label>
      <label>Last name * <input name="lastName" required></label>
      <label>E-mail * <input name="email" type="email" required></label>
      <label>Phone <input name="phone" type="tel"></label>
      <div class="lookup">
        <label>Current city *
          <input id="city-search" role="combobox" aria-autocomplete="list" aria-controls="places"
            aria-expanded="false" autocomplete="off" placeholder="Start typing" required>
        </label>
        <ul id="places" role="listbox" hidden></ul>
        <input type="hidden" name="city">
      </div>
      <label>GitHub profile <input name="github" type="url"></label>
    </div>
    <label>Resume * <input name="resume" type="file" accept=".pdf" required></label>

    <h2>A few questions</h2>
    <label>How many years of experience do you have with TypeScript? *
      <select name="typescriptYears" required>
        <option value="">Choose…</option>
        <option>Less than 2 years</option><option>2–4 years</option>
        <option>5–7 years</option><option>8 years or more</option>
      </select>
    </label>
    <fieldset class="pair">
      <legend>Can you work in Ireland without visa sponsorship? *</legend>
      <button type="button" aria-pressed="false">Yes</button><button type="button" aria-pressed="false">No</button>
      <input type="hidden" name="withoutSponsorship">
    </fieldset>
    <fieldset>
      <legend>Are you authorized to work in the United States? *</legend>
      <label class="tick"><input type="radio" name="authorizedInUs" value="Yes" required> Yes</label>
      <label class="tick"><input type="radio" name="authorizedInUs" value="No" required> No</label>
    </fieldset>
    <label>Why would you like to work on weather forecasts? * <textarea name="why" rows="3" required></textarea></label>
    <label>Referral code <input name="referralCode"></label>
    <label class="tick"><input type="checkbox" name="privacy" value="Yes" required> I have read the privacy notice. *</label>
    <label class="tick"><input type="checkbox" name="newsletter" value="Yes" checked> Send me the marketing newsletter.</label>
    <button class="primary">Submit application</button>
  </form>
  <script>${FORM_SCRIPT}</script>`);

export const CONFIRMATION_PAGE = page(`
  <div class="receipt">
    <div class="seal" aria-hidden="true">✓</div>
    <h1>We have received your application</h1>
    <p class="lead">Thank you for applying to be our ${TITLE}. We reply to everyone within a week.</p>
  </div>`);

function page(content: string): string {
  return `<!doctype html>
    <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width">
      <title>${TITLE} at ${COMPANY}</title>
      <style>${style}</style>
      <header><strong>${COMPANY}</strong> <span>Careers</span></header>
      <main>${content}</main>
      <footer>An invented employer, served from your own machine.</footer>
    </html>`;
}
