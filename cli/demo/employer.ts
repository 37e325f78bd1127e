import { CAREERS_PAGE, CONFIRMATION_PAGE, FORM_PAGE, POSTING_PAGE, POSTING_PATH } from "./pages";

export interface PracticeEmployer {
  careersUrl: string;
  /** Every application that reached the server, as it arrived. */
  applications: FormData[];
  stop(): Promise<void>;
}

const PLACES = [
  "Cork, Ireland",
  "Dubai, United Arab Emirates",
  "Dublin, California, United States",
  "Dublin, Ireland",
  "Dublin, Ohio, United States",
  "Dubrovnik, Croatia",
  "Galway, Ireland",
];

export function servePracticeEmployer(): PracticeEmployer {
  const applications: FormData[] = [];
  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    routes: {
      "/jobs": html(CAREERS_PAGE),
      [POSTING_PATH]: html(POSTING_PAGE),
      [`${POSTING_PATH}/apply`]: html(FORM_PAGE),
      "/places": (request: Request): Response => {
        const typed = new URL(request.url).searchParams.get("q")?.toLowerCase() ?? "";
        return Response.json(PLACES.filter((place) => place.toLowerCase().includes(typed)));
      },
      "/applications": {
        POST: async (request: Request): Promise<Response> => {
          applications.push(await request.formData());
          return html(CONFIRMATION_PAGE);
        },
      },
    },
  });
  return { careersUrl: new URL("/jobs", server.url).href, applications, stop: () => server.stop(true) };
}

function html(page: string): Response {
  return new Response(page, { headers: { "content-type": "text/html; charset=utf-8" } });
}
