import { TALLIES } from "./tallies";

export const DASHBOARD = `${TALLIES}
  CREATE INDEX postings_by_move ON postings (state, moved_at DESC) WHERE merged_into IS NULL;
  CREATE INDEX postings_by_state_and_score ON postings (state, score DESC, id) WHERE merged_into IS NULL;
  CREATE INDEX blockers_open ON blockers (asks IS NULL, id) WHERE settled_at IS NULL;
  CREATE INDEX messages_by_kind ON messages (kind, posting_id, sent_at, deadline);
`;
