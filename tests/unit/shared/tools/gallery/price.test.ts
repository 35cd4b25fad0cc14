import { expect, test } from 'vitest';
import { designSchema } from '@shared/rules/content/treasure';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { budgetOf } from '@shared/rules/treasure/budget';
import { describePowers } from '@shared/rules/treasure/describe';
import { grownAt, repricedCurse, repricedPower, roomToGrow, withFreshId } from '@shared/tools/gallery/design';
import { galleryThemes } from '@shared/tools/gallery/entry';
import { galleryCurses, galleryPowers } from '@shared/tools/gallery/gallery';
import { growthsOf } from '@shared/tools/gallery/growth';
import { suggestPrice, suggestRefund } from '@shared/tools/gallery/price';
import { boon, CURSES, feat, FEATS } from '../../../support/feats';

const rulebook = standardRulebook();
const exact = (one) => suggestPrice(one, rulebook).exact;
const always = (modifier) => feat('x', { trigger: 'always', outcomes: [boon([modifier])] });

test.each([
  ['Armor +1', always({ stat: 'armor', value: 1 }), 1],
  ['a damage step', always({ stat: 'damage_die', value: 1 }), 1],
  ['a skill step', always({ stat: 'trait_die', value: 1, traits: ['notice'] }), 1],
  ['an Attribute step', always({ stat: 'trait_die', value: 1, traits: ['vigor'] }), 2],
  ['the Block Edge', always({ stat: 'parry', value: 1 }), 2],
  ['the Charisma of the Helm of Landis', always({ stat: 'charisma', value: 1 }), 1],
  [
    'the attack of the Frost Pouch',
    feat('x', { targets: { who: 'one' }, roll: { trait: 'ranged_weapons' }, outcomes: [{ type: 'damage' }] }),
    1,
  ],
])('%s costs what the rulebook asks', (_, one, points) => {
  expect(suggestPrice(one, rulebook).points).toBe(points);
});

test('the reasons tell how a price is reached', () => {
  const { points, reasons } = suggestPrice(FEATS.roar, rulebook);
  expect(reasons.map(({ label, points }) => `${label.en} ${points.toFixed(1)}`)).toEqual([
    'Makes a Fear check 2.0',
    'Reaches several targets 2.0',
    'Gets +2 to damage with this item for 3 rounds 1.4',
    'Limited uses -3.8',
    'Each use is paid for -0.6',
  ]);
  expect(points).toBe(1);
});

test('no power is dearer for being limited, or cheaper for being used more often', () => {
  for (const { feat: one } of galleryPowers(rulebook).filter(
    ({ feat }) => !['always', 'aura'].includes(feat.trigger),
  )) {
    const prices = [
      { per: 'session', count: 1 },
      { per: 'day', count: 1 },
      { per: 'fight', count: 1 },
      null,
    ].map((uses) => exact({ ...one, uses }));
    expect(prices, one.id).toEqual(prices.toSorted((first, second) => first - second));
    expect(exact({ ...one, cost: { ...one.cost, karma: 3 } }), one.id).toBeLessThan(exact(one));
  }
});

test('a curse gives points back, at the Rank where it bites, and one that helps gives none', () => {
  expect(galleryCurses(rulebook).filter(({ cost }) => cost >= 0)).toEqual([]);
  expect(suggestRefund({ ...CURSES.sour, binds: true }, rulebook).points).toBe(-2);
  expect(suggestRefund({ feat: always({ stat: 'parry', value: 1 }), binds: false }, rulebook).points).toBe(0);
  const curses = [
    { rank: 0, cost: -1 },
    { rank: 3, cost: -2 },
  ];
  expect(budgetOf([{ powers: [] }, { powers: [] }, { powers: [] }], curses).map(({ left }) => left)).toEqual([
    2, 3, 6,
  ]);
});

test('a price follows the suggestion until the GM sets one', () => {
  const design = designSchema.parse({ name: '', ranks: [{ key: 1 }] });
  const cost = (more) =>
    repricedPower({ type: 'feat', cost: 7, feat: FEATS.parry, ...more }, design, 0, rulebook).cost;
  expect([cost({}), cost({ ownPrice: true })]).toEqual([2, 7]);
  const refund = (more) => repricedCurse({ ...CURSES.sour, cost: -7, ...more }, rulebook).cost;
  expect([refund({}), refund({ ownPrice: true })]).toEqual([-1, -7]);
});

test('a power that grows costs the difference, and is listed once', () => {
  const first = { type: 'feat', cost: 2, feat: FEATS.bulwark };
  const design = designSchema.parse({ name: '', ranks: [{ key: 1, powers: [first] }, { key: 2 }] });
  expect(roomToGrow(design, 0, first.feat)).toEqual([1]);
  const grown = grownAt(design, 1, first.feat, rulebook);
  expect(describePowers([first, grown], rulebook).map(({ text, cost }) => [text.en, cost])).toEqual([
    ['bulwark · As an aura: each ally within 3 squares gets +1 to Parry.', 3],
  ]);
  expect(withFreshId(first.feat, ['bulwark', 'bulwark_2']).id).toBe('bulwark_3');
});

test('generators find powers for every theme and holder, most of which can grow', () => {
  const all = galleryPowers(rulebook);
  expect(all.length).toBeGreaterThanOrEqual(80);
  for (const theme of Object.keys(galleryThemes)) {
    const themed = all.filter(({ themes }) => themes.includes(theme));
    expect(themed.length, theme).toBeGreaterThanOrEqual(5);
    expect(themed.filter(({ cost }) => cost === 1).length, theme).toBeGreaterThan(0);
  }
  for (const suits of ['weapon', 'armor', 'trinket', 'creature', 'spirit', 'horror'])
    expect(all.filter((one) => one.suits.includes(suits)).length, suits).toBeGreaterThanOrEqual(15);
  const growing = all.filter(({ feat }) => growthsOf(feat, 1, rulebook).length > 0);
  expect(growing.length).toBeGreaterThan(0.85 * all.length);
});
