import { wordActivation, wordModifiers, wordWeapon } from '@shared/rules/content/describe';
import type { Gear, Talent } from '@shared/rules/content/entries';
import { isHomebrew } from '@shared/rules/content/homebrew';
import { doesNothing } from '@shared/rules/content/homebrew-drafts';
import { KNOWLEDGES } from '@shared/rules/content/knowledges';
import { POWERS } from '@shared/rules/content/powers';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { SPIRITS } from '@shared/rules/content/spirits';
import { isAttribute, LINKED_ATTRIBUTE, TRAITS } from '@shared/rules/content/traits';
import { SAMPLE_TREASURES } from '@shared/rules/content/treasure-samples';
import { rankName, sheetTerms, traitNames } from '@shared/rules/content/words';
import { SHIP_IDS, SHIPS } from '@shared/rules/situations/ships';
import { modeNames } from '@shared/rules/situations/words';
import { compareNames, joined, signed, type Language, type Text } from '@shared/text/text';
import { BESTIARY } from '@shared/tools/generate/bestiary/bestiary';
import { creatureKindNames, creatureThemeNames } from '@shared/tools/generate/words';
import { CHARACTER_TERMS, ROLL_TERMS } from './glossary/basics';
import { COMBAT_TERMS, HARM_TERMS } from './glossary/fighting';
import { HAZARD_TERMS } from './glossary/hazards';
import { MAGIC_TERMS } from './glossary/magic';
import { SITUATION_TERMS } from './glossary/situations';
import { TRAIT_SUMMARIES } from './glossary/traits';
import { CHARACTER_RULINGS, COMBAT_RULINGS, MAGIC_RULINGS } from './rulings';
import { SITUATION_RULINGS } from './situation-rulings';
import {
  chapterNames,
  edgeCategoryNames,
  gearCategoryNames,
  knowledgeKinds,
  ruleWords,
  sectionNames,
} from './words';

export type RuleSection = keyof typeof sectionNames;
export const SECTIONS = Object.keys(sectionNames) as RuleSection[];

export const TERMS = [
  ...ROLL_TERMS,
  ...CHARACTER_TERMS,
  ...COMBAT_TERMS,
  ...HARM_TERMS,
  ...HAZARD_TERMS,
  ...MAGIC_TERMS,
  ...SITUATION_TERMS,
];
export const RULINGS = [...CHARACTER_RULINGS, ...COMBAT_RULINGS, ...MAGIC_RULINGS, ...SITUATION_RULINGS];

interface Entry {
  id: string;
  name: Text;
  summary: Text;
  house?: boolean;
  reminder?: Text;
}

/** One page of the rules, whatever its section. */
export interface Rule extends Entry {
  /** `section/entry`, as in `talents/wood_skin`. */
  id: string;
  section: RuleSection;
  entry: string;
  /** The heading that it is listed under within its section. */
  group?: Text;
  /** Its figures, in a few words. */
  brief?: Text;
  /** Groups are listed in this order. */
  place: number;
}

type Filing = Partial<Pick<Rule, 'group' | 'brief' | 'place' | 'house'>>;

function filed<T extends Entry>(
  section: RuleSection,
  entries: Iterable<T>,
  filing: (entry: T) => Filing = () => ({}),
): Rule[] {
  return [...entries].map((one) => {
    const { id, name, summary, house, reminder } = one;
    return {
      id: `${section}/${id}`,
      section,
      entry: id,
      name,
      summary,
      house,
      reminder,
      place: 0,
      ...filing(one),
    };
  });
}

/** Homebrew is a reminder for as long as it is given no figure. */
function judged<T extends Talent | Gear>(entries: ReadonlyMap<string, T>): T[] {
  return [...entries.values()].map((one) =>
    isHomebrew(one.id) ? { ...one, reminder: doesNothing(one) ? ruleWords.noFigure : undefined } : one,
  );
}

function under<Key extends string>(names: Record<Key, Text>, key: Key): Filing {
  return { group: names[key], place: Object.keys(names).indexOf(key) };
}

function gearBrief({ weapon, armor, modifiers, silver }: Gear): Text {
  const figures = weapon
    ? wordWeapon(weapon)
    : armor
      ? joined([sheetTerms.armor, signed(armor.points)], ' ')
      : wordModifiers(modifiers);
  return joined(figures.fr ? [ruleWords.silver(silver), figures] : [ruleWords.silver(silver)], ' · ');
}

