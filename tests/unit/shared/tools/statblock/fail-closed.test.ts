import fc from 'fast-check';
import { expect, test } from 'vitest';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { readCreatures } from '@shared/tools/statblock/read';

const rulebook = standardRulebook();

const CLEAN = [
  {
    text: `Fen Brute (Wild Card)
Attributes: Agility d8, Smarts d4 (A), Spirit d6, Strength d12+1, Vigor d8
Skills: Fighting d8, Notice d6, Shooting d6
Charisma: -2; Pace: 6; Parry: 7; Toughness: 12 (3)
Hindrances: Bad Eyes (Minor), Lame
Edges: Block, Frenzy (Imp)
Gear: Spear (Str+d6, Reach 1, Parry +1), dart gun (Range 3/6/12, Damage 2d4, AP 1), leather armor (+1)
Special Abilities:
• Armor +2: Thick scales.
• Bite: Str+d6, AP 2.
• Fear (-2): Anyone who sees it must make a Fear check at -2.
• Fearless
• Flight: Flying Pace of 12", Climb 1.
• Infravision: Halves penalties for darkness against warm targets.
• Poison (-1): Victims Shaken or wounded by its bite must make a Vigor roll.
• Size +2: Increases Toughness by +2.
• Undead: +2 Toughness; +2 to recover from being Shaken; called shots do no extra damage.`,
    qualifiers: [
      'only at night',
      'when enraged',
      'unless blinded',
      'not any more',
      'or d10',
      'in wolf form',
      'against elves',
      'formerly 9',
      'optional',
      '+7 underwater',
    ],
  },
  {
    text: `Brute des marais
Attributs : Agilité d8, Âme d6, Force d12+1, Intellect d4, Vigueur d8
Compétences : Combat d8, Perception d6, Tir d6
Allure : 6 ; Parade : 7 ; Résistance : 10 (2)
Atouts : Blocage, Esquive
Équipement : épée longue (For+d8), arbalète (15/30/60, 2d6, PA 2), cotte de mailles (+2)
Capacités spéciales :
• Griffes : For+d4, Allonge 1.
• Sans peur : insensible à la Terreur et à l’Intimidation.
• Taille +2 : haute comme un ours.
• Terreur (-1)
• Vision nocturne : ignore les malus d’obscurité.
• Vol : Allure 10.`,
    qualifiers: [
      'la nuit seulement',
      'si elle est blessée',
      'sauf au soleil',
      'ou d10',
      'sous forme de loup',
      'contre les elfes',
      'autrefois 9',
      'facultatif',
      'jamais de jour',
    ],
  },
];

/** The doubts of a text, and its sheet without the words that are merely kept on it. */
function read(text) {
  const all = readCreatures(text, rulebook, 'en');
  const kept = (key, value) => (['note', 'notes', 'specials', 'name'].includes(key) ? undefined : value);
  return {
    doubts: all.flatMap(({ warnings }) => warnings.map(({ en }) => en)),
    sheet: JSON.stringify(
      all.map(({ profile }) => profile),
      kept,
    ),
  };
}

/** Below the title, the places where a pattern matches. */
const places = (text, pattern) =>
  [...text.matchAll(pattern)].filter(({ index }) => index > text.indexOf('\n'));

test('a qualifier or another figure, anywhere in a clean block, changes the sheet accordingly or raises a doubt', () => {
  const FORMS = [' %', ' (%)', ', %', '; %', '. %', ' – %', ' [%]'];
  for (const { text, qualifiers } of CLEAN) {
    const clean = read(text);
    expect(clean.doubts).toEqual([]);
    fc.assert(
      fc.property(
        fc.constantFrom(...places(text, /(?<=[\p{L}\d)"])(?=[ ,;:.)\n]|$)/gu)),
        fc.constantFrom(...qualifiers),
        fc.constantFrom(...FORMS),
        ({ index }, qualifier, form) => {
          const changed = text.slice(0, index) + form.replace('%', qualifier) + text.slice(index);
          // With no line of Attributes left, the text is refused.
          if (/^Attribut(?:e|s|es)$/.test(text.slice(0, index).split('\n').at(-1))) return;
          expect(read(changed).doubts, changed).not.toEqual([]);
        },
      ),
      { seed: 25, numRuns: 200 },
    );
    // A flier's Climb is the one figure that this game does without.
    for (const { 0: figure, index } of places(text, /(?<!Climb )\d+/g)) {
      const other = { 4: 6, 6: 8, 8: 10, 10: 12, 12: 10 }[figure] ?? Number(figure) + 3;
      const changed = text.slice(0, index) + other + text.slice(index + figure.length);
      const { doubts, sheet } = read(changed);
      if (doubts.length === 0) expect(sheet, changed).not.toBe(clean.sheet);
    }
  }
});
