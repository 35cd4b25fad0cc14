import type { Ability, Feature, Gear, Talent, Weapon } from '@shared/rules/content/entries';
import type { Modifier } from '@shared/rules/content/modifier';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { traitSchema } from '@shared/rules/content/traits';
import { verbatim, type Text } from '@shared/text/text';
import { appliedAt } from './effects';
import type { Holdings } from './holdings';
import type { Block, Possession, Taken } from './schema';
import type { Applied, Attack, ModifierSource, Missing, Part, Sheet } from './sheet';
import { partWords } from './words';

const FISTS: Weapon = { range: null, addsStrength: true, dice: [], bonus: 0, ap: 0, natural: true };

/** Everything that a character's entries and gear bring to a sheet. */
export interface Sources {
  effects: ModifierSource[];
  attacks: Attack[];
  activations: Sheet['activations'];
  worn: Part[];
  /** What talents and Edges give to one kind of weapon, by its gear. */
  byWeapon: Map<string, Applied[]>;
  missing: Missing[];
}

export function attackWith(id: string, name: Text, weapon: Weapon): Attack {
  return { id, name, weapon, unarmed: false, damage: { dice: [], bonus: 0 }, modifiers: [], magical: false };
}

export function possessionName(possession: Possession, gear: Gear | undefined): Text {
  return possession.name ? verbatim(possession.name) : (gear?.name ?? partWords.unknownItem);
}

function lookUp<Section extends Missing['section']>(
  rulebook: Rulebook,
  section: Section,
  id: string,
  missing: Missing[],
): ReturnType<Rulebook[Section]['get']> {
  const entry = rulebook[section].get(id);
  if (!entry && !missing.some((one) => one.id === id && one.section === section))
    missing.push({ section, id });
  return entry as ReturnType<Rulebook[Section]['get']>;
}

function scaled(modifier: Modifier, times: number): Modifier {
  const { value } = modifier;
  return {
    ...modifier,
    value: typeof value === 'number' ? value * times : { perRank: value.perRank * times },
  };
}

function aimedAt(entry: Talent, choice: string | undefined): readonly Modifier[] {
  if (entry.choice !== 'trait') return entry.modifiers;
  const trait = traitSchema.safeParse(choice).data;
  return trait ? entry.modifiers.map((modifier) => ({ ...modifier, traits: [trait] })) : [];
}

function isReplaced(edge: Taken, edges: readonly Taken[], rulebook: Rulebook): boolean {
  return edges.some(
    ({ id, choice }) => rulebook.edges.get(id)?.replaces === edge.id && (!choice || choice === edge.choice),
  );
}

function addAdvantages(into: Sources, held: Holdings, rulebook: Rulebook): void {
  const { byWeapon } = into;
  for (const section of ['talents', 'edges'] as const) {
    for (const taken of held[section]) {
      const entry = lookUp(rulebook, section, taken.id, into.missing);
      if (!entry || (section === 'edges' && isReplaced(taken, held.edges, rulebook))) continue;
      const { id, name, activation } = entry;
      if (entry.choice === 'weapon') {
        const weapon = taken.choice ?? '';
        const applied = entry.modifiers.map((modifier) => appliedAt(modifier, held.rank, name));
        byWeapon.set(weapon, [...(byWeapon.get(weapon) ?? []), ...applied]);
      } else into.effects.push({ source: name, modifiers: aimedAt(entry, taken.choice) });
      if (!activation || into.activations.some((other) => other.id === id)) continue;
      into.activations.push({ id, name, activation });
    }
  }
}

/** Two of a kind do not add up, and a shield's Parry is taken back against a flail. */
export function gearModifiers({ id, category, modifiers }: Gear): Modifier[] {
  const parries =
    category === 'shield' ? modifiers.filter(({ stat, when }) => stat === 'parry' && !when) : [];
  const flailed = parries.map((parry): Modifier => ({ ...scaled(parry, -1), when: ['flexible'] }));
  const group = category === 'shield' ? 'shield' : id;
  return [...modifiers, ...flailed].map((modifier) => ({ group, ...modifier }));
}

function addGear(into: Sources, possessions: readonly Possession[], rulebook: Rulebook): void {
  for (const possession of possessions) {
    if (possession.gear === null) continue;
    const gear = lookUp(rulebook, 'gear', possession.gear, into.missing);
    if (!gear || !possession.equipped || possession.count === 0) continue;
    const source = possessionName(possession, gear);
    into.effects.push({ source, modifiers: gearModifiers(gear) });
    if (gear.armor?.covers.includes('torso')) into.worn.push({ label: source, value: gear.armor.points });
    if (gear.weapon) {
      const attack = attackWith(possession.id, source, gear.weapon);
      into.attacks.push({ ...attack, modifiers: into.byWeapon.get(gear.id) ?? [] });
    }
  }
}

function addFeatures(into: Sources, features: readonly Feature[] = []): void {
  for (const { id, name, modifiers, weapon } of features) {
    into.effects.push({ source: name, modifiers });
    if (weapon) into.attacks.push(attackWith(id, name, weapon));
  }
}

export function abilityModifiers(ability: Ability, figure = 0): Modifier[] {
  return ability.modifiers.map((one) => scaled(one, ability.figure ? figure : 1));
}

function addBlock(into: Sources, block: Block, rulebook: Rulebook): void {
  block.attacks.forEach(({ name, weapon }, index) =>
    into.attacks.push(attackWith(`attack:${index}`, verbatim(name), weapon)),
  );
  for (const { id, figure } of block.abilities) {
    const ability = lookUp(rulebook, 'abilities', id, into.missing);
    if (ability) into.effects.push({ source: ability.name, modifiers: abilityModifiers(ability, figure) });
  }
}

export function sourcesOf(
  held: Holdings,
  block: Block | null,
  possessions: readonly Possession[],
  rulebook: Rulebook,
): Sources {
  const sources: Sources = {
    effects: [],
    attacks: [],
    activations: [],
    worn: [],
    byWeapon: new Map(),
    missing: [],
  };
  const { missing } = sources;
  if (block) addBlock(sources, block, rulebook);
  addAdvantages(sources, held, rulebook);
  addGear(sources, possessions, rulebook);
  if (held.race !== null) addFeatures(sources, lookUp(rulebook, 'races', held.race, missing)?.features);
  for (const id of held.disciplines)
    addFeatures(sources, lookUp(rulebook, 'disciplines', id, missing)?.features);
  for (const { id, severity } of held.hindrances) {
    const hindrance = lookUp(rulebook, 'hindrances', id, missing);
    if (hindrance)
      sources.effects.push({ source: hindrance.name, modifiers: hindrance.severities[severity] ?? [] });
  }
  sources.attacks.push({ ...attackWith('unarmed', partWords.unarmed, FISTS), unarmed: true });
  return sources;
}