function chapter(section: 'terms' | 'rulings', key: keyof typeof chapterNames, entries: Entry[]): Rule[] {
  return filed(section, entries, () => ({ ...under(chapterNames, key), house: section === 'rulings' }));
}

function collect(rulebook: Rulebook): Rule[] {
  const disciplines = [...rulebook.disciplines.keys()];
  return [
    ...chapter('terms', 'rolls', ROLL_TERMS),
    ...chapter('terms', 'characters', CHARACTER_TERMS),
    ...chapter('terms', 'combat', COMBAT_TERMS),
    ...chapter('terms', 'harm', HARM_TERMS),
    ...filed('terms', HAZARD_TERMS, () => ({ ...under(chapterNames, 'hazards'), house: true })),
    ...chapter('terms', 'magic', MAGIC_TERMS),
    ...chapter('terms', 'situations', SITUATION_TERMS),
    ...filed('races', rulebook.races.values()),
    ...filed('disciplines', rulebook.disciplines.values()),
    ...filed('talents', judged(rulebook.talents), ({ requires, activation }) => ({
      group: rankName(requires.rank),
      place: requires.rank,
      brief: activation && wordActivation(activation),
    })),
    ...filed(
      'traits',
      TRAITS.map((id) => ({ id, name: traitNames[id], summary: TRAIT_SUMMARIES[id] })),
      ({ id }) =>
        isAttribute(id)
          ? { group: sheetTerms.attributes }
          : { group: sheetTerms.skills, place: 1, brief: traitNames[LINKED_ATTRIBUTE[id]] },
    ),
    ...filed(
      'knowledges',
      KNOWLEDGES.map((one) => ({ ...one, summary: knowledgeKinds[one.kind].summary })),
      ({ kind, attribute }) => ({
        group: knowledgeKinds[kind].name,
        place: Object.keys(knowledgeKinds).indexOf(kind),
        brief: traitNames[attribute],
      }),
    ),
    ...filed('edges', judged(rulebook.edges), ({ category, requires }) => ({
      ...under(edgeCategoryNames, category),
      brief: rankName(requires.rank),
    })),
    ...filed('hindrances', rulebook.hindrances.values(), ({ severities }) => ({
      brief: joined(
        (['minor', 'major'] as const).filter((one) => severities[one]).map((one) => sheetTerms[one]),
        ' / ',
      ),
    })),
    ...filed('gear', judged(rulebook.gear), (gear) => ({
      ...under(gearCategoryNames, gear.category),
      brief: gearBrief(gear),
    })),
    ...filed('spells', rulebook.spells.values(), ({ discipline, circle, cost }) => ({
      group: joined(
        [rulebook.disciplines.get(discipline)?.name ?? ruleWords.gone, ruleWords.circle(circle)],
        ' · ',
      ),
      place: disciplines.indexOf(discipline) * 100 + circle,
      brief: ruleWords.cost(cost),
    })),
    ...filed('powers', POWERS, ({ cost }) => ({ brief: ruleWords.cost(cost) })),
    ...filed('spirits', SPIRITS),
    ...filed('treasures', SAMPLE_TREASURES),
    ...filed('creatures', BESTIARY, ({ kind, themes }) => ({
      ...under(creatureKindNames, kind),
      house: true,
      brief: joined(themes.map((theme) => creatureThemeNames[theme])),
    })),
    ...filed(
      'ships',
      SHIP_IDS.map((id) => ({ id, ...SHIPS[id] })),
      ({ sails }) => ({ ...under(modeNames, sails), house: true }),
    ),
    ...filed('abilities', rulebook.abilities.values()),
    ...chapter('rulings', 'characters', CHARACTER_RULINGS),
    ...chapter('rulings', 'combat', COMBAT_RULINGS),
    ...chapter('rulings', 'magic', MAGIC_RULINGS),
    ...chapter('rulings', 'situations', SITUATION_RULINGS),
  ];
}

const collected = new WeakMap<Rulebook, ReadonlyMap<string, Rule>>();

/** Every page of the rules in force, by id. */
export function rulesOf(rulebook: Rulebook): ReadonlyMap<string, Rule> {
  let rules = collected.get(rulebook);
  if (!rules) collected.set(rulebook, (rules = new Map(collect(rulebook).map((rule) => [rule.id, rule]))));
  return rules;
}

export function inReadingOrder(rules: Iterable<Rule>, language: Language): Rule[] {
  return [...rules].sort(
    (first, second) =>
      SECTIONS.indexOf(first.section) - SECTIONS.indexOf(second.section) ||
      first.place - second.place ||
      compareNames(first.name[language], second.name[language]),
  );
}
