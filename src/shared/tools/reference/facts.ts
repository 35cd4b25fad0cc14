import { compileSheet } from '@shared/rules/character/compile';
import { wordDamage, wordModifiers } from '@shared/rules/content/describe';
import { tellFeat } from '@shared/rules/content/feat-wording/sentence';
import { POWERS, type DeluxePower } from '@shared/rules/content/powers';
import type { Rulebook } from '@shared/rules/content/rulebook';
import type { Spell } from '@shared/rules/content/spell';
import { SPIRITS, type Spirit } from '@shared/rules/content/spirits';
import type { Trait } from '@shared/rules/content/traits';
import { designFrom, type TreasureTemplate } from '@shared/rules/content/treasure';
import { SAMPLE_TREASURES } from '@shared/rules/content/treasure-samples';
import { rankName, sheetTerms, traitNames } from '@shared/rules/content/words';
import { writeDie, type Die } from '@shared/rules/dice/die';
import { spellCost, optionFacts } from '@shared/rules/magic/describe';
import { describePower } from '@shared/rules/treasure/describe';
import { joined, signed, verbatim, type Language, type Text } from '@shared/text/text';
import { shipLines } from '@shared/rules/situations/describe';
import { SHIPS, type ShipId } from '@shared/rules/situations/ships';
import { BESTIARY, creatureProfile } from '@shared/tools/generate/bestiary/bestiary';
import type { Creature } from '@shared/tools/generate/bestiary/creature';
import {
  disciplineFacts,
  edgeFacts,
  gearFacts,
  hindranceFacts,
  raceFacts,
  talentFacts,
  traitFacts,
} from './character-facts';
import { fact, linksTo, type Fact } from './fact';
import { RULINGS, TERMS, type Rule } from './rules';
import { factNames, ruleWords, sectionNames } from './words';

/** A run of lines, under a title when a page has several: a spell's options, a treasure's ranks. */
export interface FactGroup {
  title?: Text;
  facts: Fact[];
}

function spellPassages(spell: Spell, rulebook: Rulebook): FactGroup[] {
  const penalty = `${spell.cost && signed(-spell.cost)}`;
  const nature = linksTo('terms', [
    spell.illusion ? 'disbelief' : undefined,
    spell.improvised ? 'moot' : undefined,
  ]);
  const common = [
    ...fact(sheetTerms.discipline, null, linksTo('disciplines', [spell.discipline])),
    ...fact(
      factNames.penalty,
      spell.houseCost ? joined([penalty, ' (', factNames.houseValue, ')'], '') : verbatim(penalty),
    ),
    ...fact(factNames.nature, spell.illusion && factNames.illusion, nature),
    ...fact(sectionNames.powers, null, linksTo('powers', spell.powers)),
    ...fact(factNames.restriction, spell.restriction),
  ];
  if (spell.options.length === 1)
    return [{ facts: [...common, ...optionFacts(spell.options[0]!, rulebook)] }];
  const options = spell.options.map((option) => ({
    title: joined([option.name ?? spell.name, ruleWords.cost(spellCost(spell, option))], ' · '),
    facts: optionFacts(option, rulebook),
  }));
  return [{ facts: common }, ...options];
}

function powerFacts({ id, rank, page }: DeluxePower, rulebook: Rulebook): Fact[] {
  const spells = [...rulebook.spells.values()].filter(({ powers }) => powers.includes(id));
  return [
    ...fact(sheetTerms.rank, rankName(rank)),
    ...fact(factNames.source, ruleWords.page(page)),
    ...fact(sheetTerms.spells, null, linksTo('spells', spells)),
  ];
}

function spiritFacts({ material, favourable, hostile, family }: Spirit, rulebook: Rulebook): Fact[] {
  const summoners = [...rulebook.disciplines.values()].filter(({ summons }) => summons === family);
  return [
    ...fact(factNames.material, material),
    ...fact(factNames.favourable, favourable),
    ...fact(factNames.hostile, hostile),
    ...fact(ruleWords.seeAlso, null, [
      ...linksTo('disciplines', summoners),
      ...linksTo('terms', ['summoning', 'spirit_power']),
    ]),
  ];
}

function treasurePassages(template: TreasureTemplate, rulebook: Rulebook, language: Language): FactGroup[] {
  return designFrom(template, language).ranks.map(({ question, deed, powers }, index) => ({
    title: rankName(index + 1),
    facts: [
      ...fact(factNames.keyKnowledge, verbatim(question)),
      ...fact(factNames.deed, deed && verbatim(deed.text)),
      ...powers.flatMap((power) => fact(factNames.effect, describePower(power, rulebook))),
    ],
  }));
}

