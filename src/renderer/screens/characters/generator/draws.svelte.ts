import type { Campaign } from '@shared/document/schema';
import { partyCircle } from '@shared/features/characters/party';
import type { Choices, DrawnNpc, Npc, Recipe } from '@shared/tools/generate/npc';
import { choicesOf, rerolled, type Lock } from '@shared/tools/generate/npc/locks';
import { freshSeed } from '@renderer/state';

const HISTORY_LENGTH = 8;
const USUAL_CIRCLE = 3;
export const LARGEST_SEED = 999_999;

export interface PastDraw {
  recipe: Recipe;
  name: string;
}

function shortSeed(): number {
  return 1 + (freshSeed() % LARGEST_SEED);
}

/** The generator's state. It stays in the window, and outlives a visit to another screen. */
class Draws {
  choices = $state.raw<Choices>({});
  locks = $state.raw<Lock[]>([]);
  recipe = $state.raw<Recipe>({ seed: 1 });
  earlier = $state.raw<PastDraw[]>([]);
  size = $state(1);

  constructor(campaign: Campaign) {
    this.choices = { circle: partyCircle(campaign) ?? USUAL_CIRCLE };
    this.recipe = { ...this.choices, seed: shortSeed() };
  }

  private show(recipe: Recipe, left: Npc): void {
    const others = this.earlier.filter((draw) => draw.recipe !== recipe);
    this.earlier = [{ recipe: this.recipe, name: left.name }, ...others].slice(0, HISTORY_LENGTH);
    this.recipe = recipe;
  }

  reroll(last: DrawnNpc, seed = shortSeed()): void {
    this.show(rerolled(last, this.locks, this.choices, seed), last.npc);
  }

  /** Goes back to an earlier draw. Fixed fields stay fixed, at the values that it had. */
  recall({ recipe }: PastDraw, npc: Npc): void {
    this.show(recipe, npc);
    this.choices = Object.fromEntries(
      Object.keys(this.choices).flatMap((field) =>
        field in recipe ? [[field, recipe[field as keyof Choices]]] : [],
      ),
    );
  }

  /** Fixes a field, and leaves the same person as they were in every other. */
  choose(npc: Npc, circle: number, change: Choices): void {
    const recipe: Recipe = { ...this.recipe, ...choicesOf(npc), circle, ...change };
    // An occupation and a discipline stand in for each other, unless the GM has fixed both.
    if (change.occupation && !('discipline' in this.choices)) recipe.discipline = null;
    if (change.occupation === null && !('discipline' in this.choices)) recipe.discipline ??= undefined;
    if (change.discipline === null && !('occupation' in this.choices)) recipe.occupation ??= undefined;
    if (change.discipline && !('occupation' in this.choices)) recipe.occupation = null;
    this.choices = { ...this.choices, ...change };
    this.recipe = recipe;
  }

  fix(change: Choices): void {
    this.choices = { ...this.choices, ...change };
    this.recipe = { ...this.recipe, ...change };
  }

  release(field: keyof Choices): void {
    this.choices = Object.fromEntries(Object.entries(this.choices).filter(([key]) => key !== field));
  }

  lock(lock: Lock, locked: boolean): void {
    this.locks = [...this.locks.filter((other) => other !== lock), ...(locked ? [lock] : [])];
  }

  rename(name: string): void {
    this.recipe = { ...this.recipe, name };
    this.lock('name', true);
  }
}

let current: { campaign: string; draws: Draws } | undefined;

export function drawsFor(campaign: Campaign): Draws {
  if (current?.campaign !== campaign.id) current = { campaign: campaign.id, draws: new Draws(campaign) };
  return current.draws;
}

export type { Draws };
