import fc from 'fast-check';
import { expect, test } from 'vitest';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { seededDice } from '@shared/rules/dice/dice';
import { rollsIn } from '@shared/rules/dice/in-sentence';
import { readNotation, rollNotation } from '@shared/rules/dice/notation';
import { readIntent } from '@shared/views/search/intents';

const intentOf = (typed) => readIntent(typed, 'savage_of_legend', standardRulebook());
const found = (sentence) => rollsIn(sentence).map(({ from, to }) => sentence.slice(from, to));

test.each([
  ['s8+2', 'd8 wild +2'],
  ['!s8', 'd8 wild'],
  ['!r e8-1', 'd8!-1'],
  ['!6+d6', 'd6+6'],
  ['1d8x+1d6x', 'd8!+d6!'],
  ['1d8x=', 'd8!'],
  ['2d6x>=6', '2d6!'],
  ['1d8!!', 'd8!'],
  ['1d8!>8', 'd8!'],
  ['{1d8!!,1d6!!}kh1', 'd8 wild'],
  ['{1d6!, 1d8!}k1 - 2', 'd8 wild -2'],
  ['{1d4!!-2,1d6!!-2}dl1+1', 'd4 wild -1'],
  ['{1d8x[Fighting],1d6x[Wild Die]}kh + 2[Gang Up]', 'd8 wild +2'],
  ['{1d12x,1d10x}kh', 's12w10'],
  ['/r 2d6', '2d6'],
  ['/gmroll 2d6 # ambush', '2d6'],
  ['[[/r 1d6+1]]', 'd6+1'],
  ['1d6 + -1', 'd6-1'],
  ['1d6 - -1', 'd6+1'],
  ['1d8+(-2)', 'd8-2'],
  ['d%', 'd100'],
])('%s is %s, in the tray, in Ctrl+K and in a note', (theirs, ours) => {
  const reading = readNotation(ours);
  expect(reading.ok).toBe(true);
  expect(readNotation(theirs)).toEqual(reading);
  expect(intentOf(theirs)).toEqual({ kind: 'roll', notation: theirs });
  expect(found(`Roll ${theirs}, now.`).map(readNotation)).toEqual([reading]);
});

test.each([
  ['4d6kh3+1d4', 'foreign_keep', 'kh3'],
  ['4d6d1', 'foreign_keep', 'd1'],
  ['1d10r1', 'foreign_reroll', 'r1'],
  ['1d6ro<2', 'foreign_reroll', 'ro<2'],
  ['5d6>4', 'foreign_count', '>4'],
  ['5d6cs>=4', 'foreign_count', 'cs>=4'],
  ['s8t6', 'foreign_count', 't6'],
  ['1d6xo', 'foreign_acing', 'xo'],
  ['1d6!p', 'foreign_acing', '!p'],
  ['1d6!>5', 'foreign_acing', '!>5'],
  ['1d6x>6', 'foreign_acing', 'x>6'],
  ['1d10x10', 'foreign_arithmetic', 'x10'],
  ['(2d6+1)*10', 'foreign_arithmetic', '*10'],
  ['/r 2*(d6+1)', 'foreign_arithmetic', '*(d6+1)'],
  ['3s8', 'foreign_repeat', '3s8'],
  ['6x3d6', 'foreign_repeat', '6x3d6'],
  ['4dF', 'foreign_fudge', '4df'],
  ['1d6x+@str', 'foreign_variable', '@str'],
  ['1d6+?{Bonus}', 'foreign_variable', '?{bonus}'],
  ['{1d8,1d6}kh1', 'foreign_pool', 'Braces'],
  ['{1d8x,1d6x}kl', 'foreign_pool', 'Braces'],
  ['{1d8x,1d8x,1d6x}kh2', 'foreign_pool', 'Braces'],
  ['{1d12!!+1,1d6!!}kh1', 'uneven_pool', 'same modifier'],
  ['s8+d6', 'bad_wild', 'single Trait die'],
])('%s is refused by name, and no part of it is rolled', (written, code, named) => {
  const { reason } = readNotation(written);
  expect(reason.code).toBe(code);
  expect(reason.text.en).toContain(named);
  expect(found(`Roll ${written}, now.`)).toEqual([]);
});

test('Ctrl+K says why a roll is refused, and leaves other words to the search', () => {
  for (const typed of ['/r 4d6kh3', '{1d8,1d6}kh1', '3s8', 's8t6', '4dF'])
    expect(intentOf(typed).kind).toBe('bad_roll');
  for (const typed of ['s3', 'e', 'session 8', '/ruins', '!']) expect(intentOf(typed)).toBeNull();
});

test('map keys, large numbers and products in a note are not dice', () => {
  expect(found('Rooms E4 and S6, s3, 1e6 stars, the 1980s, 1d6x 10 coins, {2d6 rats}')).toEqual(['2d6']);
});

test('any string of pieces is rolled or refused, and what a note offers can be rolled', () => {
  const pieces =
    '1 2 6 8 10 d d6 1d8 s8 e6 w x ! !! = > { } , kh kh1 ( ) [ ] [[ ]] # + - * % @ /r wild'.split(' ');
  const written = fc.string({ unit: fc.constantFrom(...pieces, ' '), maxLength: 9 });
  let rolled = 0;
  fc.assert(
    fc.property(written, (words) => {
      for (const roll of found(words)) expect(readNotation(roll).ok).toBe(true);
      const reading = readNotation(words);
      if (!reading.ok) return !reading.reason.text.en.includes('“”');
      rolled++;
      // Nothing is cut short: one more point at the end is one more in the total.
      const total = ({ notation }) => rollNotation(seededDice(1), notation).total;
      const more = readNotation(`${words}+1`);
      if (more.ok && !words.includes('#')) expect(total(more)).toBe(total(reading) + 1);
      return Number.isInteger(total(reading));
    }),
    { seed: 18, numRuns: 10_000 },
  );
  expect(rolled).toBeGreaterThan(200);
});

test.each(['1', '1+', 'd6+', '{', '{d6,', 'd6[', ' ', 'd6 ', 's8w'])(
  'a note of 50,000 times "%s" is read to its end',
  (piece) => {
    expect(found(`d4 ${piece.repeat(50_000)}. Then 3d12.`).at(-1)).toBe('3d12');
  },
);
