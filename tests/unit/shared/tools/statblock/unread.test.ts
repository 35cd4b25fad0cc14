import { expect, test } from 'vitest';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { readCreatures } from '@shared/tools/statblock/read';
import { writeWeapon } from '@shared/tools/statblock/weapon';

const rulebook = standardRulebook();
const block = (more, title = 'Fen Brute', totals = 'Parry: 6; Toughness: 8 (2)') =>
  `${title}\nAttributes: Agility d8, Smarts d6, Spirit d6, Strength d10, Vigor d8\nSkills: Fighting d8\nPace: 6; ${totals}\n${more}`;
const listed = (...entries) => block(['Special Abilities:', ...entries].join('\n• '));

function read(text) {
  const [{ profile, warnings }] = readCreatures(text, rulebook, 'en');
  return {
    ...profile.build,
    wildCard: profile.wildCard,
    attacks: profile.build.attacks.map(({ name, weapon }) => `${name} ${writeWeapon(weapon, 'en')}`),
    doubts: warnings.map(({ en }) => en).join('\n'),
  };
}

test.each([
  ['Bite/Claws: Str+d8/Str+d4', ['Bite Str+d8', 'Claws Str+d4']],
  ['Morsure/Griffes : For+d8 / For+d6', ['Morsure Str+d8', 'Griffes Str+d6']],
  ['Bite/Claws/Tail: Str+d6/d4/d8', ['Bite Str+d6', 'Claws Str+d4', 'Tail Str+d8']],
  ['Bite or Claws: Str+d8 or d6.', ['Bite Str+d8', 'Claws Str+d6']],
  ['Bite/Claws: Str+d6', ['Bite/Claws Str+d6']],
  ['Boutoir : Force plus d6.', ['Boutoir Str+d6']],
  ['Harpon : For+d8, 3 - 6 - 12', ['Harpon Str+d8, 3/6/12']],
  ['Bite: Str+d6, Armor Piercing 2', ['Bite Str+d6, AP 2']],
  ['Défenses : For+d8, Perforation 2', ['Défenses Str+d8, AP 2']],
  ['Lash: Str+d4, 2" reach', ['Lash Str+d4, Reach 2']],
  ['Claws = Str+d4', ['Claws Str+d4']],
  ['Claws: Str+d4, 2 hands', ['Claws Str+d4']],
  ['Quills: Range 3/6/12, Damage 2d4, RoF 3', ['Quills 2d4, 3/6/12']],
  ['Parry +1: Quick paws.', []],
  ['Thick Hide: Armor +2.', []],
])('%j is read with no doubt', (entry, attacks) => {
  expect(read(listed(entry))).toMatchObject({ attacks, doubts: '' });
});

test.each([
  'Rock Toss: Str+d8',
  'Épines : projette ses épines (For+d4)',
  'Hachette (lancée) : For+d6',
  'Distance : For+d4',
  'Spikes: Str+d6, flung in volleys',
  'Projection de rochers : For+d8',
])('%j is ranged', (entry) => {
  expect(read(listed(entry)).attacks).toEqual([expect.stringMatching(/\d+\/\d+\/\d+$/)]);
});

test.each([
  [listed('Lightning: 12/24/48, 2d6 or 3d6'), 'or 3d6”'],
  [listed('Jaws: Str+d6, dripping with acid'), '“dripping with acid”'],
  [listed('Claws (x2): Str+d4'), '“x2”'],
  [listed('Rage: Its Strength rises to d12+1.'), 'd12+1”'],
  [listed('Antlers: Str+d6, +2 damage'), '“+2 damage”'],
  [listed('Acid Jet: Str+d4, 8"'), '“8"”'],
  [listed('Venomous Bite (-2): Str+d4'), '“-2”'],
  [listed('Spike: Str+d6 (ignores 2 points of armor)'), '“ignores 2'],
  [listed('Stomp: It rears and comes down, d12+4.'), '“d12+4”'],
  [listed('Peck: Does its Strength +2'), 'Strength +2”'],
  [listed('Aquatic: Pace 10. Tail slap Str+d6'), '“Tail slap Str+d6”'],
  [listed('Dread (-4): Hideous.'), 'kept as text: “Dread”'],
  [listed('Huge Frame: Size +4'), 'Size: named in'],
  [listed('Wings: Flying Pace 10.'), 'Flight: named in'],
  [listed('Smash: Str+d8. This attack has a Reach of 2.'), 'Reach of 2'],
  [listed('Fearsome: Causes a Fear check at -2.'), 'Fear: named in'],
  [listed('Sting: as a dagger'), 'Sting: no damage'],
  [listed('Claws'), 'Claws: no damage'],
  [listed('Size +1', 'Size +2'), 'Size: given twice'],
  [listed('Fists: Str+d4', 'Fists: Str+d6'), 'Fists: given twice'],
  [`${listed('Claws: Str+d4')}\n\nYoung Brute\n• Fearless\n• Bite: Str+d4`, 'Young Brute: may be another'],
  [block('Gear: Flail Str+d6 Crossbow 15/30/60 2d6'), 'Crossbow 15/30/60 2d6”'],
  [block('Gear: Short sword (Str+d6, +1 damage)'), '“+1 damage”'],
  [block('Gear: staff (+2 damage)'), '“+2 damage”'],
  [block('Gear: Morningstar'), 'no damage'],
  [block('Description: A brute.\nClaws Str+d6'), 'Notes: “Claws Str+d6”'],
  [block('Power Points: 10, Spellcasting d8'), 'Notes: “Spellcasting d8”'],
  [block('Languages: Orcish, Notice d10'), '“d10”'],
  [block('', 'Posted on Tuesday\nFen Brute'), 'could also be “Fen Brute”'],
  [block('', 'Fen Brute', 'Parry: 5 (7); Toughness: 6'), 'Parry: “Parry: 5 (7)”'],
])('what is not understood is named: case %#', (text, doubt) => {
  expect(read(text).doubts).toContain(doubt);
});

