import { text, type Text } from '@shared/text/text';
import type { Circumstance, Duration, Modifier, Stat } from '../modifier';
import type { Impact, Consequence, Resistance, Spell, SpellOption, SpellRange, SpellRole } from '../spell';
import { LINKED_ATTRIBUTE, SKILLS, type Trait } from '../traits';

/** The mechanics of a spell, which several spells share through the power that they borrow. */
export type Form = Pick<Spell, 'powers' | 'role' | 'options'> &
  Partial<
    Pick<Spell, 'cost' | 'houseCost' | 'improvised' | 'reminder' | 'restriction' | 'affects' | 'illusion'>
  >;

/** A spell list by Circle: id, name, summary, form. */
export type SpellRow = [string, Text, Text, Form];

export function spellList(discipline: string, circles: SpellRow[][]): Spell[] {
  return circles.flatMap((rows, index) =>
    rows.map(([id, name, summary, form]) => ({
      id,
      name,
      summary,
      discipline,
      circle: index + 1,
      illusion: false,
      ...(form.cost === undefined && { houseCost: true }),
      ...form,
      cost: form.cost ?? Math.ceil((index + 1) / 2),
    })),
  );
}

export const SELF: SpellRange = { kind: 'self' };
export const TOUCH: SpellRange = { kind: 'touch' };
const SPECIAL: SpellRange = { kind: 'special' };
const MISSILE: SpellRange = { kind: 'brackets', squares: [12, 24, 48] };
const UNTIL_ENDED: Duration = { unit: 'until_ended', amount: 0 };
export const THREE_ROUNDS = { duration: { unit: 'round', amount: 3 }, upkeep: true } as const;

export const BY_SIGHT: Trait[] = ['melee_weapons', 'ranged_weapons', 'notice'];

export function smarts(times = 1): SpellRange {
  return { kind: 'smarts', times };
}

export function changing(stat: Stat, value: number, rest: Partial<Modifier> = {}): Consequence {
  return { modifiers: [{ stat, value, ...rest }] };
}

/** A bonus that doubles on a raise. */
function doubling(stat: Stat, value: number, rest: Partial<Modifier> = {}): Impact {
  return { success: changing(stat, value, rest), raise: changing(stat, value * 2, rest) };
}

export function borrowing(id: string, role: SpellRole, cost: number, ...options: SpellOption[]): Form {
  return { powers: [id], role, cost, options };
}

export function adjusted(form: Form, change: Partial<SpellOption>): Form {
  return { ...form, options: form.options.map((option) => ({ ...option, ...change })) };
}

export function only(form: Form, fr: string, en: string, affects?: Spell['affects']): Form {
  return { ...form, restriction: text(fr, en), ...(affects && { affects }) };
}

export function illusory(form: Form): Form {
  return { ...form, illusion: true };
}

/** A spell that borrows no power, and so no cost. */
export function unpriced(role: SpellRole, ...options: Partial<SpellOption>[]): Form {
  return {
    powers: [],
    role,
    options: options.map((option) => ({ range: SPECIAL, duration: UNTIL_ENDED, ...option })),
  };
}

export function moot(role: SpellRole, ...options: Partial<SpellOption>[]): Form {
  return { ...unpriced(role, ...options), improvised: true };
}

export const INSTANT = { duration: undefined } as const;

const NO_FIGURES = text(
  'Les règles n’en donnent aucun chiffre : son effet s’improvise.',
  'The rules give it no figures: its effect is improvised.',
);
export const STORY_ONLY = text(
  'Il agit sur le récit ou le décor, pas sur les chiffres d’une fiche.',
  'It acts on the story or the scenery, not on the figures of a sheet.',
);

export function narrated(option: Partial<SpellOption> = {}): Form {
  return { ...moot('utility', option), reminder: option.success ? STORY_ONLY : NO_FIGURES };
}

export function noted(fr: string, en: string): Consequence {
  return { note: text(fr, en) };
}

export function smite(when: Circumstance[] = []): Form {
  const bonus = doubling('damage', 2, { when: ['attack', ...when], group: 'smite' });
  return borrowing('smite', 'boost', 2, {
    range: TOUCH,
    targets: 5,
    perTarget: 2,
    ...THREE_ROUNDS,
    ...bonus,
  });
}

export function boost(trait: Trait): Form {
  const steps = doubling('trait_die', 1, { traits: [trait] });
  const role = trait === 'ranged_weapons' ? 'boost' : 'utility';
  return borrowing('boost_lower_trait', role, 2, {
    range: smarts(),
    targets: 5,
    perTarget: 1,
    ...THREE_ROUNDS,
    ...steps,
  });
}

export function armorAgainst(when?: Circumstance[]): Impact {
  return doubling('armor', 2, { when, group: 'armor_spell' });
}

export function armor(when?: Circumstance[]): Form {
  return borrowing('armor', 'protection', 2, {
    range: TOUCH,
    targets: 1,
    ...THREE_ROUNDS,
    ...armorAgainst(when),
  });
}

export function deflection(): Form {
  const outcome = (size: number): Consequence => ({
    modifiers: [
      { stat: 'incoming_attack', value: -size, group: 'deflection' },
      { stat: 'armor', value: size, when: ['area'], group: 'deflection' },
    ],
  });
  const option = { range: TOUCH, targets: 1, ...THREE_ROUNDS, success: outcome(2), raise: outcome(4) };
  return borrowing('deflection', 'protection', 2, option);
}

export function adaptation(impact: Impact): Form {
  const lasting = { duration: { unit: 'hour', amount: 1 }, upkeep: true } as const;
  return borrowing('environmental_protection', 'utility', 2, {
    range: TOUCH,
    targets: 5,
    perTarget: 2,
    ...lasting,
    ...impact,
  });
}

