import { expect, test } from 'vitest';
import { compileSheet } from '@shared/rules/character/compile';
import { featName } from '@shared/rules/character/feats';
import { profileSchema } from '@shared/rules/character/schema';
import { sheetSummary } from '@shared/rules/character/summary';
import { tellFeat } from '@shared/rules/content/feat-wording/sentence';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { BESTIARY, creatureProfile } from '@shared/tools/generate/bestiary/bestiary';
import { drawHorror, horrorProfiles } from '@shared/tools/generate/horror';
import { generateNpc } from '@shared/tools/generate/npc';
import { CreatureReader, readCreatures } from '@shared/tools/statblock/read';
import { writeStatBlock } from '@shared/tools/statblock/write';

const rulebook = standardRulebook();
const FORMS = [
  ['fr', 'text'],
  ['en', 'text'],
  ['fr', 'markdown'],
  ['en', 'markdown'],
];

function statistics(profile) {
  const sheet = compileSheet(profile, rulebook);
  const { talents, edges, hindrances, ...summary } = sheetSummary(profile.name, sheet, 'en');
  const unordered = (items) => items.map((item) => JSON.stringify(item)).sort();
  const attacks = sheet.attacks.map(({ damage, weapon }) => [
    damage.dice.toSorted(),
    damage.bonus,
    weapon.ap,
    weapon.range,
  ]);
  // A stat block has a Circle only if it has Karma.
  return {
    ...summary,
    ...(!sheet.karma && { circle: null, rank: null }),
    lists: [talents, edges, hindrances, attacks, sheet.abilities].map(unordered),
  };
}

function thereAndBack(made, language, style) {
  const write = (profile) =>
    writeStatBlock({ profile, sheet: compileSheet(profile, rulebook), rulebook, language }, style);
  const profile = profileSchema.parse({ ...made, id: 'test' });
  const written = write(profile);
  const read = readCreatures(written, rulebook, language);
  expect(read, written).toHaveLength(1);
  expect(statistics(read[0].profile), written).toEqual(statistics(profile));
  const back = read[0].profile;
  const spaced = (words) => words.replace(/\s+/g, ' ').trim();
  expect(back.build.horror, written).toBe(profile.build.horror ?? false);
  expect(spaced(back.persona.tactics[language]), written).toBe(spaced(profile.persona.tactics[language]));
  const { feats = [] } = profile.build;
  if (feats.length > 0) {
    const reader = new CreatureReader(rulebook, language, feats.toReversed());
    const whole = reader.read(reader.find(written)[0]).profile;
    expect([whole.build.feats, statistics(whole)], written).toEqual([feats, statistics(profile)]);
  }
  // A power that the campaign lacks comes back as its sentence, and says so.
  for (const feat of feats) {
    const name = spaced(featName(feat)[language]);
    const told = back.build.specials.find((one) => one.name.startsWith(`${name} [`));
    expect(told?.text, written).toBe(
      spaced(tellFeat(feat, rulebook, 'creature')[language]).replaceAll('−', '-'),
    );
    expect(read[0].warnings.map(({ en }) => en).join()).toContain(`${name}: this power is kept as text`);
  }
  return { written, again: write(read[0].profile), warnings: read[0].warnings };
}

test('1,000 NPCs read back with the same statistics, no warning, and write the same block again', () => {
  for (let seed = 0; seed < 1000; seed++) {
    const npc = generateNpc({ seed, ...(seed % 10 === 0 && { discipline: null }) }, rulebook);
    const { written, again, warnings } = thereAndBack(npc, ...FORMS[seed % 4]);
    expect([again, warnings]).toEqual([written, []]);
  }
});

test.each(FORMS)('the bestiary reads back with the same statistics in %s %s', (language, style) => {
  for (const creature of BESTIARY) thereAndBack(creatureProfile(creature, language), language, style);
});

test.each(FORMS)('a Horror keeps its powers and tactics in %s %s', (language, style) => {
  for (let seed = 0; seed < 15; seed++) {
    const { horror } = horrorProfiles(drawHorror({ seed, rank: 1 + (seed % 5) }), language);
    expect(horror.build.feats).not.toEqual([]);
    thereAndBack(horror, language, style);
  }
});

test.each(['Épée', 'Epée', "T'skrang", 'Дракон', 'Grim: the Elder', 'a_b_c *d* #1 [x]'])(
  'the name %s comes back as written',
  (name) => {
    thereAndBack({ ...generateNpc({ seed: 1 }, rulebook), name }, 'en', 'markdown');
  },
);
