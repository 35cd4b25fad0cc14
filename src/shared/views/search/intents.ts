import { SPANS } from '@shared/document/calendar';
import type { Game } from '@shared/document/schema';
import { clockWords } from '@shared/features/clock/words';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { SPIRITS, type SpiritKind } from '@shared/rules/content/spirits';
import { readDie, type Die } from '@shared/rules/dice/die';
import { meansRoll, readNotation } from '@shared/rules/dice/notation';
import type { Reason } from '@shared/text/refusal';
import { LANGUAGES, type Text } from '@shared/text/text';
import { LARGEST_BAND, readBareNpc, readNpc, type NpcIntent } from './npc-intent';
import { meaningOf, squeezed, vocabulary, boundedFigure } from './vocabulary';
import { intentWords, wordsOf } from './words';

/** A command typed in words. */
export type Intent =
  | { kind: 'roll'; notation: string }
  | { kind: 'bad_roll'; reason: Reason }
  | { kind: 'note'; name: string }
  | NpcIntent
  | { kind: 'wait'; minutes: number }
  | { kind: 'spirit'; wish: { kind?: SpiritKind; power?: Die } }
  | { kind: 'treasure'; rank?: number };

function readSpirit(words: string[]): Intent | null {
  const wish: { kind?: SpiritKind; power?: Die } = {};
  // "feu" or "fire" is enough for an elemental.
  const known = vocabulary(
    SPIRITS.flatMap(({ id, name }): [string, SpiritKind][] => [
      [id, id],
      [wordsOf(name.fr).at(-1)!, id],
    ]),
  );
  for (const word of words) {
    const [power, kind] = [readDie(word), meaningOf(known, wordsOf(word).at(-1) ?? '')];
    if (power) wish.power = power;
    else if (kind) wish.kind = kind;
    else return null;
  }
  return { kind: 'spirit', wish };
}

/** "+3 jours", "+2h": the unit is the first whose name begins so, in either language. */
function readWait(typed: string): Intent | null {
  const [, amount, letters] = /^\+\s*([1-9]\d{0,2})\s*(\p{L}+)$/u.exec(typed) ?? [];
  const begun = squeezed(letters ?? '');
  const unit = (Object.keys(SPANS) as (keyof typeof SPANS)[]).find((one) =>
    LANGUAGES.some((language) => begun && squeezed(clockWords.units[one][language]).startsWith(begun)),
  );
  return unit ? { kind: 'wait', minutes: Number(amount) * SPANS[unit] } : null;
}

function opens(word: string, keyword: Text): boolean {
  return LANGUAGES.some((language) =>
    ['', 's', 'es'].some((plural) => squeezed(keyword[language]) + plural === squeezed(word)),
  );
}

/** The command that a query spells out, such as "pnj troll archer 5" or "2d6+1", in either language. */
export function readIntent(query: string, game: Game, rulebook: Rulebook): Intent | null {
  const typed = query.trim();
  const reading = readNotation(typed);
  if (reading.ok) return { kind: 'roll', notation: typed };
  if (meansRoll(typed)) return { kind: 'bad_roll', reason: reading.reason };
  const words = typed.split(/\s+/);
  const count = /^\d+$/.test(words[0]!) ? boundedFigure(words.shift()!, LARGEST_BAND) : 1;
  const [first = '', ...rest] = words;
  if (opens(first, intentWords.note) && rest.length > 0) return { kind: 'note', name: rest.join(' ') };
  if (game !== 'savage_of_legend') return null;
  if (opens(first, intentWords.npc)) return readNpc(rest, count, rulebook);
  if (opens(first, intentWords.hero) && (rest.length > 0 || count > 1))
    return { ...readNpc(rest, count, rulebook), hero: true };
  if (typed.startsWith('+')) return readWait(typed);
  if (opens(first, intentWords.spirit)) return readSpirit(rest);
  if (!opens(first, intentWords.treasure)) return readBareNpc(words, count, rulebook);
  const figure = rest.find((word) => /^\d+$/.test(word));
  return figure || rest.length === 0
    ? { kind: 'treasure', ...(figure && { rank: boundedFigure(figure, 5) }) }
    : null;
}
