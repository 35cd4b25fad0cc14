import type { Rulebook } from '@shared/rules/content/rulebook';
import { drawNpc, type Choices, type DrawnNpc, type Recipe } from '.';
import { memberSeed } from '../kit/draw';
import { Seen } from '../kit/seen';
import type { KnownWorld } from '../kit/world';

/** The NPC of the recipe, then others drawn under the same choices. None repeats another's name or lines, or the campaign's. */
export function drawBand(
  recipe: Recipe,
  choices: Choices,
  size: number,
  rulebook: Rulebook,
  world?: KnownWorld,
): DrawnNpc[] {
  const seen = new Seen(world);
  return Array.from({ length: size }, (_, index) =>
    drawNpc(index === 0 ? recipe : { ...choices, seed: memberSeed(recipe.seed, index) }, rulebook, seen),
  );
}
