import { expect, test } from 'vitest';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { readCreatures } from '@shared/tools/statblock/read';

const rulebook = standardRulebook();
const block = (more = '') =>
  `Fen Brute\nAttributes: Agility d8, Smarts d6, Spirit d6, Strength d10, Vigor d8\nSkills: Fighting d8\nPace: 6; Parry: 6; Toughness: 6\n${more}`;
const listed = (...entries) => block(['Special Abilities:', ...entries].join('\n• '));

function read(text) {
  const [{ profile, warnings }] = readCreatures(text, rulebook, 'en');
  const { abilities, edges } = profile.build;
  return {
    ...profile,
    ...profile.build,
    rules: [...abilities, ...edges].map(({ id, figure = '' }) => id + figure),
    doubts: warnings.map(({ en }) => en).join('\n'),
  };
}

test.each([
  ['Poison: Its fangs inflict a lethal poison.', ['poison_lethal']],
  ['Poison (Knockout): Victims roll Vigor.', ['poison_knockout']],
  ['Immunities: Rust, fire and cold.', ['immunity', 'fire_immunity', 'cold_immunity']],
  ['Immunités : feu, poison.', ['immunity', 'fire_immunity']],
  ['Immune to fire', ['fire_immunity']],
  ['Burrow: Dives, and reappears within 8".', ['burrowing8']],
  ['Arcane Resistance: +2 to resist spells, and Armor +2 against them.', ['arcane_resistance']],
  ['Arcane Resistance: +4 to resist spells.', ['improved_arcane_resistance']],
  ['~~Fearless~~', []],
  ['Size <del>+1</del> +2', ['size2']],
])('%s is read with no doubt', (entry, rules) => {
  expect(read(listed(entry))).toMatchObject({ rules, doubts: '' });
});

test.each([
  [listed('Arcane Resistance: +5 to resist spells.'), '“+5 to resist spells”'],
  [listed('Undead (optional): if it was raised.'), '“optional”'],
  [listed('Fear -2 (at night): Those who see it roll.'), '“at night”'],
  [listed('Claws: Str+d8 (wolf form only).'), '(wolf form only)'],
  [listed('Flight: Pace 8 when the moon is full.'), 'when the moon is full'],
  [listed('Immunity: Everything but acid, fire and cold.'), 'Everything but'],
  [listed('Fast Regeneration: Currently suppressed.'), '“Currently suppressed”'],
  [listed('Armor +3: Shell. Its belly is bare.'), '“Its belly is bare”'],
  [listed('Thews: All its damage is one die type higher.'), 'one die type higher'],
  [listed('Second phase', 'Tail: Str+d10'), 'may be a heading'],
  [listed('Hardy', 'Aged: Ignore Hardy.'), 'kept as text: “Aged”'],
  [listed('Fever: -2 to all Trait rolls.'), 'Trait rolls'],
  [listed('Rouille : son Allure est divisée par deux.'), 'son Allure'],
  [listed('Size +1: Grows as it feeds.'), 'Grows'],
  [block('Gear: One in five has a crossbow (15/30/60, 2d6, AP 2)'), 'One in five'],
  [listed('Size +1: Toughness +2.'), '“Toughness +2”'],
  [listed('Armor +3'), '3 points'],
  [listed('Armor +3').replace('Toughness: 6', 'Toughness: 8 (2)'), '3 below, but 2'],
  [listed('Keen Eyes: +2 to Notice.'), '+2 to Notice'],
  [listed('Slow: Its Pace is 4.'), 'Pace is 4'],
  [listed('Claws: Str+d4', 'Moonbound: Its claws come out only at night.'), 'kept as text: “Moonbound”'],
  [listed('Wolf Shape: It then has\n    • Bite: Str+d8'), 'Bite: indented'],
  [listed('Eight Legs: It attacks twice each round.'), 'kept as text: “Eight Legs”'],
  [listed('Venomous: Anyone wounded must make a Vigor roll or die.'), 'kept as text: “Venomous”'],
  [listed('Night Eyes: Sees perfectly in the dark.'), 'kept as text: “Night Eyes”'],
  [listed('Lent : ne peut pas courir.'), 'kept as text: “Lent”'],
  [listed('Parry +1: Its first blow each round always lands.'), 'kept as text: “Parry +1”'],
  [listed('Venomous Bite: Str+d4'), 'Poison: named in'],
  [block('Gear: Two poisoned daggers (Str+d4)'), 'Poison: named in'],
  [block('Gear: Dawnbringer (Str+d8+2)\nNotes: Dawnbringer ignores armor.'), 'Dawnbringer ignores armor'],
  [block('Description: A pale servant. It is undead.'), 'Undead: named in'],
  [block('Description : Il se régénère chaque nuit.'), 'Regeneration: named in'],
  [block('Actions\n- Patte : Combat d8+2, 2d6'), 'Combat d8+2'],
  [block('Edges: Block: +2 Parry'), '“+2 Parry”'],
  [block('Edges: Block\nEdges: Sweep'), 'Edges: this heading comes again'],
  [block('Gear: Dagger (Str+d4) or mace (Str+d6)'), '“or”'],
  [block('Notes: Errata make its Toughness 8.'), 'Toughness 8'],
  [block().replace('Parry', 'Parry (with shield)'), 'with shield'],
  [block().replace('Strength', 'Strength (enraged)'), 'enraged'],
  [
    `## Elder\nAttributes: Vigor +2 steps\n\nAn example:\nOld Tom, a bat\n${block().slice(10)}`,
    'could also be “Old Tom',
  ],
  [listed('Infravision: No.'), 'Infravision'],
  [listed('Toucher glacial : Âme+d6.'), 'd6'],
  [listed('Bite: Str+d6, AP'), 'AP'],
  [listed('Smash: Str+dl0'), 'letter'],
  [listed('Fearless, Undead: The usual.'), 'named in an entry'],
  [listed('Regeneration: A Vigor roll each round.'), 'Regeneration'],
  [listed('Hardy\nTell me what you think! Edit: more Toughness.'), 'Tell me'],
  [block('Special Abilities: The leech is Aquatic.'), 'Aquatic'],
  [block('Special Abilities:\n• Spells:\n• Armor: bark grows on her'), 'Spells'],
  [block('Edges: Marksman (only with a rifle)'), 'only with a rifle'],
  [block('Hindrances: Bad Eyes (formerly major, now minor)'), 'now minor'],
  [block('Gear: Great axe (left at camp)'), 'left at camp'],
  [block('Description : Garrec est un Joker.'), 'Wild Card'],
  [block('Gear: Dagger\n\nHigh Priest\nAs above, but with:\nGear: Flail'), 'another creature'],
  [block().replace('d10', 'd10 or d12'), 'or d12'],
  [block().replace('Fen Brute', '<h3>Fen Brute <img src="wc.png"></h3>'), 'Wild Card'],
  [
    block('Special Abilities:\nBite: Str+d4\nDire Wolf\n') +
      block().replace('Fen Brute', 'Bigger and meaner'),
    'next creature',
  ],
])('what changes a rule, or hides one, is doubted (%#)', (text, doubt) => {
  expect(read(text).doubts).toContain(doubt);
});