test.each(['Stench: Those nearby retch for 2d6 rounds.', 'Gore: +4 damage after a run-up.'])(
  '%j is no attack, and is said to have no rule',
  (entry) => {
    expect(read(listed(entry))).toMatchObject({
      attacks: [],
      doubts: expect.stringMatching(/^Special Abilities: not in this game’s rules, kept as text: “\w+”\.$/),
    });
  },
);

test('a bracket above Toughness is not armour', () => {
  expect(read(block('', 'Fen Brute', 'Parry: 6; Toughness: 4 (7)')).stated).toMatchObject({
    toughness: 4,
    armor: 0,
  });
});

test('a line of kinds may open with Wild Card', () => {
  expect(read(block('', 'Fen Brute\nWild Card, Undead'))).toMatchObject({
    wildCard: true,
    abilities: [{ id: 'undead' }],
  });
});

test('abilities are known by their other names', () => {
  expect(
    read(listed('Flyer: Pace 14', 'Terror (-4)', 'Venin (-2) : jet de Vigueur')).abilities,
  ).toMatchObject([
    { id: 'flight', figure: 14 },
    { id: 'fear', figure: -4 },
    { id: 'poison', figure: -2 },
  ]);
});

test.each([
  ['Bite: Str+d6, AP 2 against metal', 'Bite Str+d6', 'AP 2 against metal'],
  ['Bite: Str+d6, AP 4 vs. Undead, AP 1', 'Bite Str+d6, AP 1', 'AP 4 vs. Undead'],
  ['Morsure : For+d6, PA 2 contre le Métal', 'Morsure Str+d6', 'PA 2 contre le Métal'],
  ['Tail: Str+d6, Reach 2 (when uncoiled)', 'Tail Str+d6', 'Reach 2 (when uncoiled)'],
  ['Bite: Str+d6, Armor Piercing 2 if hungry', 'Bite Str+d6', 'Armor Piercing 2 if hungry'],
  ['Bite: Str+d6 against Undead', 'Bite Str+d6', 'Str+d6 against Undead'],
  ['Horns: Str+d6 (+4 on a charge)', 'Horns Str+d6', '+4 on a charge'],
  ['Cornes : For+d6, +4 après un Élan', 'Cornes Str+d6', '+4 après un Élan'],
])('%j has its special case quoted as written', (entry, attack, figure) => {
  expect(read(listed(entry))).toMatchObject({
    attacks: [attack],
    doubts: expect.stringContaining(`“${figure}”`),
  });
});

test('armour that depends on a condition is doubted', () => {
  expect(read(listed('Armor +2 (against fire)')).doubts).toContain('“against fire”');
});

test.each(['Barbs: Str+d4, loosed from afar', 'Piquants : For+d4, décochés de loin'])(
  '%j may not be melee',
  (entry) => {
    expect(read(listed(entry)).doubts).toContain('a blow or a shot');
  },
);

test.each([
  ['war pick', true],
  ['pic de guerre', true],
  ['rusty cleaver', true],
  ['lock picks', false],
])('whether %j is doubted as a weapon with no damage is %j', (piece, doubted) => {
  expect(read(block(`Gear: ${piece}`)).doubts.includes('no damage is given')).toBe(doubted);
});
