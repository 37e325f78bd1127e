import { BadInput } from "../../facts/bad-input";
import { ScreenAdvice } from "../../lessons/advice";
import type { GlobalOptions } from "../options";
import { reachOf } from "./list";
import { Shelf } from "./shelf";

export function forgetLesson(id: string, options: GlobalOptions): void {
  const shelf = new Shelf(options);
  const item = shelf.find(id);
  const advice = new ScreenAdvice(shelf.db);
  advice.forget(item.summary.hosts);
  if ("field" in item) shelf.fields.forgetEverywhere(item.field);
  else {
    // Each employer of a platform may have taught the same, and any one of them would keep it in force.
    const { platform, lesson } = item.flow;
    const alike = shelf.flows
      .list()
      .filter((flow) => platform && flow.platform === platform && Bun.deepEquals(flow.lesson, lesson));
    shelf.db.transaction(() => {
      for (const flow of [item.flow, ...alike]) shelf.flows.drop(flow.id, "You had it forgotten.");
      advice.forget(alike.map(({ host }) => host));
    })();
  }
  shelf.updateLearnings();
  shelf.report({ forgotten: item.summary }, `Forgotten: ${item.summary.says}.`);
}

export function confirmLesson(id: string, options: GlobalOptions): void {
  const shelf = new Shelf(options);
  const item = shelf.find(id);
  if (!("field" in item)) throw new BadInput("Only a question's lesson is confirmed. This one is tested at each use.");
  if (item.field.origins.includes("import")) {
    throw new BadInput(
      "An imported lesson cannot be confirmed, since its file may misquote the question. Save your own answer with `earnest answers set`.",
    );
  }
  if (item.field.wording === null) {
    throw new BadInput("This question's wording was not kept. Confirm it once a run has met it again.");
  }
  shelf.fields.confirm(item.field);
  shelf.updateLearnings();
  const confirmed = shelf.find(id);
  const counts = reachOf(confirmed, shelf);
  shelf.report({ ...confirmed.summary, counts }, `Confirmed: ${confirmed.summary.says}.`, `It counts: ${counts}`);
}