type Harm = Omit<NonNullable<Impact['damage']>, 'dice'>;

export function singleBolt(harm: Harm = {}): Form {
  return borrowing('bolt', 'attack', 1, {
    range: MISSILE,
    targets: 1,
    missiles: 1,
    damage: { dice: [6, 6], ...harm },
  });
}

export function bolts(harm: Harm = {}): Form {
  const volley = (missiles: number, name: Text): SpellOption => ({
    name,
    extra: missiles - 1,
    range: MISSILE,
    targets: missiles,
    missiles,
    damage: { dice: [6, 6], ...harm },
  });
  return borrowing(
    'bolt',
    'attack',
    1,
    volley(1, text('2d6', '2d6')),
    { ...volley(1, text('3d6', '3d6')), extra: 1, damage: { dice: [6, 6, 6], ...harm } },
    volley(2, text('2 × 2d6', '2 × 2d6')),
    volley(3, text('3 × 2d6', '3 × 2d6')),
  );
}

export function blast(when?: Circumstance[]): Form {
  const option = (extra: number, area: 'medium' | 'large', dice: number[]): SpellOption => ({
    name:
      area === 'large'
        ? text(`${dice.length}d6, grand gabarit`, `${dice.length}d6, large template`)
        : text(`${dice.length}d6, gabarit moyen`, `${dice.length}d6, medium template`),
    extra,
    range: { kind: 'brackets', squares: [24, 48, 96] },
    area,
    missiles: 1,
    damage: { dice, when },
  });
  return borrowing(
    'blast',
    'attack',
    2,
    option(0, 'medium', [6, 6]),
    option(2, 'medium', [6, 6, 6]),
    option(2, 'large', [6, 6]),
    option(4, 'large', [6, 6, 6]),
  );
}

const ONE_TARGET = { name: text('Une cible', 'One target'), targets: 1 };
const MEDIUM = { name: text('Gabarit moyen', 'Medium template'), area: 'medium', extra: 2 } as const;
const LARGE = { name: text('Grand gabarit', 'Large template'), area: 'large', extra: 4 } as const;

export function entangling(attributes: Trait[] = ['agility', 'strength']): SpellOption {
  const traits = SKILLS.filter((skill) => attributes.includes(LINKED_ATTRIBUTE[skill]));
  const hampered: Modifier = { stat: 'roll', value: -2, traits, group: 'entangle' };
  return {
    range: smarts(),
    duration: UNTIL_ENDED,
    resist: { trait: 'agility', kind: 'opposed' },
    escape: ['strength', 'agility'],
    success: { modifiers: [hampered, { stat: 'pace', value: -2, group: 'entangle' }] },
    raise: {
      modifiers: [hampered, { stat: 'immobile', value: 1 }],
      note: text(
        'Immobilisé : compétences physiques inutilisables.',
        'Held fast: physical skills cannot be used.',
      ),
    },
  };
}

export function entangle(): Form {
  return borrowing(
    'entangle',
    'control',
    2,
    { ...entangling(), ...ONE_TARGET },
    { ...entangling(), ...MEDIUM },
  );
}

export function resisted(trait: Trait, modifier = 0): Resistance {
  return { trait, kind: 'roll', modifier, onRaise: -2 };
}

export function blind(): Form {
  const flash: SpellOption = {
    range: MISSILE,
    resist: resisted('agility', -2),
    success: { shaken: true, ...changing('parry', -2), lasts: 'next_turn' },
    fumble: {
      shaken: true,
      parry: 2,
      ...changing('roll', -6, { traits: BY_SIGHT }),
      lasts: 'while_shaken',
      note: text(
        'Aveugle tant qu’il reste Secoué : Parade 2.',
        'Blind for as long as it is Shaken: Parry 2.',
      ),
    },
  };
  return borrowing(
    'blind',
    'control',
    2,
    { ...flash, ...ONE_TARGET },
    { ...flash, ...MEDIUM },
    { ...flash, ...LARGE },
  );
}

export function fear(): Form {
  const resist: Resistance = { trait: 'spirit', kind: 'fear', onRaise: -2 };
  return borrowing('fear', 'control', 2, { range: smarts(2), area: 'large', resist });
}

export function confusion(): Form {
  const impact = { resist: resisted('smarts', -2), success: { shaken: true } };
  return borrowing('confusion', 'control', 1, { range: smarts(2), targets: 5, perTarget: 1, ...impact });
}

export function puppet(option: Partial<SpellOption>): Form {
  const resist: Resistance = { trait: 'spirit', kind: 'opposed' };
  return borrowing('puppet', 'control', 3, { range: smarts(), ...THREE_ROUNDS, resist, ...option });
}

export function speed(): Form {
  const doubled: Modifier = { stat: 'pace_doubled', value: 1 };
  return borrowing('speed', 'boost', 1, {
    range: TOUCH,
    targets: 1,
    ...THREE_ROUNDS,
    success: { modifiers: [doubled] },
    raise: { modifiers: [doubled, { stat: 'running_penalty_ignored', value: 2, group: 'speed' }] },
  });
}

export function fly(): Form {
  const wings = { range: TOUCH, targets: 5, perTarget: 3, ...THREE_ROUNDS };
  return borrowing(
    'fly',
    'utility',
    3,
    { ...wings, name: text('Allure normale', 'Normal Pace'), success: { flight: 1 } },
    { ...wings, name: text('Allure double', 'Double Pace'), extra: 3, success: { flight: 2 } },
  );
}

export function healingBonus(): Consequence {
  return changing('roll', 2, { traits: ['vigor'], when: ['natural_healing'] });
}
