/** Someone at an employer, known from the user's connections, the posting or both. */
export interface Person {
  name: string;
  firstName: string;
  position: string | null;
  email: string | null;
  profile: string | null;
  isConnection: boolean;
  connectedOn: string | null;
  isNamedInPosting: boolean;
}

/** In the order in which to write to them. A `colleague` is in another line of work. */
export const GROUPS = ["peer", "leader", "recruiter", "colleague"] as const;
export type Group = (typeof GROUPS)[number];

export interface Contact extends Person {
  group: Group;
  /** Where the user worked, and this person did too. */
  sharedEmployer: string | null;
}
