import { CURSES, FEATS, treasureOf } from '../../../../support/feats';

function holding(w, fighter, one) {
  w.run('character.block', { id: fighter, change: { feats: [one] } });
  return { fighter, key: `/${one.id}` };
}

const cursed = (w) => ({
  id: w.run('treasure.create', { design: treasureOf('Maul', [], [CURSES.sour]), bearer: 'Ada' }),
  curse: 'sour',
});

export const feats = {
  'feat.use': (w) => [holding(w, 'Foe', FEATS.frenzy), () => w.effects('Foe'), ['frenzy']],
  'feat.react'(w) {
    const parry = holding(w, 'Foe', FEATS.parry);
    w.strike('Ada', 'Foe', {});
    return [{ ...parry, prompt: w.prompt.id }, w.says(/turns the blow aside/), true];
  },
  'feat.setUses': (w) => [
    { ...holding(w, 'Foe', FEATS.fireball), left: 1 },
    () => Object.values(w.of('Foe').spent).map(({ count }) => count),
    [2],
  ],
  'feat.near': (w) => [
    { ...holding(w, 'Foe', FEATS.bulwark), other: 'Ork 1', near: true },
    () => w.find('Ork 1').sheet.parry,
    6,
  ],
  'feat.escape'(w) {
    w.run('feat.use', { ...holding(w, 'Ada', { ...FEATS.web, roll: null, resist: null }), targets: ['Foe'] });
    return [
      { fighter: 'Foe', effect: w.of('Foe').effects[0].id, trait: 'strength' },
      () => w.effects('Foe'),
      [],
    ];
  },
  'curse.reveal': (w) => [cursed(w), () => w.latest('treasures').revealed, ['sour']],
  'curse.lift': (w) => [cursed(w), () => w.find('Ada').sheet.charisma, 0],
};
