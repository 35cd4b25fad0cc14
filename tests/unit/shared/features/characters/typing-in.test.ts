import { expect, test } from 'vitest';
import { sheetOf } from '@shared/document/play/sheets';
import { campaignSchema } from '@shared/document/schema';
import { learners } from '@shared/features/sessions/awards';
import { compileSheet } from '@shared/rules/character/compile';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { die } from '@shared/rules/dice/die';
import { BESTIARY, creatureProfile } from '@shared/tools/generate/bestiary/bestiary';
import { generateNpc } from '@shared/tools/generate/npc';
import { readCreatures } from '@shared/tools/statblock/read';
import { writeStatBlock } from '@shared/tools/statblock/write';
import { openTable } from '../../../support/table';

const PASTE = `Ysolde
Attributs : Agilité d8, Intellect d6, Âme d8, Force d8, Vigueur d8
Compétences : Combat d10, Perception d6, Conduite d4
Allure : 7 ; Parade : 9 ; Résistance : 10 (3)
Handicaps : Curieuse
Atouts : Vive
Capacités spéciales :
• Griffes : For+d6
• Taille +1
• Sixième doigt : elle compte vite.`;

function pasted(change) {
  const table = openTable();
  const [{ profile }] = readCreatures(PASTE, standardRulebook(), 'fr');
  const [id] = table.run('character.add', { characters: [{ ...profile, role: 'hero', wildCard: true }] });
  table.run('character.block', { id, change });
  return { table, id, hero: () => table.campaign.characters[id] };
}

function figures(table, hero) {
  const sheet = sheetOf(table.campaign, hero);
  const { attributes, skills, pace, parry, toughness, armor, charisma, size, karma } = sheet;
  const attacks = sheet.attacks.map(({ name, damage }) => `${name.fr} ${damage.dice} ${damage.bonus}`).sort();
  return { attributes, skills, pace, parry, toughness, armor, charisma, size, karma, attacks };
}

test.each([...standardRulebook().races.keys()])(
  'a pasted hero of the %s keeps every figure as a sheet, and earns XP',
  (race) => {
    const edges = [{ id: 'professional', choice: 'agility' }, { id: 'block' }];
    const { table, id, hero } = pasted({
      race,
      circle: 6,
      disciplines: [[...standardRulebook().disciplines.keys()][0]],
      edges,
    });
    const before = figures(table, hero());
    table.run('character.typeIn', { id, language: 'fr' });
    expect(figures(table, hero())).toMatchObject(before);
    expect(before.attacks).toContain('Griffes 8,6 0');
    expect(hero().notes).toContain('elle compte vite');
    expect(learners(table.campaign)).toEqual([hero()]);
    table.run('character.award', { id, xp: 5 });
    expect(sheetOf(table.campaign, hero()).circle).toBe(7);
  },
);

test.each([
  [{ race: null }, /race/],
  [{ race: 'humans', circle: 3 }, /discipline/],
])('nothing is guessed that would change the figures: %o', (change, lacking) => {
  const { table, id } = pasted(change);
  expect(() => table.run('character.typeIn', { id, language: 'fr' })).toThrow(lacking);
});

test('no creature of the bestiary and no pasted NPC changes as a sheet, but for its race’s skills', () => {
  const rulebook = standardRulebook();
  const races = [...rulebook.races.keys()];
  const npcs = Array.from({ length: 30 }, (_, seed) => {
    const profile = generateNpc({ seed }, rulebook);
    const subject = { profile, sheet: compileSheet(profile, rulebook), rulebook, language: 'en' };
    return readCreatures(writeStatBlock(subject, 'text'), rulebook, 'en')[0].profile;
  });
  const ids = (list) => list.map(({ id, choice, severity }) => [id, choice, severity].join()).sort();
  function all(table, id) {
    const sheet = sheetOf(table.campaign, id);
    const { knowledges, disciplines, spells, runDie, woundLevels, matrices, bloodMaximum } = sheet;
    const modifiers = Object.entries(sheet.modifiers).flatMap(([stat, applied = []]) =>
      applied
        .filter(({ when }) => when || !(stat in sheet.breakdowns || stat === 'trait_die'))
        .map(({ value, traits, when }) => [stat, value, traits, when].join()),
    );
    return {
      ...figures(table, id),
      ...{ knowledges, disciplines, spells, runDie, woundLevels, matrices, bloodMaximum },
      held: [sheet.talents, sheet.edges, sheet.hindrances].map(ids),
      inHand: sheet.attacks[0].name,
      modifiers: modifiers.sort(),
    };
  }
  [...BESTIARY.map((one) => creatureProfile(one, 'en')), ...npcs].forEach((profile, at) => {
    const table = openTable();
    const race = profile.build.race ?? races[at % races.length];
    const hero = { ...profile, build: { ...profile.build, race }, role: 'hero', wildCard: true };
    const [id] = table.run('character.add', { characters: [hero] });
    const before = all(table, id);
    for (const [skill, faces] of Object.entries(rulebook.races.get(race).skills))
      before.skills = { [skill]: die(faces), ...before.skills };
    table.run('character.typeIn', { id, language: 'en' });
    expect(all(table, id), profile.name).toEqual(before);
    expect(campaignSchema.safeParse(table.campaign).error, profile.name).toBeUndefined();
  });
});

test.each([
  ['Gear: Moon blade (Str+d10, AP 1), rope', [['Moon blade', 1]]],
  ['Gear: 3× Thorn dart (Range 3/6/12, Str+d4), rope', [['Thorn dart', 3]]],
  ['Gear: a moon blade (Str+d10), rope', [['moon blade', 1]]],
  ['Gear: Long sword, rope\nSpecial Abilities:\n• Long sword: Str+d12', [['Long sword', 1]]],
])('a weapon of a stat block is one piece of the sheet’s gear: %s', (gear, weapons) => {
  const table = openTable();
  const written = `Ash\nAttributes: Agility d8, Smarts d6, Spirit d8, Strength d8, Vigor d8\nSkills: Fighting d8\n${gear}`;
  const [{ profile }] = readCreatures(written, standardRulebook(), 'en');
  const [id] = table.run('character.add', { characters: [{ ...profile, role: 'hero', wildCard: true }] });
  table.run('character.block', { id, change: { race: 'humans' } });
  const hero = () => table.campaign.characters[id];
  const [{ attacks }, [piece]] = [figures(table, hero()), hero().possessions];
  table.run('character.typeIn', { id, language: 'en' });

  const [made] = table.campaign.homebrew.gear;
  expect(hero().possessions).toHaveLength(2);
  expect([[made.name.en, hero().possessions.find((one) => one.gear === made.id).count]]).toEqual(weapons);
  expect(made.summary.en || made.name.en).toBe(piece.name);
  expect(figures(table, hero()).attacks).toEqual(attacks);
});
