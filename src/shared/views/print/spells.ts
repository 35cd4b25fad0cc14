import { sheetOf } from '@shared/document/play/sheets';
import { rulebookOf } from '@shared/document/rulebook';
import { entryName } from '@shared/rules/character/labels';
import type { Spell } from '@shared/rules/content/spell';
import { sheetTerms, traitNames } from '@shared/rules/content/words';
import { spellCost, optionFacts } from '@shared/rules/magic/describe';
import { compareNames, joined, signed, type Text } from '@shared/text/text';
import type { Audience } from '@shared/views/players/prose';
import type { PrintedLine, SpellCard } from './printout';
import { linesFor, wordsFor } from './sheet';
import { printWords } from './words';

function alike(first: PrintedLine, second: PrintedLine): boolean {
  return first.name === second.name && first.text === second.text;
}

function spellCard(reading: Audience, spell: Spell): SpellCard {
  const rulebook = rulebookOf(reading.campaign);
  const subtitle = [
    entryName(rulebook, 'disciplines', spell.discipline),
    joined([sheetTerms.circle, String(spell.circle)], '\u00a0'),
    ...(spell.illusion ? [printWords.illusion] : []),
  ];
  const ways = spell.options.map((option) =>
    linesFor(reading, [
      [traitNames.spellcasting, signed(-spellCost(spell, option))],
      ...optionFacts(option, rulebook).map(({ label, value }): [Text, Text] => [label, value]),
    ]),
  );
  const common = ways[0]!.filter((fact) => ways.every((facts) => facts.some((one) => alike(one, fact))));
  return {
    name: wordsFor(reading, spell.name),
    subtitle: wordsFor(reading, joined(subtitle, ' · ')),
    summary: wordsFor(reading, joined([spell.summary, spell.restriction ?? ''], ' ')),
    facts: common,
    options:
      ways.length < 2
        ? []
        : ways.map((facts, index) => ({
            name: wordsFor(reading, spell.options[index]!.name ?? String(index + 1)),
            text: facts
              .filter((fact) => !common.some((one) => alike(one, fact)))
              .map(({ name, text }) => `${name} ${text}`)
              .join(' · '),
          })),
  };
}

/** Each id is a spell's, or that of a character who stands for all their spells. */
export function spellCards(reading: Audience, ids: readonly string[]): SpellCard[] {
  const { campaign, language } = reading;
  const known = ids.flatMap((id) => (campaign.characters[id] ? sheetOf(campaign, id).spells : [id]));
  return [...new Set(known)]
    .flatMap((id) => rulebookOf(campaign).spells.get(id) ?? [])
    .sort(
      (first, second) =>
        first.circle - second.circle || compareNames(first.name[language], second.name[language]),
    )
    .map((spell) => spellCard(reading, spell));
}
