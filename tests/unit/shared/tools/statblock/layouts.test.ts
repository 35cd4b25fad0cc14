import { expect, test } from 'vitest';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { rollsIn } from '@shared/rules/dice/in-sentence';
import { readCreatures } from '@shared/tools/statblock/read';
import { importSummary } from '@shared/tools/statblock/summary';

const rulebook = standardRulebook();
const summaries = (text) =>
  readCreatures(text, rulebook, 'en').map((one) => importSummary(one, rulebook, 'en'));
const entriesOf = ({ attacks, abilities }) =>
  [
    ...attacks.map(({ name, damage, ranged }) => `${name} ${damage}${ranged ? ' ranged' : ''}`),
    ...abilities.map(({ id, figure }) => `${id} ${figure ?? ''}`.trim()),
  ].join(', ');

const DICE = 'Agility d8, Smarts d4, Spirit d6, Strength d10, Vigor d6';
const STATISTICS = `Attributes: ${DICE}\nSkills: Fighting d8\nPace: 6; Parry: 6; Toughness: 7 (2)`;
const block = (more, title = 'Bog Ox') => `${title}\n${STATISTICS}\n${more}`;
const listed = (lines) => `Special Abilities:\n${lines}`;

test.each([
  [listed('Horns. Str+d6.\nSize +3. Large.'), 'Horns Str+d6, size 3'],
  [listed('• Horns: Str+d6.\nSize +2\nUndead'), 'Horns Str+d6, size 2, undead'],
  [listed('➢ Horns: Str+d6.\no Size +2: big.'), 'Horns Str+d6, size 2'],
  [listed('- Horns: Str+d6. - Undead: drowned.'), 'Horns Str+d6, undead'],
  [listed('• Horns: Str+d6. Size +2: big.'), 'Horns Str+d6, size 2'],
  [listed('• Size +2 As big as a cart.\n• Flying: Pace 10'), 'size 2, flight 10'],
  [listed('• Size – 2: a cat.\n• Peur (– 1) : affreux.'), 'size -2, fear -1'],
  [listed('• Fear (5"): all near must roll.'), 'fear'],
  [listed('• Paralysis: Cannot be paralyzed.\n• Poison: Takes double damage from it.'), ''],
  [listed('• Spit: 2d6 damage.\n• Hurl Rock: Str+d8.'), 'Spit 2d6 ranged, Hurl Rock Str+d8 ranged'],
  [
    listed('• Tail: Str+d6, throws the victim down.\n• Corne : For+d8, portée 2.'),
    'Tail Str+d6, Corne Str+d8',
  ],
  [listed('• Horn: Str+d8 +4 when charging.\n• Bite: Str+d6 +1 Reach'), 'Horn Str+d8, Bite Str+d6'],
  [listed('• Griffes : F+d4\n• Kick: Str + d 6'), 'Griffes Str+d4, Kick Str+d6'],
  [listed('• Strong: Strength +2.'), ''],
  ['Gear: Zapper (Damage 2d6, RoF 3), disc (Str+d4, 4"/8"/16")', 'Zapper 2d6 ranged, disc Str+d4 ranged'],
  ['Gear: Gaff (Str+d6) & pebbles (Str+d4, 4/8/16)', 'Gaff Str+d6, pebbles Str+d4 ranged'],
  [`Gear: Long sword\n${listed('• Long sword: Str+d10.')}`, 'Long sword Str+d10'],
  [
    'Weapons\n| Weapon | Min Str | Damage | Range |\n|-|-|-|-|\n| Bow | d6 | 2d6 | 12/24/48 |',
    'Bow 2d6 ranged',
  ],
  ['attacks:\n  - {name: Bite, damage: 2d4, ranged: false}', 'Bite 2d4'],
])('%j gives %j', (more, entries) => {
  expect(entriesOf(summaries(block(more))[0])).toBe(entries);
});

