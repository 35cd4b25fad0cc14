import { describe, expect, test } from 'vitest';
import { compileSheet } from '@shared/rules/character/compile';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { readCreatures } from '@shared/tools/statblock/read';
import { importSummary } from '@shared/tools/statblock/summary';
import { writeStatBlock } from '@shared/tools/statblock/write';

const rulebook = standardRulebook();
const summaries = (text) =>
  readCreatures(text, rulebook, 'en').map((one) => importSummary(one, rulebook, 'en'));
const summaryOf = (text) => summaries(text)[0];
const attacksOf = ({ attacks }) =>
  attacks.map(({ name, damage, ranged }) => `${name} ${damage}${ranged ? ' ranged' : ''}`);
const abilitiesOf = ({ abilities }) => Object.fromEntries(abilities.map(({ id, figure }) => [id, figure]));

const ATTRIBUTES = 'Attributes: Agility d8, Smarts d4, Spirit d6, Strength d10, Vigor d6';
const DICE = { agility: 'd8', smarts: 'd4', spirit: 'd6', strength: 'd10', vigor: 'd6' };
const TOTALS = 'Pace: 6; Parry: 6; Toughness: 7 (2)';
const block = (more, title = 'Moor Hag') =>
  `${title}\n${ATTRIBUTES}\nSkills: Fighting d8\n${TOTALS}\n${more}`;
const withAbilities = (...lines) => block(['Special Abilities:', ...lines].join('\n• '));

describe('a list of abilities', () => {
  const ENTRIES = [
    'Frost Resistance: +4 against cold.',
    'Resistance: -2 damage from acid.',
    'Armour: Matted reeds.',
    'Weapons: It needs none at all.',
    'Hidden Powers: Nobody knows.',
    'Skills: +2 to swim.',
    'Pace: 10 in a bog.',
    'Mired: Those it holds have Pace 2, Parry 3.',
    'Powers: bolt, fear',
    'Treasure: A ring.',
  ];
  test.each(['• ', '- ', '*', '  * ', ''])('with the bullet %j outlasts the labels among them', (bullet) => {
    for (const entry of ENTRIES) {
      const lines = [entry, 'Talons: Str+d4.', 'Undead: Long drowned.'].map((line) => bullet + line);
      const summary = summaryOf(block(`Special Abilities:\n${lines.join('\n')}`));
      expect([attacksOf(summary), summary.pace, summary.toughness], entry).toEqual([['Talons Str+d4'], 6, 7]);
      expect(abilitiesOf(summary), entry).toHaveProperty('undead');
      expect(summary.warnings.join(), entry).not.toMatch(/second value|filed here/);
    }
  });

  test.each([
    ['Lame: A hit cripples one leg.', []],
    ['Blind: Flings mud at a face.', []],
    ['Berserk: Its song sends the target into a fury.', []],
    ['Sweep: Those behind it must roll Agility.', []],
    ['Fear: It is afraid of bells.', []],
    ['Poison: Immune to all of them.', []],
    ['Blind: It has no eyes.', ['blind']],
    ['Alertness: It misses nothing.', ['alertness']],
  ])('%j is a rule of that name only if it describes it, and says so', (entry, ids) => {
    const { edges, hindrances, abilities, warnings } = summaryOf(withAbilities(entry));
    expect([...edges, ...[...hindrances, ...abilities].map(({ id }) => id)]).toEqual(ids);
    expect(warnings.join()).toContain(entry.split(':')[0]);
  });

  test.each([
    ['Size +2: 9 feet tall.', { size: 2 }],
    ['Size: -1.', { size: -1 }],
    ['Fear (−2): Within 5".', { fear: -2 }],
    ['Stun: Vigor roll at -1.', { stun: -1 }],
    ['Flight: Flying Pace of 14", Climb 2.', { flight: 14 }],
    ['Regeneration (Fast)', { fast_regeneration: null }],
    ['Size: 9 feet tall.', { size: null }],
    ['Flight: Up to 3 hours a day.', { flight: null }],
    ['Armor: 4 inches of fat.', { armor: null }],
    ['Paralysis: Lasts 2d6 rounds, then -1 to Pace.', { paralysis: null }],
  ])('the figure of %j is never taken from its prose', (entry, abilities) => {
    expect(abilitiesOf(summaryOf(withAbilities(entry)))).toEqual(abilities);
  });
});

