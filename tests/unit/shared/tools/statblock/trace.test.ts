import fc from 'fast-check';
import { expect, test } from 'vitest';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { CreatureReader } from '@shared/tools/statblock/read';
import { joinAt, NO_SEAMS, splitAt, TARGETS } from '@shared/tools/statblock/trace';

const rulebook = standardRulebook();
const newReader = () => new CreatureReader(rulebook, 'en');

const ATTRIBUTES = 'Attributes: Agility d8, Smarts d4, Spirit d6, Strength d10, Vigor d6';
const hag = (more, name = 'Moor Hag') =>
  `## ${name}\n${ATTRIBUTES}\n**Skills:** Fighting d8\nPace: 6; Parry: 6; Toughness: 5\n${more}\n`;

/** Reads a text, then again with the parts of these words sent to these targets. */
function read(text, targets = {}) {
  const reader = newReader();
  const [found] = reader.find(text);
  const wordsOf = ({ from, to }) => found.source.slice(from, to);
  const moved = reader.read(found).parts.filter((part) => Object.hasOwn(targets, wordsOf(part)));
  expect(moved).toHaveLength(Object.keys(targets).length);
  const imported = reader.read(
    found,
    Object.fromEntries(moved.map((part) => [part.key, targets[wordsOf(part)]])),
  );
  const rows = imported.parts.map((part) => [wordsOf(part), part.status, part.target, part.became?.en]);
  return { ...imported, rows, block: imported.profile.build };
}

test('each part says where it stood and what it became', () => {
  const { rows } = read(
    hag('Gear: &Eacute;pieu (Str+d6), sling (2d4)\nEdges: Mire Born\nOmen: crows\nPace: 9'),
  );
  expect(rows).toEqual(
    expect.arrayContaining([
      ['Moor Hag', 'read', 'name', 'Moor Hag'],
      ['Skills:', 'label', null, undefined],
      ['Fighting d8', 'read', 'skills', 'Melee Weapons d8'],
      ['&Eacute;pieu (Str+d6)', 'read', 'gear', 'Épieu (Str+d6)'],
      ['sling (2d4)', 'guessed', 'gear', 'sling (2d4, 4/8/16)'],
      ['Mire Born', 'text', 'text', undefined],
      ['Omen: crows', 'leftOver', 'notes', undefined],
      ['Pace: 9', 'dropped', 'dropped', undefined],
    ]),
  );
});

test('a block that is all accounted for has no doubt, and keeps its description', () => {
  const { warnings, profile } = read(hag('Tactics: Waits.').replace('\n', '\nShe lives in the peat.\n'));
  expect([warnings, profile.notes, profile.persona.tactics.en]).toEqual([
    [],
    'She lives in the peat.',
    'Waits.',
  ]);
});

test('the GM can move, drop and confirm parts until no doubt is left', () => {
  const text = hag(
    'Gear: Musket (2d8)\nAbilities\n- Howl: All within 3" suffer 2d4 damage.\n- Quick: Moves first.\n\np. 12\nBlock, Sweep or so',
  );
  expect(read(text).warnings).toHaveLength(5);
  const { warnings, block, profile } = read(text, {
    'Musket (2d8)': 'gear',
    'Howl: All within 3" suffer 2d4 damage.': 'attacks',
    'Quick: Moves first.': 'text',
    'p. 12': 'dropped',
    'Block, Sweep or so': 'notes',
  });
  expect(warnings).toEqual([]);
  expect(block.attacks.map(({ name }) => name)).toEqual(['Howl', 'Musket']);
  expect([block.edges, block.specials.at(-1).name, profile.notes]).toEqual([
    [],
    'Quick',
    'Block, Sweep or so',
  ]);
});

test('a part made the name replaces the one found, and one made Edges is cut at its commas', () => {
  const { profile, block } = read(hag('Granny Peat\n\nBlock, Mire Born'), {
    'Granny Peat': 'name',
    'Block, Mire Born': 'edges',
  });
  expect([profile.name, profile.notes, block.edges]).toEqual(['Granny Peat', 'Moor Hag', [{ id: 'block' }]]);
});

test('creatures are split and joined where the GM says', () => {
  const reader = newReader();
  const text = `${hag('')}${hag('## Her cat\nPace: 8', 'Old hag')}`;
  const names = (seams) =>
    reader.find(text, seams).map((found) => [found.name, reader.read(found).profile.name]);
  const split = splitAt(NO_SEAMS, text.indexOf('Her cat'));
  const [, second, cat] = reader.find(text, split);
  expect([cat.source, reader.read(cat).reading.stated.pace]).toEqual(['## Her cat\nPace: 8\n', 8]);
  expect(names(joinAt(split, cat.from))).toEqual([
    ['Moor Hag', 'Moor Hag'],
    ['Old hag', 'Old hag'],
  ]);
  expect(names(joinAt(NO_SEAMS, second.from))).toEqual([['Moor Hag', 'Moor Hag']]);
});

test('an edit reads again only the creature that it touches', () => {
  const reader = newReader();
  const readAll = (edge) =>
    reader.find(hag(`Edges: ${edge}`) + hag('', 'Old hag')).map((found) => reader.read(found));
  const [before, after] = [readAll('Block'), readAll('Quick')];
  expect(after[0].reading.edges).toEqual(['Quick']);
  expect(after[1]).toBe(before[1]);
});

const WORDS =
  `${hag('Gear: Bow (12/24/48, 2d6), rope Special Abilities: Bite: Str+d4. Size +2 Edges: Quick Name: Race: Circle: 3 Powers (x):')} | |-| ( ) - • \t \n \n \n \n- \n| \n\n name: damage: ** Extra AGI PAR RES 7`.split(
    ' ',
  );
const word = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom(...WORDS) },
  fc.stringMatching(/^[a-zé0-9:,;.*()|" -]{1,6}$/),
);
const texts = fc
  .array(word, { maxLength: 70, size: 'max' })
  .map((words) => `${ATTRIBUTES}\n${words.join(' ')}`);

test('whatever the text and the corrections, every word is in one part and nothing doubtful is silent', () => {
  const reader = newReader();
  fc.assert(
    fc.property(texts, fc.nat(), fc.constantFrom(...TARGETS), (text, pick, target) => {
      const all = reader.find(text);
      expect(all.map(({ source }) => source).join('')).toBe(text);
      for (const found of all) {
        const unaided = reader.read(found);
        const held = [...found.source];
        unaided.parts.forEach(({ from, to, status, doubts }, at) => {
          expect(from).toBeGreaterThanOrEqual(unaided.parts[at - 1]?.to ?? 0);
          if (['guessed', 'leftOver', 'dropped'].includes(status)) expect(doubts).not.toEqual([]);
          expect(unaided.warnings).toEqual(expect.arrayContaining(doubts));
          held.fill('#', from, to);
        });
        // The number of a numbered line is its bullet.
        expect(held.join('').replace(/^[ \t*]*\d{1,2}[.)]/gm, '')).not.toMatch(/[\p{L}\d]/u);
        const { key } = unaided.parts[pick % unaided.parts.length];
        expect(reader.read(found, { [key]: target }).parts.map((part) => part.key)).toEqual(
          unaided.parts.map((part) => part.key),
        );
      }
    }),
    { seed: 18, numRuns: 150 },
  );
});
