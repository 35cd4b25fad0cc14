import { sheetOf } from '@shared/document/play/sheets';
import { withNames } from '@shared/document/prose/links';
import { namesIn } from '@shared/document/prose/names';
import { rulebookOf } from '@shared/document/rulebook';
import type { Character } from '@shared/document/schema';
import { damageLine, weaponFacts } from '@shared/rules/character/attack-line';
import {
  entryName,
  hindranceLabel,
  identityLabel,
  knowledgeLabel,
  takenLabels,
} from '@shared/rules/character/labels';
import { PERSONA_LINES } from '@shared/rules/character/schema';
import type { Attack, Sheet } from '@shared/rules/character/sheet';
import { possessionName } from '@shared/rules/character/sources';
import { personaNames } from '@shared/rules/character/words';
import { mostWounds } from '@shared/rules/combat/fighter';
import { fullPool, poolOf } from '@shared/rules/combat/pools';
import { tellFeat } from '@shared/rules/content/feat-wording/sentence';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { ATTRIBUTES, SKILLS } from '@shared/rules/content/traits';
import { rankName, sheetTerms, traitNames } from '@shared/rules/content/words';
import { writeDie } from '@shared/rules/dice/die';
import { bloodLines } from '@shared/rules/magic/blood';
import { bloodWords } from '@shared/rules/magic/words';
import { bitingCurses } from '@shared/rules/treasure/curses';
import { describeCurse, describePowers, onHitEffects } from '@shared/rules/treasure/describe';
import { activeRank, carriedBy } from '@shared/rules/treasure/extras';
import { itemPowerWords, treasureTerms } from '@shared/rules/treasure/words';
import { compareNames, inBoth, joined, say, signed, type Text } from '@shared/text/text';
import { proseFor, type Audience } from '@shared/views/players/prose';
import type { PrintedLine, PrintedSheet } from './printout';
import { printWords } from './words';

type Words = Text | string;
type Lines = [name: Words, text?: Words][];

export function wordsFor({ language }: Audience, words: Words): string {
  return say(words, language);
}

export function linesFor(reading: Audience, lines: Lines): PrintedLine[] {
  return lines.map(([name, text = '']) => ({ name: wordsFor(reading, name), text: wordsFor(reading, text) }));
}

export function toughnessOf({ toughness, armor }: Sheet): string {
  return armor ? `${toughness} (${armor})` : String(toughness);
}

function wordAttack(sheet: Sheet, attack: Attack): Text {
  const facts = weaponFacts(attack);
  return joined([
    damageLine(sheet, attack).written,
    ...(facts.en ? [facts] : []),
    ...onHitEffects(attack.onHit),
  ]);
}

function abilitiesOf({ build }: Character, sheet: Sheet, rulebook: Rulebook): Lines {
  const block = build.kind === 'block' ? build : null;
  return [
    ...(block?.abilities ?? []).map(({ id, figure, note }): Lines[number] => [
      joined([entryName(rulebook, 'abilities', id), ...(figure ? [signed(figure)] : [])], ' '),
      note || rulebook.abilities.get(id)?.summary,
    ]),
    ...(block?.feats ?? []).map((feat): Lines[number] => [feat.name, tellFeat(feat, rulebook, 'creature')]),
    ...(block?.specials ?? []).map(({ name, text }): Lines[number] => [name, text]),
    ...(block?.otherSkills ?? []).map(({ name, die }): Lines[number] => [
      die ? `${name} ${writeDie(die)}` : name,
    ]),
    ...(sheet.matrices > 0 ? [[printWords.matrices(sheet.matrices)] as Lines[number]] : []),
  ];
}

/** A semicolon takes the place of each full stop but the last. */
function inOneLine(lines: readonly Text[]): Text {
  const open = (line: Text): Text => inBoth((language) => line[language].replace(/\.$/, ''));
  return joined([...lines.slice(0, -1).map(open), ...lines.slice(-1)], itemPowerWords.separator);
}

