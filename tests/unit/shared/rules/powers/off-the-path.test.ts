import { describe, expect, test } from 'vitest';
import { Door } from '@shared/document/door/door';
import { viewWorld } from '@shared/document/play/magic-world';
import { isDropped } from '@shared/rules/combat/attack-means';
import { wordFeat } from '@shared/rules/content/feat-wording/sentence';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { usesLeft } from '@shared/rules/powers/uses';
import { execute } from '@shared/runtime/execute';
import { settled } from '@shared/tools/gallery/form/settle';
import { playersCard } from '@shared/views/players/treasure-card';
import { printoutOf } from '@shared/views/print/compose';
import { boon, CURSES, feat, FEATS, treasureOf } from '../../../support/feats';
import { adept, extras, fightOf, hero, villain } from '../../../support/fight';
import { withMap } from '../../../support/maps';

/** Ada, Bo, Foe and two Orks act in that order. Every die shows `face`. */
function arena(face, { ada = {}, foe = {} } = {}) {
  const blocks = [
    adept('Ada', 'thief', { points: 0, ...ada }),
    hero('Bo'),
    villain('Foe', foe),
    extras('Ork', 2),
  ];
  const w = fightOf(blocks, { face });
  const held = (name, id) => w.find(name).sheet.feats.find(({ feat }) => feat.id === id);
  return Object.assign(w, {
    give: (...design) => w.run('treasure.create', { design: treasureOf('Item', ...design), bearer: 'Ada' }),
    weave: (id) => (w.run('treasure.weave', { id, character: 'Ada', rank: 1, override: true }), id),
    use: (fighter, id, targets = null) => w.run('feat.use', { fighter, key: held(fighter, id).key, targets }),
    left: (name, id) => usesLeft(w.rules(), viewWorld(w.campaign, w.rules()), w.find(name), held(name, id)),
    printed: (audience) =>
      JSON.stringify(printoutOf(w.campaign, { layout: 'sheets', ids: [w.find('Ada').id], audience }, 'en')),
    burns: () =>
      w.campaign.log.flatMap(({ events }) => events).filter(({ type }) => type.endsWith('damage')).length,
  });
}
const round = { duration: { unit: 'round', amount: 1 } };

test('correcting the first of two uses costs no charge', () => {
  const w = arena(1);
  w.weave(w.give([{ ...FEATS.bolt, uses: { per: 'charges', count: 5 } }]));
  w.use('Ada', 'bolt', ['Foe']);
  const result = w.state.results.at(-1).prompt.id;
  w.use('Ada', 'bolt', ['Foe']);
  w.run('roll.correct', { result, typed: [{ total: 2 }] });
  expect(w.left('Ada', 'bolt')).toBe(3);
  w.run('roll.correct', { result: w.state.results.at(-1).prompt.id, cancel: true });
  expect(w.left('Ada', 'bolt')).toBe(4);
});

test.each([
  ['a guard', 'Ada', 'parry'],
  ['a gift', 'Bo', 'damage'],
])('%s of one round holds until its user’s next turn', (_, target, stat) => {
  const boost = feat('boost', { targets: { who: 'one' }, outcomes: [boon([{ stat, value: 2 }], round)] });
  const w = arena(1, { ada: { feats: [boost] } });
  w.use('Ada', 'boost', [target]);
  const turns = [1, 2, 3, 4].map(() => (w.next(), [w.acting, w.effects(target).length]));
  expect(turns.map(([, count]) => count)).toEqual([1, 1, 1, 0]);
});