test.each([
  ['Size – 2: a cat.', /minus sign/],
  ['Fear: Its kin shun it.', /does not say that the creature inflicts/],
  ['Zap: 2d6 damage.', /a blow or a shot/],
  ['Bite: Str+d6. Undead: Long dead.', /^Bite: “Undead”/],
  ['Armor +2/+4: more on its back.', /named in an entry/],
  ['Tail: d6, used for balance.', /read as an attack/],
])('%j is a doubt', (entry, warning) => {
  expect(summaries(block(listed(`• ${entry}`)))[0].warnings.join()).toMatch(warning);
});

test.each([
  block('', 'Bog Ox WC'),
  block('', 'WC Bog Ox'),
  block('', 'Bog Ox [J]'),
  block('', 'Bog Ox (PNJ Joker)'),
  block('Notes: Wild Card', 'h2. Bog Ox'),
  block(listed('• Wild Card: It has three wounds.')),
  `== Bog Ox (WC) ==\n${STATISTICS.replace(/\w+:/g, "'''$&'''")}`,
  `[b][size=150]Bog Ox (WC)[/size][/b]\n${STATISTICS.replace(/\w+:/g, '[b]$&[/b]')}`,
])('%j is the Wild Card Bog Ox', (text) => {
  expect(summaries(text)).toMatchObject([{ name: 'Bog Ox', wildCard: true, toughness: 7, warnings: [] }]);
});

test('a list under the next title is not given to the creature before', () => {
  const text = `${block(listed('• Horns: Str+d6.'))}\n\nCalf\n${listed('• Size -1: small.')}\n${STATISTICS}`;
  expect(summaries(text).map((one) => [one.name, entriesOf(one)])).toEqual([
    ['Bog Ox', 'Horns Str+d6'],
    ['Calf', 'size -1'],
  ]);
});

test('a creature with no body is found by its Attributes marked n/a', () => {
  const ghost = 'Wisp\nAttributes: Agility n/a, Smarts d10, Spirit d12, Strength n/a, Vigor n/a';
  expect(summaries(`${block('')}\n${ghost}`).map(({ name }) => name)).toEqual(['Bog Ox', 'Wisp']);
});

test('the current die of a table comes before the base one', () => {
  const table =
    'Bog Ox\n| Trait | Base | Current |\n|-|-|-|\n| Agility | d6 | d8 |\n| Smarts | d4 | d4 |\n| Vigor | d6 | d6 |';
  expect(summaries(table)[0].attributes.agility).toBe('d8');
});

test('a spreadsheet gives a creature for each row', () => {
  const read = summaries(
    [
      'Name\tAgi\tSma\tSpi\tStr\tVig\tFighting\tPace\tParry\tToughness\tGear\tAbilities',
      'Drover (WC)\t8\t4\t6\t10\t6\t8\t6\t6\t7 (2)\tgoad (Str+d4)\t',
      'Bog Ox\td6\td4\td6\td12+2\td10\td6\t5\t5\t10\t\tSize +3, Undead',
    ].join('\n'),
  );
  expect(read).toMatchObject([
    { name: 'Drover', wildCard: true, attributes: { agility: 'd8' }, armor: 2, warnings: [] },
    {
      name: 'Bog Ox',
      attributes: { strength: 'd12+2' },
      skills: { melee_weapons: 'd6' },
      pace: 5,
      warnings: [],
    },
  ]);
  expect(read.map(entriesOf)).toEqual(['goad Str+d4', 'size 3, undead']);
});

test.each([
  { toughnessTotal: 5, grafts: [{ name: 'Third arm' }], spare: [] },
  { type: 'npc', system: { attributes: {}, grafts: { arm: 'third' }, spare: {} } },
])('an export names the list that it does not know: %j', (saved) => {
  expect(summaries(JSON.stringify(saved))[0].warnings).toContain(
    'Unknown fields: the import leaves out grafts.',
  );
});

test.each(['2 d6 wolves', '3 x d6', '1d6+(2+1)', 'd8 + (1d6)', 'd6 + 1 000'])(
  'no piece of %j is offered as a roll',
  (note) => {
    expect(rollsIn(note)).toEqual([]);
  },
);
