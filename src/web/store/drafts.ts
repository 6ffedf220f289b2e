/** The bots in the workshop. A draft's name is its class's and its file's. */
import * as v from "valibot";
import { DRAFT, type Draft, type StoreData } from "./format.js";
import { store } from "./store.js";
import { TabMemory } from "./tab.js";

const LONGEST_NAME = 40;

function find({ drafts }: StoreData, game: string, name: unknown): Draft | undefined {
  return drafts.find((draft) => draft.game === game && draft.name === name);
}

export function draftsOf(game: string): Draft[] {
  return store.data.drafts.filter((draft) => draft.game === game);
}

/** Each tab keeps its own draft open, even one that is not saved yet or that another has deleted. */
function openInTab(game: string): TabMemory<Draft | null> {
  return new TabMemory(`${game} draft`, v.nullable(DRAFT));
}

/** A new tab starts with the draft that was last picked in any, or else with `starter`. */
export function currentDraft(game: string, starter: () => Draft): Draft {
  const open = openInTab(game).recall();
  const draft = open
    ? (find(store.data, game, open.name) ?? open)
    : (find(store.data, game, store.data.preferences[`${game} draft`]) ??
      draftsOf(game)[0] ??
      starter());
  openInTab(game).remember(draft);
  return draft;
}

export function selectDraft(game: string, name: string): void {
  store.update((data) => {
    openInTab(game).remember(find(data, game, name) ?? null);
    data.preferences[`${game} draft`] = name;
  });
}

export function saveDraft(draft: Draft): void {
  store.update((data) => {
    const saved = find(data, draft.game, draft.name);
    if (saved) saved.source = draft.source;
    else data.drafts.push(draft);
  });
}

/** `wanted`, made fit for a class and a file, and numbered if a draft has it already. */
export function freeName(game: string, wanted: string): string {
  const letters = wanted.replace(/[^\p{L}\p{N}_]|^\p{N}+/gu, "").slice(0, LONGEST_NAME) || "MyBot";
  let name = letters;
  for (let number = 2; find(store.data, game, name); number++) name = `${letters}${number}`;
  return name;
}

/** Never replaces another draft. Returns the name that it was given. */
export function addDraft(game: string, wanted: string, source: string): string {
  const name = freeName(game, wanted);
  saveDraft({ game, name, source });
  selectDraft(game, name);
  return name;
}

export function deleteDraft({ game, name }: Draft): void {
  store.update((data) => {
    openInTab(game).remember(null);
    const doomed = find(data, game, name);
    data.drafts = data.drafts.filter((draft) => draft !== doomed);
  });
}