describe('an attack needs evidence', () => {
  test.each([
    ['Gear: Yew bow with a quiver (2d6+1)', ['Yew bow with a quiver 2d6+1 ranged']],
    ['Gear: Musket (2d8), rifle butt (Str+d4)', ['Musket 2d8 ranged', 'rifle butt Str+d4']],
    ['Gear: Bowie knife (Str+d4+1), wand (Range 8, 2d4)', ['Bowie knife Str+d4+1', 'wand 2d4 ranged']],
    ['Actions\n- Caillou : Lancer d6, d10+d4.', ['Caillou d10+d4 ranged']],
    ['Gear: Sword, Broad (Str+d8), Mace, flanged (Str+d6)', ['Sword, Broad Str+d8', 'Mace, flanged Str+d6']],
    ['Gear: Knife (Str+d4), Cleaver Str+d6', ['Knife Str+d4', 'Cleaver Str+d6']],
    ['Gear: Most of them carry a sickle (Str+d4)', ['sickle Str+d4']],
    ['Belongings: Spade (Str+d6), Comb', ['Spade Str+d6']],
    ['In her basket: Sickle (Str+d4), Comb', ['Sickle Str+d4']],
    ['Attacks: Beak: Str+d4, Spurs: Str+d6', ['Beak Str+d4', 'Spurs Str+d6']],
    ['Actions\n- Patte : Combat d8, 2d6+1. Au sol, Force +2 pour agripper.', ['Patte 2d6+1']],
    ['Abilities\n- Beak: Pecks for Str+d4. On a raise, 2d6 fire damage.', ['Beak Str+d4']],
    ['Actions\n- Dague : Combat d8, d10+d4.\nÉquipement : Dague', ['Dague d10+d4']],
    ['Gear: Healing draught (2d6), purse (3d6 coins), candle (1d6 hours)', []],
    ['Actions\n- Baume : Foi d8, 2d6.\n- Halo : Foi d8, 2PP, portée 12.\n- Cri : Intimidation d10.', []],
    [
      'Abilities\n- Sprint: d10.\n- Gulp: Its prey suffers Str+d6 damage every round.\n- Fury: Adds +1d6 damage.',
      [],
    ],
    ['Abilities\n- Marsh Breath: Cone Template, 2d8 damage.', []],
  ])('%j', (more, attacks) => {
    expect(attacksOf(summaryOf(block(more))).sort()).toEqual(attacks.toSorted());
  });

  test.each([
    ['Gear: Musket (2d8)', /^Musket: its three ranges are not given/],
    ['Abilities\n- Marsh Breath: Cone Template, 2d8 damage.', /^Marsh Breath: it mentions damage/],
    ['Gear: Pole (Str+d4, or Str+d6 in both hands)', /^Pole: “or Str\+d6 in both hands”/],
    ['Gear: Staff, Rowan (Str+d4)', /“Staff” and “Rowan” are read as two/],
  ])('what is assumed of %j is said', (more, warning) => {
    expect(summaryOf(block(more)).warnings).toEqual([expect.stringMatching(warning)]);
  });

  test('a piece of gear of the same name does not hide it when the block is written', () => {
    const [{ profile }] = readCreatures(
      block('Attacks: Crook: Str+d6\nGear: Crook (hums at dusk)'),
      rulebook,
      'en',
    );
    const written = writeStatBlock(
      { profile, sheet: compileSheet(profile, rulebook), rulebook, language: 'en' },
      'text',
    );
    expect(attacksOf(summaryOf(written))).toEqual(['Crook Str+d6']);
  });
});