test.each([
  ['Poison: Its fangs inflict a non-lethal poison.', ['poison']],
  ['Immunity: Everything but acid, fire and cold.', ['immunity']],
])('%s does not give the rule that it denies', (entry, rules) => {
  expect(read(listed(entry)).rules).toEqual(rules);
});

test('dice may stand before their names', () => {
  for (const skills of ['d8 Fighting, d6 Notice', 'd8 Fighting d6 Notice'])
    expect(read(block().replace('Fighting d8', skills))).toMatchObject({
      skills: { melee_weapons: { faces: 8 }, notice: { faces: 6 } },
      doubts: '',
    });
});

test('a figure that wraps stays with its word', () => {
  expect(read(block('Special Abilities:\nBite: Str+d6, AP\n2.')).attacks[0].weapon.ap).toBe(2);
});

test('a row of dots parts a label from its value', () => {
  expect(read(block().replace('Fen', 'Name ....... Fen')).name).toBe('Fen Brute');
});

test('an improved Edge may say so in French', () => {
  expect(read(block('Atouts : Frénésie (améliorée)')).rules).toEqual(['improved_frenzy']);
});

test('a name or a note may tell of a rule that the sheet has', () => {
  const text = `${listed('Venomous Bite: Str+d4', 'Poison (-1)', 'Undead')}\nDescription: An undead snake.`;
  expect(read(text).doubts).toBe('');
});

test.each([
  ['Gear: leather, short sword', 'The leader has Shooting d10 and is a Wild Card.'],
  ['Matériel : cuir, épée courte', 'Les vétérans ont un dé de plus en Combat.'],
])('a sentence below %j is no part of its last item', (gear, sentence) => {
  const { possessions, notes } = read(block(`${gear}\n${sentence}`));
  expect(possessions.map(({ gear }) => gear)).toEqual(['leather', 'short_sword']);
  expect(notes).toBe(sentence);
});

test('the abilities that have no rule share one doubt', () => {
  expect(read(listed('Scent: Tracks by smell.', 'Fearless', 'Grab: Holds its prey.')).doubts).toBe(
    'Special Abilities: not in this game’s rules, kept as text: “Scent”, “Grab”.',
  );
});
