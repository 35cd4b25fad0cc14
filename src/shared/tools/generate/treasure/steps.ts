import type { Sheet } from '@shared/rules/character/sheet';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { ATTRIBUTES, SKILLS, type Skill } from '@shared/rules/content/traits';
import type { TemplatePower } from '@shared/rules/content/treasure';
import type { Dice } from '@shared/rules/dice/dice';
import { pickWeighted } from '@shared/rules/dice/draw';
import { powerCost } from '@shared/rules/treasure/budget';
import type { Item } from './items';
import type { Theme } from './themes';

export interface PowerSetting {
  item: Item;
  theme: Theme;
  bearer: Sheet | undefined;
  rulebook: Rulebook;
}

type Weighted = [power: TemplatePower, weight: number];

const SHAPE_EDGES = {
  melee: ['sweep', 'first_strike', 'block'],
  ranged: ['marksman', 'quick_draw', 'steady_hands'],
  armor: ['nerves_of_steel', 'combat_reflexes'],
  other: ['luck', 'alertness'],
};
const LIGHT_BLADES: Item['gear'][] = ['dagger', 'rapier'];
const MELEE_EDGES = ['frenzy', 'first_strike', 'counterattack', 'sweep'];

function skillWeight(skill: Skill, { item, theme, bearer }: PowerSetting): number {
  if (skill === 'melee_weapons') return item.shape === 'melee' ? 5 : 0;
  if (skill === 'ranged_weapons') return item.shape === 'ranged' ? 5 : 0;
  const fits = (item.skills.includes(skill) ? 3 : 0) + (theme.skills.includes(skill) ? 2 : 0);
  if (!bearer) return fits;
  if (bearer.skills[skill]) return fits * 2 + 1;
  // A die in either is of no use without the Edge or talent behind it.
  return skill === 'spellcasting' || skill === 'summoning' ? 0 : fits / 2;
}

function candidates(setting: PowerSetting): Weighted[] {
  const { item, theme, bearer, rulebook } = setting;
  const edges = [...new Set([...theme.edges, ...SHAPE_EDGES[item.shape]])].filter(
    (id) =>
      rulebook.edges.has(id) &&
      !bearer?.edges.some((edge) => edge.id === id) &&
      (id !== 'sweep' || !LIGHT_BLADES.includes(item.gear)) &&
      (item.shape !== 'ranged' || !MELEE_EDGES.includes(id)),
  );
  return [
    [{ type: 'damage' }, item.shape === 'melee' || item.shape === 'ranged' ? 12 : 0],
    [{ type: 'range' }, item.shape === 'ranged' ? 7 : 0],
    [{ type: 'armor' }, item.shape === 'armor' ? 16 : 0],
    [{ type: 'edge', section: 'talents', id: 'spell_matrix' }, bearer?.matrices ? 10 : 0],
    ...SKILLS.map((skill): Weighted => [{ type: 'skill', skill }, skillWeight(skill, setting)]),
    ...edges.map((id): Weighted => [{ type: 'edge', section: 'edges', id }, 3]),
    ...ATTRIBUTES.map((attribute): Weighted => [
      { type: 'attribute', attribute },
      theme.attributes.includes(attribute) ? 4 : 0,
    ]),
  ];
}

const STEPS: TemplatePower['type'][] = ['damage', 'armor', 'skill', 'attribute'];

/** A power of the rules' price list, at exactly that price. A step may come twice, and the rest once. */
export function drawListedPower(
  dice: Dice,
  points: number,
  taken: readonly TemplatePower[],
  setting: PowerSetting,
): TemplatePower {
  const held = taken.map((power) => JSON.stringify(power));
  const priced = candidates(setting).filter(([power]) => powerCost(power) === points);
  return pickWeighted(dice, priced, ([power, weight]) => {
    const repeats = held.filter((other) => other === JSON.stringify(power)).length;
    return repeats < (STEPS.includes(power.type) ? 2 : 1) ? weight / 4 ** repeats : 0;
  })![0];
}
