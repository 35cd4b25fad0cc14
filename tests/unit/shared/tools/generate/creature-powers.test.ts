import { expect, test } from 'vitest';
import { featSchema } from '@shared/rules/content/feat';
import { HABITATS } from '@shared/rules/content/habitats';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { BESTIARY, creatureProfile } from '@shared/tools/generate/bestiary/bestiary';
import { ASSAULTS } from '@shared/tools/generate/horror/assaults';
import { corrupted } from '@shared/tools/generate/horror/corruption';
import { astralFlesh } from '@shared/tools/generate/horror/figures';
import { HORROR_GIFTS, LEASHES } from '@shared/tools/generate/horror/gifts';
import { adept, fightOf, hero, villain } from '../../../support/fight';

const SURE = { faces: 12, bonus: 9 };
const taints = Array.from({ length: 8 }, (_, seed) =>
  corrupted(creatureProfile(BESTIARY[0], 'en'), seed, 'en', standardRulebook()).build.feats.at(-1),
);
const POWERS = [
  ...BESTIARY.flatMap(({ id, feats }) => feats.map((feat) => [`${id}: ${feat.id}`, feat])),
  ...[...HORROR_GIFTS.rows, ...LEASHES.rows].map(({ data: { id, workings } }) => [id, { id, ...workings }]),
  ...Object.entries(ASSAULTS).map(([id, workings]) => [id, { id, ...workings(3) }]),
  ...[...taints, astralFlesh(1)].map((feat) => [feat.id, feat]),
];

/** Ada bears the power and succeeds with a raise; Foe fails every roll. Gives all that a power could change. */
function aftermath(feat, borne) {
  const { trigger, targets, outcomes } = feat;
  const deflects = outcomes.some(({ type }) => type === 'deflect');
  const ada = adept('Ada', 'thief', { points: 0, stated: { parry: 2, toughness: deflects ? 2 : 50 } });
  const { build } = ada.character;
  Object.assign(build.attributes, { agility: SURE, spirit: SURE });
  Object.assign(build.skills, { melee_weapons: SURE, taunt: SURE });
  build.feats = borne ? [feat] : [];
  const w = fightOf([ada, hero('Bo'), villain('Foe', { stated: { toughness: 50 }, points: 2 })], { face: 3 });
  const settle = () => {
    while (w.prompt) w.answer(w.prompt.attempts.length > 0 ? 'accept' : 'roll');
  };
  if (targets.only === 'marked') w.run('mark.add', { fighter: 'Foe', horror: 'Ada' });
  if (outcomes.some(({ type }) => type === 'heal')) w.edit('Ada', { wounds: 1 });
  const by = borne && { fighter: 'Ada', key: w.find('Ada').sheet.feats[0].key };
  const near = () =>
    w.run('feat.near', { ...by, other: targets.who === 'allies' ? 'Bo' : 'Foe', near: true });
  if (trigger === 'hit' || trigger === 'struck') {
    w.strike(...(trigger === 'hit' ? ['Ada', 'Foe'] : ['Foe', 'Ada']), {});
    if (by && w.prompt?.kind === 'damage') w.run('feat.react', { ...by, prompt: w.prompt.id });
  } else if (by && (trigger === 'action' || trigger === 'free'))
    w.run('feat.use', { ...by, targets: [targets.who === 'allies' ? 'Bo' : 'Foe'] });
  else if (by && trigger !== 'always') near();
  if (trigger === 'fall') w.hurt('Ada', 66);
  for (let turn = 0; trigger === 'aura' && feat.resist && turn < 2; turn++) w.next();
  settle();
  const { fighters, queue } = w.rules();
  return [
    fighters.map(({ id, sheet, condition: { wounds, fatigue, shaken, prone } }) => [
      [wounds, fatigue, shaken, prone, sheet.parry, sheet.toughness, sheet.pace, sheet.woundLevels],
      Object.entries(sheet.modifiers).map(([stat, all]) => [stat, all.length]),
      w.campaign.characters[id]?.magic.marks.length,
    ]),
    w.points('Foe'),
    w.effects('Foe'),
    queue.results.filter(
      ({ prompt }) => prompt.kind === 'damage' || /fear|hazard|poison/.test(prompt.purpose),
    ).length,
    w.log.filter((line) => /driven back|pushed/.test(line)).length,
  ];
}

test.each(POWERS)('%s changes a fight', (_name, written) => {
  const feat = featSchema.parse(written);
  expect(aftermath(feat, true)).not.toEqual(aftermath(feat, false));
});

test('the bestiary has 80 creatures, none with a prose ability, and a spread in every habitat', () => {
  expect(BESTIARY.length).toBeGreaterThanOrEqual(80);
  expect(BESTIARY.filter(({ specials, feats }) => specials || !feats.length)).toEqual([]);
  for (const habitat of HABITATS) {
    const met = BESTIARY.filter(({ habitats }) => habitats.includes(habitat));
    expect(met.length, habitat).toBeGreaterThanOrEqual(10);
    expect(new Set(met.map(({ kind }) => kind)).size, habitat).toBeGreaterThanOrEqual(3);
  }
});