function creatureFacts(creature: Creature, rulebook: Rulebook, language: Language): Fact[] {
  const sheet = compileSheet(creatureProfile(creature, language), rulebook);
  const pair = (name: Text, value: Text | string | number): Text =>
    joined([name, typeof value === 'number' ? `${value}` : value], '\u00a0');
  const dice = (traits: Partial<Record<Trait, Die>>): Text =>
    joined(Object.entries(traits).map(([trait, die]) => pair(traitNames[trait as Trait], writeDie(die))));
  const toughness = `${sheet.toughness}${sheet.armor ? `\u00a0(${sheet.armor})` : ''}`;
  const attacks = sheet.attacks
    .filter(({ unarmed }) => !unarmed)
    .map(({ name, damage, weapon }) =>
      pair(
        name,
        joined(
          [
            wordDamage({ ...damage, addsStrength: false }),
            ...(weapon.range ? [`(${weapon.range.join('/')})`] : []),
          ],
          ' ',
        ),
      ),
    );
  const abilities = (creature.abilities ?? []).map(({ id, figure }) => ({
    id: `abilities/${id}`,
    note: figure ? (id === 'flight' || id === 'burrowing' ? `${figure}` : signed(figure)) : undefined,
  }));
  return [
    ...fact(
      creature.wildCard ? sheetTerms.wildCard : sheetTerms.extra,
      joined([
        pair(sheetTerms.pace, sheet.pace),
        pair(sheetTerms.parry, sheet.parry),
        pair(sheetTerms.toughness, toughness),
      ]),
    ),
    ...fact(sheetTerms.race, null, linksTo('races', [creature.race])),
    ...fact(sheetTerms.attributes, dice(sheet.attributes)),
    ...fact(sheetTerms.skills, dice(sheet.skills)),
    ...fact(sheetTerms.attacks, joined(attacks)),
    ...fact(sheetTerms.edges, null, linksTo('edges', creature.edges)),
    ...fact(sheetTerms.gear, null, linksTo('gear', creature.gear)),
    ...fact(sheetTerms.abilities, null, abilities),
    ...(creature.abilities ?? []).flatMap(({ id, note }) => fact(rulebook.abilities.get(id)!.name, note)),
    ...sheet.feats.flatMap(({ name, feat }) => fact(name, tellFeat(feat, rulebook, 'creature'))),
    ...fact(factNames.band, ruleWords.band(...creature.band)),
    ...fact(factNames.tactics, creature.tactics),
  ];
}

function abilityFacts(id: string, rulebook: Rulebook): Fact[] {
  const { figure, modifiers } = rulebook.abilities.get(id)!;
  const bearers = BESTIARY.filter(({ abilities }) => abilities?.some((one) => one.id === id));
  return [
    ...(figure ? fact(factNames.figure, figure) : fact(factNames.effect, wordModifiers(modifiers))),
    ...fact(sectionNames.creatures, null, linksTo('creatures', bearers)),
  ];
}

/** What a rule's page says below its summary. */
export function passagesOf({ section, entry }: Rule, rulebook: Rulebook, language: Language): FactGroup[] {
  const among = <T extends { id: string }>(entries: readonly T[]): T =>
    entries.find(({ id }) => id === entry)!;
  const plain = (facts: Fact[]): FactGroup[] => [{ facts }];
  switch (section) {
    case 'terms': {
      const { lines, see } = among(TERMS);
      return plain([
        ...lines,
        ...fact(
          ruleWords.seeAlso,
          null,
          see.map((id) => ({ id })),
        ),
      ]);
    }
    case 'rulings':
      return plain(
        fact(
          factNames.about,
          null,
          among(RULINGS).about.map((id) => ({ id })),
        ),
      );
    case 'races':
      return plain(raceFacts(rulebook.races.get(entry)!));
    case 'disciplines':
      return plain(disciplineFacts(rulebook.disciplines.get(entry)!, rulebook));
    case 'talents':
      return plain(talentFacts(rulebook.talents.get(entry)!, rulebook));
    case 'edges':
      return plain(edgeFacts(rulebook.edges.get(entry)!, rulebook));
    case 'hindrances':
      return plain(hindranceFacts(rulebook.hindrances.get(entry)!, rulebook));
    case 'gear':
      return plain(gearFacts(rulebook.gear.get(entry)!));
    case 'traits':
      return plain(traitFacts(entry as Trait, rulebook));
    case 'knowledges':
      return plain(fact(ruleWords.seeAlso, null, linksTo('terms', ['knowledge'])));
    case 'spells':
      return spellPassages(rulebook.spells.get(entry)!, rulebook);
    case 'powers':
      return plain(powerFacts(among(POWERS), rulebook));
    case 'spirits':
      return plain(spiritFacts(among(SPIRITS), rulebook));
    case 'treasures':
      return treasurePassages(among(SAMPLE_TREASURES), rulebook, language);
    case 'creatures':
      return plain(creatureFacts(among(BESTIARY), rulebook, language));
    case 'ships':
      return plain([
        ...shipLines(SHIPS[entry as ShipId]).flatMap(([label, value]) => fact(label, value)),
        ...fact(ruleWords.seeAlso, null, linksTo('terms', ['ships', 'chase', 'journey'])),
      ]);
    case 'abilities':
      return plain(abilityFacts(entry, rulebook));
  }
}
