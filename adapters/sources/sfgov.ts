import type { Source } from "../../core/ports/source";
import { listPostings, PATHS, readPosting } from "./smartrecruiters";

const BOARD = "CityAndCountyOfSanFrancisco1";

/** The city's own careers site shows its SmartRecruiters board, under the same ids. */
export const sfgov: Source = {
  type: "sfgov",
  name: "SF.gov",
  needs: "nothing",
  firstHand: true,
  paths: PATHS,
  recognise: (url) => (url.host === "careers.sf.gov" ? {} : undefined),
  list: (context) => listPostings(BOARD, context, (id) => `https://careers.sf.gov/role/?id=${id}`),
  details: (listing, context) => readPosting(BOARD, listing, context),
};
