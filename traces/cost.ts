import { type StoredBalance, type StoredCall, sumUsd } from "./calls";

/** What the report needs to know of a run. */
export interface CostedRun {
  id: string;
  postingId: number;
  url: string;
  title: string | null;
  company: string | null;
  status: string;
  fields: { tier?: string | null }[];
}

export interface Spending {
  calls: number;
  unpricedCalls: number;
  /** Of the calls whose usage is known. */
  inputTokens: number;
  outputTokens: number;
  /** `null` when any call's cost is unknown. `knownUsd` is then a lower bound. */
  costUsd: number | null;
  knownUsd: number;
}

type ApplicationSpending = Pick<CostedRun, "url" | "title" | "company"> & {
  runs: number;
  verified: boolean;
} & Spending;

export interface BalanceFall extends Omit<StoredBalance, "afterCall"> {
  since: string;
  /** In the account's currency. `null` until two readings can be compared. */
  fall: number | null;
  /** For the calls made between the same readings. */
  estimateUsd: number | null;
}

/** The names here are promised to scripts. */
export interface CostReport {
  totalUsd: number | null;
  knownUsd: number;
  calls: number;
  unpricedCalls: number;
  runs: number;
  verified: number;
  perVerifiedUsd: number | null;
  byDay: ({ day: string } & Spending)[];
  byRole: ({ role: string } & Spending)[];
  byModel: ({ model: string } & Spending)[];
  byApplication: ApplicationSpending[];
  tiers: { tier: string; fields: number; share: number }[];
  balances: BalanceFall[];
}

export function costReport(runs: CostedRun[], calls: StoredCall[], balances: StoredBalance[]): CostReport {
  const { costUsd: totalUsd, knownUsd, unpricedCalls } = spendingOf(calls);
  const byApplication = applicationsOf(runs, calls);
  const verified = byApplication.filter((application) => application.verified).length;
  const by = (key: "day" | "role" | "model"): [string, Spending][] =>
    [...Map.groupBy(calls, (call) => call[key])].map(([name, group]) => [name, spendingOf(group)]);
  const accounts = Map.groupBy(balances, ({ account, currency }) => `${account} ${currency}`);
  return {
    totalUsd,
    knownUsd,
    calls: calls.length,
    unpricedCalls,
    runs: runs.length,
    verified,
    perVerifiedUsd: totalUsd === null || verified === 0 ? null : totalUsd / verified,
    byDay: by("day").map(([day, spending]) => ({ day, ...spending })),
    byRole: by("role").map(([role, spending]) => ({ role, ...spending })),
    byModel: by("model").map(([model, spending]) => ({ model, ...spending })),
    byApplication,
    tiers: tiersOf(runs),
    balances: [...accounts.values()].flatMap((readings) => fallOf(readings, calls)),
  };
}

function spendingOf(calls: StoredCall[]): Spending {
  const costs = calls.map((call) => call.costUsd);
  const known = costs.filter((cost) => cost !== null);
  return {
    calls: calls.length,
    unpricedCalls: costs.length - known.length,
    inputTokens: calls.reduce((sum, call) => sum + (call.inputTokens ?? 0), 0),
    outputTokens: calls.reduce((sum, call) => sum + (call.outputTokens ?? 0), 0),
    costUsd: sumUsd(costs),
    knownUsd: sumUsd(known) ?? 0,
  };
}

function applicationsOf(runs: CostedRun[], calls: StoredCall[]): ApplicationSpending[] {
  const callsByRun = Map.groupBy(calls, (call) => call.run);
  const applications = [...Map.groupBy(runs, (run) => run.postingId).values()].flatMap((attempts) => {
    const [latest] = attempts;
    if (!latest) return [];
    return {
      url: latest.url,
      title: latest.title,
      company: latest.company,
      runs: attempts.length,
      verified: attempts.some((run) => run.status === "verified"),
      ...spendingOf(attempts.flatMap((run) => callsByRun.get(run.id) ?? [])),
    };
  });
  return applications.sort((a, b) => b.knownUsd - a.knownUsd || b.calls - a.calls);
}

function tiersOf(runs: CostedRun[]): CostReport["tiers"] {
  const tiers = runs.flatMap((run) => run.fields.flatMap((field) => field.tier ?? []));
  return [...Map.groupBy(tiers, (tier) => tier)]
    .map(([tier, { length }]) => ({ tier, fields: length, share: length / tiers.length }))
    .sort((a, b) => b.fields - a.fields);
}

/** A top-up hides what was spent around it, so that span is left out of both the fall and the estimate. */
function fallOf(readings: StoredBalance[], calls: StoredCall[]): BalanceFall[] {
  const [first, last] = [readings[0], readings.at(-1)];
  if (!first || !last) return [];
  const spans = readings.flatMap((to, index) => {
    const from = readings[index - 1];
    return from && to.amount <= from.amount ? [{ from, to }] : [];
  });
  const within = calls.filter(
    ({ id, account }) =>
      account === last.account && spans.some(({ from, to }) => from.afterCall < id && id <= to.afterCall),
  );
  const { account, currency, amount, at } = last;
  const fall = spans.length === 0 ? null : sumUsd(spans.map(({ from, to }) => from.amount - to.amount));
  const estimateUsd = fall === null ? null : spendingOf(within).costUsd;
  return [{ account, currency, amount, at, since: first.at, fall, estimateUsd }];
}