test.each([
  [5, []],
  [2, ['numb']],
])('a blow that a roll turns aside carries nothing with it (%i)', (face, effects) => {
  const numb = feat('numb', {
    trigger: 'hit',
    targets: { who: 'one' },
    outcomes: [boon([{ stat: 'pace', value: -1 }])],
  });
  const mighty = feat('mighty', {
    trigger: 'always',
    outcomes: [
      boon([
        { stat: 'roll', value: 4, when: ['attack'] },
        { stat: 'damage', value: 2 },
      ]),
    ],
  });
  const w = arena(face, { ada: { feats: [{ ...FEATS.dodge, uses: null }] }, foe: { feats: [numb, mighty] } });
  w.strike('Foe', 'Ada', {});
  while (w.prompt) w.answer(w.prompt.attempts.length > 0 ? 'accept' : 'skip');
  expect(w.effects('Ada')).toEqual(effects);
});

describe('damage over time', () => {
  const burn = feat('burn', { targets: { who: 'one' }, outcomes: [{ type: 'damage', dice: [4], turns: 2 }] });

  test('comes as each of its victim’s next turns starts', () => {
    expect(wordFeat(burn, standardRulebook()).en).toContain(
      'takes d4 damage at the start of each of its next 2 turns',
    );
    const w = arena(1, { ada: { feats: [burn] } });
    w.use('Ada', 'burn', ['Ork 2']);
    const rounds = [1, 2, 3].map(() => ([1, 2, 3, 4].forEach(() => w.next()), w.burns()));
    expect([rounds, w.effects('Ork 2')]).toEqual([[1, 2, 2], []]);
  });

  test('is rolled at once outside a fight', () => {
    const w = arena(1, { ada: { feats: [burn] } });
    w.run('fight.end');
    w.run('feat.use', { encounter: null, fighter: 'Ada', key: '/burn', targets: ['Bo'] });
    expect(w.campaign.table.results.filter(({ prompt }) => prompt.kind === 'damage')).toHaveLength(2);
  });
});

test('a push moves tokens straight back, past one another, and a wall Shakes', () => {
  const gust = feat('gust', { targets: { who: 'foes' }, outcomes: [{ type: 'push', squares: 3 }] });
  const w = withMap(arena(1, { ada: { feats: [gust] } }), {
    Ada: [5, 2],
    Foe: [5, 1],
    'Ork 1': [6, 2],
    'Ork 2': [7, 2],
  });
  w.use('Ada', 'gust');
  expect(['Foe', 'Ork 1', 'Ork 2'].map((name) => [w.find(name).member.at, w.of(name).shaken])).toEqual([
    [{ x: 5, y: 0 }, true],
    [{ x: 9, y: 2 }, false],
    [{ x: 10, y: 2 }, false],
  ]);
});

test('a power may raise its bearer as they fall, once', () => {
  const w = arena(5);
  w.weave(
    w.give([
      feat('phoenix', { trigger: 'fall', uses: { per: 'day' }, outcomes: [{ type: 'heal', wounds: 2 }] }),
    ]),
  );
  w.hurt('Ada', 60);
  expect([w.of('Ada').status, w.of('Ada').wounds, w.left('Ada', 'phoenix')]).toEqual(['fit', 2, 0]);
  expect(w.state.results.filter(({ prompt }) => prompt.purpose === 'incapacitation')).toEqual([]);
});

test('what a power names is stored in the GM’s language', () => {
  const name = { fr: 'Loup', en: 'Wolf' };
  const call = feat('call', { name, cost: { blood: 1 }, outcomes: [{ type: 'conjure', name }] });
  const w = arena(5, { ada: { feats: [call] } });
  const { id } = w.find('Ada');
  const input = { encounter: w.encounter, fighter: id, key: '/call' };
  const { campaign } = execute(w.campaign, 'feat.use', input, {
    newId: () => 'foe-1',
    now: '',
    language: 'en',
  });
  const { profile } = campaign.encounters[w.encounter].fight.groups.at(-1);
  const names = [profile, profile.build.attacks[0], campaign.characters[id].magic.blood[0]];
  expect(names.map((one) => one.name)).toEqual(['Wolf', 'Wolf', 'Wolf']);
});

