import { inBoth, type Language, type Text } from '@shared/text/text';
import { bare, definite, glue, indefinite, upperFirst, type Phrase } from './grammar';

const FORMS = { le: definite, the: definite, un: indefinite, a: indefinite, bare };

/** What stands between braces. docs/generators.md has the syntax. */
export type Placeholder =
  | { kind: 'slot'; slot: string; form: keyof typeof FORMS | undefined; capital: boolean }
  | { kind: 'gender' | 'number'; slot: string; forms: TemplatePiece[][] }
  | { kind: 'choice'; forms: TemplatePiece[][] }
  | { kind: 'dice'; count: number; faces: number; plus: number; times: number };
export type TemplatePiece = string | Placeholder;

/** Cuts at the separators that are outside any braces. */
function cut(written: string, separator: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const letter of written) {
    depth += Number(letter === '{') - Number(letter === '}');
    if (letter === separator && depth === 0) parts.push('');
    else parts[parts.length - 1] += letter;
  }
  return parts;
}

function readMark(inside: string): Placeholder {
  const formsOf = (written: string): TemplatePiece[][] => cut(written, '|').map(readTemplate);
  if (inside.startsWith('~')) return { kind: 'choice', forms: formsOf(inside.slice(1)) };
  const dice = /^(\d+)d(\d+)(?:\+(\d+))?(?:\*(\d+))?$/.exec(inside);
  if (dice) {
    const [, count, faces, plus = 0, times = 1] = dice;
    return { kind: 'dice', count: +count!, faces: +faces!, plus: +plus, times: +times };
  }
  const agreed = /^(\w+)([:#])(.*\|.*)$/s.exec(inside);
  if (agreed)
    return { kind: agreed[2] === ':' ? 'gender' : 'number', slot: agreed[1]!, forms: formsOf(agreed[3]!) };
  if (cut(inside, '|').length > 1) return { kind: 'gender', slot: 'self', forms: formsOf(inside) };
  const named = /^(?:(le|the|un|a|bare) )?([a-zA-Z])(\w*(?:\.\w+)?)$/.exec(inside);
  if (!named) throw new SyntaxError(`Unreadable mark {${inside}}`);
  const initial = named[2]!.toLowerCase();
  const form = named[1] as keyof typeof FORMS | undefined;
  return { kind: 'slot', slot: initial + named[3]!, form, capital: initial !== named[2] };
}

const templates = new Map<string, TemplatePiece[]>();

export function readTemplate(written: string): TemplatePiece[] {
  const known = templates.get(written);
  if (known) return known;
  const pieces: TemplatePiece[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: brace, index } of written.matchAll(/[{}]/g)) {
    depth += brace === '{' ? 1 : -1;
    if (depth !== (brace === '{' ? 1 : 0)) continue;
    const before = written.slice(start, index);
    pieces.push(brace === '{' ? before : readMark(before));
    start = index + 1;
  }
  if (depth !== 0) throw new SyntaxError(`Unbalanced braces in “${written}”`);
  const whole = [...pieces, written.slice(start)].filter((piece) => piece !== '');
  templates.set(written, whole);
  return whole;
}

/** Tables are typed with plain spaces. */
function typeset(french: string): string {
  return french.replace(/ (?=[:;?!»])|(?<=«) /g, '\u00a0');
}

export interface Filling {
  phraseOf(slot: string): Phrase;
  roll(faces: number): number;
}

/** Fills a template. The nth choice or die falls the same way in both languages. */
export function expand(template: Text, filling: Filling): Text {
  const rolled: Record<string, number[]> = {};

  function write(language: Language): string {
    const used: Record<string, number> = {};
    function roll(kind: string, faces: number): number {
      const key = kind + faces;
      const index = (used[key] = (used[key] ?? -1) + 1);
      return ((rolled[key] ??= [])[index] ??= filling.roll(faces));
    }
    function word(piece: TemplatePiece): string {
      if (typeof piece === 'string') return language === 'fr' ? typeset(piece) : piece;
      if (piece.kind === 'choice') return words(piece.forms[roll('choice', piece.forms.length) - 1]!);
      if (piece.kind === 'dice') {
        const faces = Array.from({ length: piece.count }, () => roll('die', piece.faces));
        return String(faces.reduce((sum, face) => sum + face, piece.plus) * piece.times);
      }
      const phrase = filling.phraseOf(piece.slot);
      if (piece.kind === 'slot') {
        const said = (piece.form ? FORMS[piece.form](phrase) : phrase)[language];
        return piece.capital ? upperFirst(said) : said;
      }
      if (piece.kind === 'number') return words(piece.forms[phrase.plural ? 1 : 0]!);
      return words(
        piece.forms[(phrase.feminine ? 1 : 0) + (phrase.plural && piece.forms.length > 2 ? 2 : 0)]!,
      );
    }
    function words(pieces: TemplatePiece[]): string {
      // From the right, so that "de" meets "l’ork" and never "le ork".
      return pieces.map(word).reduceRight((after, before) => glue(before, after, language), '');
    }
    return words(readTemplate(template[language]));
  }

  return inBoth(write);
}
