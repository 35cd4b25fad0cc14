import { ATTRIBUTES } from '@shared/rules/content/traits';
import { sheetTerms, traitNames } from '@shared/rules/content/words';
import { writeDie } from '@shared/rules/dice/die';
import type { Language } from '@shared/text/text';
import type { SourcePiece } from './piece';
import { emptyReading, LISTS, type Reading } from './reading';
import { Excerpt } from './text/excerpt';

export interface Listing {
  /** What no piece says: the export's own warnings and whether it is a Wild Card. Its source is the listing. */
  base: Reading;
  pieces: SourcePiece[];
}

/** Another tool's export, one entry to a line, so that it is traced and corrected as a text is. */
export function listingOf(reading: Reading, language: Language): Listing {
  const { name, race, circle, attributes, skills, stated, wildCard, warnings } = reading;
  const totals = (['pace', 'parry', 'toughness', 'charisma'] as const).flatMap((stat) => {
    const armor = stat === 'toughness' && stated.armor ? ` (${stated.armor})` : '';
    return stated[stat] === undefined ? [] : `${sheetTerms[stat][language]} ${stated[stat]}${armor}`;
  });
  const fields: [SourcePiece['place'], string[]][] = [
    ['name', name === null ? [] : [name]],
    ['race', race === null ? [] : [race]],
    ['disciplines', reading.disciplines],
    ['circle', circle === null ? [] : [String(circle)]],
    [
      'attributes',
      ATTRIBUTES.flatMap((one) =>
        attributes[one] ? `${traitNames[one][language]} ${writeDie(attributes[one])}` : [],
      ),
    ],
    ['skills', skills.map((skill) => (skill.die ? `${skill.name} ${writeDie(skill.die)}` : skill.name))],
    ['derived', totals],
    ...[...LISTS, 'text' as const, 'notes' as const, 'rest' as const].map(
      (list): [SourcePiece['place'], string[]] => [list, reading[list]],
    ),
  ];
  const filled = fields.filter(([, entries]) => entries.length > 0);
  const source = filled.map(([, entries]) => entries.join('\n')).join('\n\n');
  const all = Excerpt.of(source);
  let at = 0;
  const pieces = filled.flatMap(([place, entries]) =>
    entries.map((entry, index): SourcePiece => {
      const words = all.slice(at, at + entry.length);
      at += entry.length + (index === entries.length - 1 ? 2 : 1);
      return { place, words, doubts: [], whole: true };
    }),
  );
  const base = {
    ...emptyReading(source),
    wildCard,
    warnings,
    stated: stated.armor === undefined ? {} : { armor: stated.armor },
  };
  return { base, pieces };
}
