import { Draw, type Book } from '@shared/tools/generate/kit/draw';
import { opensOnVowel, takesAn } from '@shared/tools/generate/kit/grammar';
import type { Text } from '@shared/text/text';
import type { Table } from '@shared/tools/generate/kit/table';
import { readTemplate } from '@shared/tools/generate/kit/template';

const WORD = '(?<![\\p{L}’-])';
const ELIDABLE = new RegExp(
  `${WORD}(?:de|le|la|je|ne|se|me|te|que|jusque|lorsque|puisque|du|au|ma|sa) (?=(\\S+))`,
  'giu',
);
const ELIDED = new RegExp(`${WORD}(?:[dljnsm]|qu)’(?=(\\S+))`, 'giu');
// "de le" is right before an infinitive: "de le tuer".
const UNCONTRACTED = new RegExp(
  `${WORD}(?:(?:de|à) les? (?!\\p{L}+(?:er|ir|re)(?!\\p{L}))|de d(?:es|u) |si ils? |(?:le|la|les|un|une) (?:le|la|les|une?) (?=\\p{Lu}))`,
  'giu',
);

// The kit takes every "le" for an article, so a line that follows "de" must not open on the pronoun.
const CONTRACTED_PRONOUN = new RegExp(
  `${WORD}(?:juré|promis|décidé|refusé?e?|tenté?e?|essayé|essaie) (?:du|des) \\p{Ll}+(?:er|ir|re)(?!\\p{L})`,
  'gu',
);

/** What is wrong with a finished text. */
export function slipsIn({ fr, en }) {
  const found = (words, pattern, wrong = (_next) => true) =>
    [...words.matchAll(pattern)]
      .filter((match) => wrong(match[1]))
      .map((match) => match[0] + (match[1] ?? ''));
  return [
    ...[fr, en].flatMap((words) => found(words, /[{}|]|\/\/|undefined|NaN| {2}| [,.]|(?<!\.)\.\.(?!\.)|'/g)),
    ...found(fr, ELIDABLE, opensOnVowel),
    ...found(fr, ELIDED, (next) => !opensOnVowel(next) && !/^H/.test(next)),
    ...found(fr, UNCONTRACTED),
    ...found(fr, CONTRACTED_PRONOUN),
    ...found(fr, /(?:\b(?:une|la|cette)|ère|euse|ienne) (?:ork|troll)(?!\p{L})/giu),
    ...found(en, /(?<![\p{L}’-])a (?=(\S+))/giu, takesAn),
    ...found(en, /(?<![\p{L}’-])an (?=(\S+))/giu, (next) => !takesAn(next)),
    ...found(en, /\b(?:the|an?) (?:the|an?) /gi),
  ];
}

const marksOf = (pieces) =>
  pieces
    .filter((piece) => typeof piece !== 'string')
    .flatMap((mark) => [mark, ...(mark.forms ?? []).flatMap(marksOf)]);

function chanceIn(template) {
  const marks = marksOf(readTemplate(template));
  const choices = marks.filter(({ kind }) => kind === 'choice').map(({ forms }) => forms.length);
  return JSON.stringify([
    choices.sort(),
    marks
      .filter(({ kind }) => kind === 'dice')
      .map(Object.values)
      .sort(),
  ]);
}

const BRITISH =
  /\b(?:grey|\w*(?:col|neighb|arm|hon|fav|val|rum|harb|vap|flav)our|(?:recogni|apologi)s[ei]|(?:travel|jewel)l(?:e[rd]|ing)|mou(?:ld|lt|stache)|towards|afterwards|centre|defence)/i;
/** Words that the tables spell one way: Roche de vie, terre élémentaire, mer de la Mort, True earth. */
const OFF_GLOSSARY =
  /Pierres? de [Vv]ie|Roches? de Vie|(?:Terre|Eau|Air|Feu|Bois) vrai|mer des Enfers|True (?:Earth|Water|Air|Fire|Wood)\b/;

function* flawsOf(book, template) {
  const british = BRITISH.exec(template.en);
  if (british) yield `“${british[0]}” is not the American spelling`;
  const stray = OFF_GLOSSARY.exec(`${template.fr} ${template.en}`);
  if (stray) yield `“${stray[0]}” has another name in the other tables`;
  if (chanceIn(template.fr) !== chanceIn(template.en))
    yield 'its choices or dice differ between the languages';
  for (const mark of marksOf(readTemplate(template.fr))) {
    if (mark.kind !== 'gender' && mark.form !== 'un' && mark.form !== 'le') continue;
    const unknown = book
      .sourceOf(mark.slot)
      ?.rows?.find((row) => row.feminine === undefined && !row.text.fr.startsWith('{'));
    if (unknown) yield `it agrees with “${unknown.text.fr}”, which needs [m] or [f]`;
  }
}

const SELVES = [
  { fr: 'Orlan', en: 'Orlan', feminine: false },
  { fr: 'Aelith', en: 'Aelith', feminine: true },
  { fr: 'Borvik', en: 'Borvik', feminine: false },
  { fr: 'Hella', en: 'Hella', feminine: true },
];

/** Every table may be drawn from out of its turn: where no row fits, conditions are set aside. */
class LenientDraw extends Draw {
  row(slot, from?) {
    try {
      return super.row(slot, from);
    } catch (error) {
      if (!String(error).includes('No row')) throw error;
      const { rows } = this['book'].sourceOf(slot) as Table;
      return super.row(slot, {
        repeats: true,
        rows: rows.map((row) => ({ ...row, needs: [], bars: [], gives: [] })),
      });
    }
  }
}

/** Expands every row and field of a book's own tables, in both languages and genders, and lists what is wrong. */
export function faultsOf(book: Book): string[] {
  const faults = new Set<string>();
  for (const slot of Object.keys(book.own)) {
    const source = book.sourceOf(slot)!;
    if (typeof source === 'function') continue;
    for (const [index, row] of source.rows.entries()) {
      for (const [name, template] of [
        [slot, row.text],
        ...Object.entries(row.fields).map(([field, words]) => [`${slot}.${field}`, words]),
      ] as [string, Text][]) {
        const report = (fault) => faults.add(`${name}: ${fault}, in “${template.fr}”`);
        try {
          for (const flaw of flawsOf(book, template)) report(flaw);
          for (const [turn, self] of SELVES.slice(
            0,
            /\{/.test(template.fr + template.en) ? undefined : 1,
          ).entries()) {
            const seed = index * SELVES.length + turn;
            const kept = new Map([[slot, { seed, row, uses: new Set<string>() }]]);
            const given = slot === 'self' ? {} : { self };
            const draw = new LenientDraw(book, {
              seed,
              kept,
              given,
              tags: row.needs.map((any) => any[turn % any.length]!),
            });
            for (const slip of slipsIn(draw.phrase(name))) report(`“${slip}”`);
          }
        } catch (error) {
          report(String(error));
        }
      }
    }
  }
  return [...faults];
}