function listsOf(reading: Audience, character: Character, sheet: Sheet): PrintedSheet['lists'] {
  const rulebook = rulebookOf(reading.campaign);
  const list = (title: Text, lines: Lines, essential = false): PrintedSheet['lists'] => {
    const told = linesFor(reading, lines).filter(({ name, text }) => name || text);
    return told.length > 0 ? [{ title: title[reading.language], lines: told, essential }] : [];
  };
  const taken = (section: 'talents' | 'edges'): Lines =>
    takenLabels(section, sheet[section], rulebook).map(({ id, label }) => [
      label,
      rulebook[section].get(id)?.summary,
    ]);
  const origins = [
    rulebook.races.get(sheet.race ?? ''),
    ...sheet.disciplines.map((id) => rulebook.disciplines.get(id)),
  ];
  const { possessions, silver, orichalcum } = character;
  return [
    ...list(sheetTerms.abilities, abilitiesOf(character, sheet, rulebook), true),
    ...list(
      printWords.features,
      origins.flatMap((origin) => origin?.features ?? []).map(({ name, summary }) => [name, summary]),
    ),
    ...list(sheetTerms.talents, taken('talents')),
    ...list(sheetTerms.edges, taken('edges')),
    ...list(
      sheetTerms.hindrances,
      sheet.hindrances.map((one) => [
        hindranceLabel(one, rulebook),
        rulebook.hindrances.get(one.id)?.summary,
      ]),
    ),
    ...list(
      sheetTerms.spells,
      sheet.spells
        .flatMap((id) => rulebook.spells.get(id) ?? [])
        .map(({ name, cost, summary }) => [joined([name, ` (${signed(-cost)})`], ''), summary]),
    ),
    ...list(
      treasureTerms.treasures,
      carriedBy(reading.campaign.treasures, character.id).map((treasure) => {
        const rank = activeRank(treasure);
        const powers = treasure.ranks.slice(0, rank).flatMap((step) => step.powers);
        const described = describePowers(powers, rulebook).map(({ text }) => text);
        const curses = bitingCurses(treasure).map((curse) => describeCurse(curse, rulebook));
        return [printWords.threaded(treasure.name, rank), inOneLine([...described, ...curses])];
      }),
    ),
    ...list(
      bloodWords.title,
      bloodLines(character, rulebook.gear).map(({ name, damage }) => [joined([name, ` (${damage})`], '')]),
    ),
    ...list(
      sheetTerms.knowledges,
      sheet.knowledges.map((one) => [knowledgeLabel(one)]),
    ),
    ...list(sheetTerms.gear, [
      ...possessions.map((one): Lines[number] => [
        joined(
          [
            possessionName(one, rulebook.gear.get(one.gear ?? '')),
            ...(one.count === 1 ? [] : [`×${one.count}`]),
          ],
          ' ',
        ),
      ]),
      ...(silver ? [[printWords.silver(silver)] as Lines[number]] : []),
      ...(orichalcum ? [[printWords.orichalcum(orichalcum)] as Lines[number]] : []),
    ]),
  ];
}

/** Who somebody appears to be, with no figure. */
export function printedPortrait(reading: Audience, { name, picture, persona }: Character): PrintedSheet {
  const { campaign, language } = reading;
  const told = PERSONA_LINES.filter((line) => persona[line][language]);
  return {
    name: wordsFor(reading, name),
    identity: '',
    picture,
    persona: linesFor(
      reading,
      told.map((line) => [
        personaNames[line],
        withNames(persona[line][language], namesIn(campaign, language)),
      ]),
    ),
    attributes: [],
    skills: [],
    figures: [],
    tracks: [],
    attacks: [],
    lists: [],
    notes: '',
  };
}

export function printedSheet(reading: Audience, character: Character): PrintedSheet {
  const { campaign, language } = reading;
  const sheet = sheetOf(campaign, character);
  const { build, persona, notes, role } = character;
  const standing = [
    identityLabel(character, rulebookOf(campaign)),
    ...(sheet.circle > 0 ? [rankName(sheet.rank)] : []),
    ...(role === 'hero' && build.kind === 'ledger'
      ? [`${build.xp}\u00a0XP`]
      : [sheet.wildCard ? sheetTerms.wildCard : sheetTerms.extra]),
  ];
  return {
    ...printedPortrait(reading, character),
    identity: joined(standing, ' · ')[language],
    attributes: ATTRIBUTES.map((id) => ({ name: traitNames[id][language], die: sheet.attributes[id] })),
    skills: SKILLS.flatMap((id) =>
      sheet.skills[id] ? [{ name: traitNames[id][language], die: sheet.skills[id] }] : [],
    ).sort((first, second) => compareNames(first.name, second.name)),
    figures: linesFor(reading, [
      [sheetTerms.pace, String(sheet.pace)],
      [sheetTerms.parry, String(sheet.parry)],
      [sheetTerms.toughness, toughnessOf(sheet)],
      [sheetTerms.charisma, sheet.charisma ? signed(sheet.charisma) : '0'],
    ]),
    tracks: [
      { name: sheetTerms.wounds[language], boxes: mostWounds(sheet) },
      { name: sheetTerms.fatigue[language], boxes: sheet.wildCard ? 2 : 0 },
      { name: sheetTerms[poolOf({ sheet })][language], boxes: fullPool({ sheet, hero: role === 'hero' }) },
    ].filter(({ boxes }) => boxes > 0),
    attacks: linesFor(
      reading,
      sheet.attacks.map((attack) => [attack.name, wordAttack(sheet, attack)]),
    ),
    lists: listsOf(reading, character, sheet),
    notes: [persona.history, notes].map((source) => proseFor(reading, source)).join(''),
  };
}