test.each([
  [
    'callouts',
    `---\ntags:\n  - undead\n---\n> [!note]- Who\n> Name:: Moor Hag\n\n> [!note] Attributes\n> **Agility** d8 **Smarts** d4 **Spirit** d6 **Strength** d10 **Vigor** d6\n\n> [!tip]\n> ${TOTALS}\n\n> [!tip] Skills\n> - [[Fighting]]: \`dice: 1d8\`\n\n> [!tip] Gear\n> | Item | Range | Damage |\n> |-|-|-|\n> | Dart gun | 3/6/12 | 2d4 |`,
  ],
  [
    'tables with remarks',
    '# Moor Hag\n| Trait | Die | Why |\n|:-|:-|:-|\n| Agility | d8 | was d6 |\n| Smarts | d4 | |\n| Spirit | d6 | - |\n| Strength | d10 | old, wiry |\n| Vigor | d6 | |\n\n| Skill | Attribute | Die | Note |\n|-|-|-|-|\n| Fighting | Agility | d8 | self-taught |\n\n| Pace | 6 | Parry | 6 |\n| Toughness | 7 (2) | 2 + half Vigor d6 |\n\n| Weapon | Damage | Range |\n|-|-|-|\n| Dart gun | 2d4 | 3/6/12 |',
  ],
  [
    'YAML',
    'name: "Moor Hag"\nattributes: {agility: d8, smarts: d4, spirit: d6, strength: d10, vigor: d6}\nderived:\n  pace: 6\n  parry: 6\n  toughness: 7\n  armor: 2\nskills:\n- name: Fighting\n  die: d8\nweapons:\n- name: Dart gun\n  range: \'3/6/12\'\n  damage: 2d4',
  ],
  [
    'an HTML table',
    `<h2>Moor Hag</h2><table><tr><th>Agility</th><th>Smarts</th><th>Spirit</th><th>Strength</th><th>Vigor</th></tr>\n<tr><td>d8</td><td>d4</td><td>d6</td><td>d10</td><td>d6</td></tr></table><p><b>Skills</b> Fighting d8</p><p>${TOTALS}</p><p>Gear: Dart gun (3/6/12, 2d4)</p>`,
  ],
  [
    'signed figures under their titles',
    'Moor Hag\n\tAgi\tInt\tÂme\tFor\tVig\n\td8\td4\td6\td10\td6\nSkills: Fighting d8\n\tAll\tPAR\tRES\n\t6   6 (+1)   7 (2)\nGear: Dart gun (3/6/12, 2d4)',
  ],
  [
    'one line that opens with the name',
    'Moor Hag (3) — Agility d8, Smarts d4, Spirit d6, Strength d10, Vigor d6, Fighting d8; Pace 6, Parry 6, Toughness 7 (2); Dart gun (3/6/12, 2d4)',
  ],
  [
    'labels with brackets',
    `Moor Hag\n${ATTRIBUTES}\nSkills (4 points): Fighting d8\nSpells [10 PP]: mire\nPace: 6; Parry: 6; Toughness (Armor): 7 (2)\nGear (on her belt): Dart gun (3/6/12, 2d4)`,
  ],
  [
    'an unknown heading after the skills',
    `Moor Hag\n${ATTRIBUTES}\n${TOTALS}\nGear: Dart gun (3/6/12, 2d4)\nSkills\nFighting d8\nGrowth\nVeteran: Notice d6\nShe was born with a d4 in Smarts, and kept it.`,
  ],
])('%s', (_form, text) => {
  const summary = summaryOf(text);
  expect(summary).toMatchObject({
    name: 'Moor Hag',
    attributes: DICE,
    pace: 6,
    parry: 6,
    toughness: 7,
    armor: 2,
    edges: [],
  });
  expect(summary.asWritten.skills).toEqual({ Fighting: 'd8' });
  expect(attacksOf(summary)).toEqual(['Dart gun 2d4 ranged']);
  expect(abilitiesOf(summary)).not.toHaveProperty('undead');
});

test.each([
  ['**Moor Hag** – Wild Card', true],
  ['Moor Hag - Extra', false],
  ['### Moor Hag | Joker', true],
  ['Extra: Moor Hag', false],
  ['**Moor Hag** *(Figurant)*', false],
  ['Moor Hag — Veteran Wild Card', true],
  ['**♛Moor Hag**', true],
])('the title %j gives a name and a kind', (title, wildCard) => {
  expect(summaryOf(block('', title))).toMatchObject({ name: 'Moor Hag', wildCard });
});

test.each([
  ['**Old hag**\nShe is the mother of them all.\n\n'],
  ['Old hag\nShe is the mother\nof them all.\n'],
  ['\n## Old hag\n\n### Her hut\n\nDamp.\n\n### Her debts\n\nMany.\n\n'],
  ['Tactics: Waits\n\nOld hag\n\n'],
  ['Name: Old hag\n'],
])('abilities stay with their creature when the next opens with %j', (opening) => {
  const first = block(
    '**Special Abilities**\n\n- **Talons:** Str+d4.\n- **Fearless**\n- **Size -1:** Stooped, and\nshort.\n',
    '## Moor Hag',
  );
  const read = summaries(`${first}${opening}${ATTRIBUTES}\nSpecial Abilities:\n- Undead`);
  expect(read.map((one) => [one.name, attacksOf(one), abilitiesOf(one)])).toEqual([
    ['Moor Hag', ['Talons Str+d4'], { fearless: null, size: -1 }],
    ['Old hag', [], { undead: null }],
  ]);
});

test('an emoji is part of a name', () => {
  expect(summaryOf(block('', '# Moor Hag 🐸'))).toMatchObject({ name: 'Moor Hag 🐸', wildCard: false });
});

test('another shape among the abilities is not another creature', () => {
  const read = summaries(withAbilities('As a crow: Agility d10, Strength d4, Vigor d4.', 'Fearless'));
  expect(read).toMatchObject([{ attributes: DICE, abilities: [{ id: 'fearless' }] }]);
});

test.each([
  ['Persuasion d6+2', 'Attractive, Very Attractive', { persuasion: 'd6' }],
  ['Notice d6+3', 'Alertness', { notice: 'd6+1' }],
])('the bonus of %s counts once beside %s', (skill, edges, skills) => {
  expect(summaryOf(`${ATTRIBUTES}\nSkills: ${skill}\nEdges: ${edges}`).skills).toEqual(skills);
});
