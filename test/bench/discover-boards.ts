// Greenhouse-shaped boards on loopback. `/v1/boards/b7-500/jobs` lists 500 postings that no other board has.
const LEVELS = ["Junior", "", "Senior", "Staff", "Lead", "Principal"];
const ROLES = ["Data Engineer", "Registered Nurse", "Accountant", "Backend Engineer", "Product Manager", "Analyst"];
const TEAMS = ["Payments", "Platform", "Oncology", "Growth", "Tax", "Logistics", "Research", "Security", "Billing"];
const PLACES = ["Remote", "Porto, Portugal", "New York, NY", "Berlin, Germany", "Remote - US", "São Paulo", "London"];
const WORDS = (
  "we build and run the systems that our customers rely on with Python SQL Kubernetes Excel Java you will work " +
  "closely across teams to design review deliver measure improve reliable patient financial reports experience in"
).split(" ");

const pick = (items: string[], at: number) => items[Number(Bun.hash.crc32(String(at))) % items.length];
const sentence = (seed: number) => `${Array.from({ length: 16 }, (_, at) => pick(WORDS, seed * 16 + at)).join(" ")}.`;
const SENTENCES = Array.from({ length: 997 }, (_, seed) => sentence(seed));

function html(id: number) {
  const line = (at: number) => pick(SENTENCES, id * 40 + at);
  const section = (heading: string, from: number) =>
    `<h3>${heading}</h3><p>${line(from)} <strong>${line(from + 1)}</strong></p>` +
    `<ul>${[2, 3, 4, 5, 6, 7].map((at) => `<li>${line(from + at)}</li>`).join("")}</ul>`;
  return ["About us", "What you will do", "Requirements", "Benefits"].map((name, at) => section(name, at * 8)).join("");
}

function board(number: number, size: number) {
  const jobs = Array.from({ length: size }, (_, at) => {
    const id = 1_000_000 * (number + 1) + at;
    return {
      id,
      absolute_url: `https://job-boards.greenhouse.io/employer${number}/jobs/${id}`,
      title: `${pick(LEVELS, id)} ${pick(ROLES, id * 3)}, ${pick(TEAMS, id * 7)}`.trim(),
      company_name: `Employer${number}`,
      location: { name: pick(PLACES, id * 11) },
      first_published: "2026-12-01T09:00:00-05:00",
      content: Bun.escapeHTML(html(id)),
    };
  });
  return Buffer.from(JSON.stringify({ jobs, meta: { total: size } }));
}

const replies = new Map<string, Buffer<ArrayBuffer>>();
const server = Bun.serve({
  hostname: "127.0.0.1",
  port: 0,
  fetch({ url }) {
    const [name = "", number, size] = url.match(/b(\d+)-(\d+)/) ?? [];
    if (!replies.has(name)) replies.set(name, board(Number(number), Number(size)));
    return new Response(replies.get(name), { headers: { "content-type": "application/json" } });
  },
});
console.log(server.url.origin);