describe('a curse', () => {
  test('keeps the blood that it takes off the players’ sheet, until it is revealed', () => {
    const w = arena(5);
    const id = w.give([]);
    const uncursed = w.printed('players');
    const curses = [{ feat: feat('leech', { trigger: 'turn', cost: { blood: 1 } }) }];
    w.run('treasure.edit', { id, change: { curses } });
    [1, 2, 3, 4].forEach(() => w.next());
    expect(w.printed('players')).toBe(uncursed);
    w.run('curse.reveal', { id, curse: 'leech' });
    expect(w.printed('players')).toContain('leech (1)');
  });

  test('that is no secret is still unknown until the item is picked up', () => {
    const w = arena(1);
    const id = w.run('treasure.create', { design: treasureOf('Item', [], [CURSES.clinging]) });
    const told = () => playersCard(new Door(w.campaign, 'en'), id).curses.length;
    expect(told()).toBe(0);
    w.run('treasure.give', { id, to: 'Ada' });
    expect(told()).toBe(1);
  });

  test('takes its effects with it when it is lifted', () => {
    const w = arena(1);
    const lasting = boon([{ stat: 'pace', value: -1 }], { duration: { unit: 'day', amount: 7 } });
    const id = w.give([], [{ feat: feat('limp', { trigger: 'turn', outcomes: [lasting] }) }]);
    [1, 2, 3, 4].forEach(() => w.next());
    expect(w.effects('Ada')).toEqual(['limp']);
    w.run('curse.lift', { id, curse: 'limp' });
    expect(w.effects('Ada')).toEqual([]);
  });

  test('takes them off Extras too, and out of a fight that waits', () => {
    const w = arena(1);
    const ill = (on) => boon([{ stat: 'pace', value: -1 }], { on, duration: { unit: 'round', amount: 5 } });
    const targets = { who: 'foes', range: 20 };
    const id = w.give(
      [],
      [{ feat: feat('ill', { trigger: 'turn', targets, outcomes: [ill('self'), ill('targets')] }) }],
    );
    [1, 2, 3, 4].forEach(() => w.next());
    const borne = () => [...w.effects('Ada'), ...w.effects('Ork 1')];
    expect(borne()).toEqual(['ill', 'ill']);
    const other = w.table.run('encounter.add', { name: 'B', recruits: [{ character: w.find('Ada').id }] });
    w.table.run('fight.start', { encounter: other });
    w.run('curse.lift', { id, curse: 'ill' });
    w.run('fight.start');
    expect(borne()).toEqual([]);
  });

  test('of a Rank is printed though the item is stowed', () => {
    const w = arena(1);
    const id = w.weave(w.give([], [CURSES.thirst]));
    w.run('treasure.edit', { id, change: { stowed: true } });
    expect(w.printed('gm')).toContain('From Rank 1');
  });

  test('that binds brings the item out of the pack, and no blow disarms of it', () => {
    const w = arena(1);
    const id = w.give([], [{ ...CURSES.clinging, rank: 1 }]);
    w.run('treasure.edit', { id, change: { stowed: true } });
    w.weave(id);
    expect(w.campaign.treasures[id].stowed).toBe(false);
    const ada = w.find('Ada');
    const disarmed = { ...ada, condition: { ...ada.condition, effects: [{ key: 'disarmed' }] } };
    const kept = ada.sheet.attacks.filter((one) => !one.weapon.natural && !isDropped(disarmed, one));
    expect(kept.map((one) => one.id)).toEqual([id]);
  });
});

test('the editor drops what the rules would not do', () => {
  const burst = { who: 'template', area: 'cone', range: 6 };
  const flame = feat('x', { ...FEATS.flame, roll: FEATS.bolt.roll, targets: { only: 'marked' } });
  expect(settled(flame)).toMatchObject({ roll: null, targets: { only: null } });
  for (const trigger of ['fall', 'turn'])
    expect(settled(feat('x', { trigger, targets: burst })).targets).toMatchObject({
      area: 'small',
      range: 0,
    });
  expect(settled(feat('x', { trigger: 'turn', cost: { karma: 1 }, targets: burst })).targets.area).toBe(
    'cone',
  );
});
