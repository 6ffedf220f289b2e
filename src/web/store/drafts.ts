/** The bots in the workshop. A draft's name is its class's and its file's. */
import * as v from "valibot";
import { mergeExercises } from "./exercises.js";
import type { Draft, StoreData } from "./format.js";
import { store } from "./store.js";
import { TabMemory } from "./tab.js";
import { DRAFT } from "./workshop-format.js";

const LONGEST_NAME = 40;

function find({ drafts }: StoreData, game: string, name: unknown): Draft | undefined {
  return drafts.find((draft) => draft.game === game && draft.name === name);
}

export function mainPathOf({ name, path }: Draft): string {
  return path ?? `${name}.ts`;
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

/** Opens a draft in this tab. It is saved once it is changed. */
export function offerDraft(draft: Draft): void {
  store.update(() => void openInTab(draft.game).remember(draft));
}

export function saveDraft(draft: Draft): void {
  store.update((data) => {
    const saved = find(data, draft.game, draft.name);
    data.drafts[saved ? data.drafts.indexOf(saved) : data.drafts.length] = draft;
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
export function addDraft(draft: Draft): string {
  const name = freeName(draft.game, draft.name);
  // Helpers may import the bot's file, so only a lone file follows its draft's name.
  const path = draft.helpers ? mainPathOf(draft) : draft.path?.replace(/^.*(?=\.)/, name);
  saveDraft({ ...draft, name, ...(path && { path }) });
  selectDraft(draft.game, name);
  return name;
}

/** Adds the drafts and exercises of other saved data, and counts the drafts that were new. */
export function mergeWorkshop(found: StoreData): number {
  const contents = ({ source, helpers }: Draft): string => JSON.stringify([source, helpers]);
  const before = store.data.drafts.length;
  for (const draft of [...found.drafts, ...mergeExercises(found)]) {
    if (!draftsOf(draft.game).some((own) => contents(own) === contents(draft))) addDraft(draft);
  }
  return store.data.drafts.length - before;
}

export function deleteDraft({ game, name }: Draft): void {
  store.update((data) => {
    openInTab(game).remember(null);
    const doomed = find(data, game, name);
    data.drafts = data.drafts.filter((draft) => draft !== doomed);
  });
}
