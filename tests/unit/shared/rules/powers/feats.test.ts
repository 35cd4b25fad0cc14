import { describe, expect, test } from 'vitest';
import { Door } from '@shared/document/door/door';
import { viewWorld } from '@shared/document/play/magic-world';
import { damageLine } from '@shared/rules/character/attack-line';
import { featOdds } from '@shared/rules/powers/odds';
import { planFeat } from '@shared/rules/powers/plan';
import { usesLeft } from '@shared/rules/powers/uses';
import { boon, CURSES, feat, FEATS, treasureOf } from '../../../support/feats';
import { adept, extras, fightOf, hero, villain } from '../../../support/fight';
import { MAIL, RING } from '../../../support/treasure';

/** Ada, Bo, Foe and two Orks act in that order. Every die shows `face`. */
function arena(face, { foe = {}, ork = {}, ada = {} } = {}) {
  const blocks = [
    adept('Ada', 'thief', { points: 0, ...ada }),
    hero('Bo'),
    villain('Foe', foe),
    extras('Ork', 2, ork),
  ];
  const w = fightOf(blocks, { face });
  const held = (name, id) => w.find(name).sheet.feats.find(({ feat }) => feat.id === id);
  return Object.assign(w, {
    equip(...design) {
      const id = w.run('treasure.create', { design: treasureOf('Item', ...design), bearer: 'Ada' });
      w.run('treasure.weave', { id, character: 'Ada', rank: 1, override: true });
      return id;
    },
    key: (fighter, id) => ({ fighter, key: held(fighter, id).key }),
    use: (fighter, id, targets = null, more = {}) =>
      w.run('feat.use', { ...w.key(fighter, id), targets, ...more }),
    react: (fighter, id) => w.run('feat.react', { ...w.key(fighter, id), prompt: w.prompt.id }),
    left: (name, id) => usesLeft(w.rules(), viewWorld(w.campaign, w.rules()), w.find(name), held(name, id)),
    round: () => [1, 2, 3, 4].forEach(() => w.next()),
  });
}
const refusal = (code) => expect.objectContaining({ reason: expect.objectContaining({ code }) });
const HOUR = 60;

describe('a treasure', () => {
  test('frightens a burst and strikes harder for three rounds, once a day, for a Karma point', () => {
    const w = arena(3);
    w.equip([FEATS.roar]);
    expect(() => w.use('Ada', 'roar', ['Ork 1'])).toThrow(refusal('no_karma'));
    w.edit('Ada', { points: 2 });
    w.use('Ada', 'roar', ['Ork 1', 'Ada']);
    const bonuses = () =>
      w
        .find('Ada')
        .sheet.attacks.slice(0, 2)
        .map((one) => damageLine(w.find('Ada').sheet, one).written);
    expect([w.points('Ada'), w.of('Ork 1').shaken, w.of('Ork 2').shaken, w.of('Ada').shaken]).toEqual([
      1,
      true,
      false,
      false,
    ]);
    expect(bonuses()).toEqual(['2d6+2', '2d6']);
    expect(w.preview('Ada', 'Foe').damage.total).toBe(2);
    expect(() => w.use('Ada', 'roar')).toThrow(refusal('feat_spent'));
    w.round();
    w.round();
    expect(w.effects('Ada')).toEqual(['roar']);
    w.next();
    expect(w.effects('Ada')).toEqual([]);
    w.run('fight.end');
    w.wait(21 * HOUR);
    expect(w.left('Ada', 'roar')).toBe(0);
    w.wait(HOUR);
    expect(w.left('Ada', 'roar')).toBe(1);
  });

  test('casts a spell on charges, which go with it and come back one each dawn', () => {
    const w = arena(5);
    const id = w.equip([FEATS.fireball], [], RING);
    w.use('Ada', 'fireball', ['Ork 1', 'Ork 2']);
    expect([w.of('Ork 1').status, w.of('Ork 2').status]).toEqual(['incapacitated', 'incapacitated']);
    w.use('Ada', 'fireball');
    w.use('Ada', 'fireball');
    w.run('fight.end');
    w.run('treasure.give', { id, to: 'Bo' });
    w.run('treasure.weave', { id, character: 'Bo', rank: 1, override: true });
    const after = (days) => (w.wait(days * 24 * HOUR), w.left('Bo', 'fireball'));
    expect([w.left('Bo', 'fireball'), after(1), after(1), after(9)]).toEqual([0, 1, 2, 3]);
  });

  test('shields the allies beside its bearer: those in the same melee, or those whom the GM names', () => {
    const w = arena(1);
    const id = w.equip([FEATS.bulwark], [], MAIL);
    const parries = () => ['Ada', 'Bo', 'Foe'].map((name) => w.find(name).sheet.parry);
    expect(parries()).toEqual([5, 5, 5]);
    w.strike('Ada', 'Foe', {});
    w.strike('Bo', 'Foe', {});
    expect(parries()).toEqual([5, 6, 5]);
    w.run('effect.end', { fighter: 'Bo', effect: w.of('Bo').effects[0].id });
    expect(parries()).toEqual([5, 5, 5]);
    w.run('feat.near', { ...w.key('Ada', 'bulwark'), other: 'Bo', near: true });
    w.strike('Bo', 'Ork 1', {});
    expect(parries()).toEqual([5, 6, 5]);
    w.run('treasure.edit', { id, change: { stowed: true } });
    expect(parries()).toEqual([5, 5, 5]);
    w.table.history.undo();
    expect(parries()).toEqual([5, 6, 5]);
    w.edit('Ada', { status: 'incapacitated' });
    expect(w.effects('Bo')).toEqual([]);
  });

  test('turns one blow aside each game session, and gets it back if the blow is cancelled', () => {
    const w = arena(5);
    w.equip([FEATS.parry], [], RING);
    w.strike('Foe', 'Ada', {});
    const blow = w.prompt;
    w.react('Ada', 'parry');
    expect([w.of('Ada').wounds, w.left('Ada', 'parry'), w.prompt]).toEqual([0, 0, undefined]);
    w.run('roll.correct', { result: blow.cause, cancel: true });
    expect(w.left('Ada', 'parry')).toBe(1);
    w.strike('Foe', 'Ada', {});
    w.react('Ada', 'parry');
    w.strike('Foe', 'Ada', {});
    expect(w.of('Ada').wounds).toBe(1);
    w.run('session.start', { id: w.run('session.create') });
    expect(w.left('Ada', 'parry')).toBe(1);
  });

  test('gives back the Karma of a reaction whose roll is skipped, and only once', () => {
    const w = arena(5);
    w.equip([{ ...FEATS.dodge, cost: { ...FEATS.dodge.cost, karma: 1 } }], [], RING);
    w.edit('Ada', { points: 2 });
    w.strike('Foe', 'Ada', {});
    const blow = w.prompt;
    w.edit('Ada', { ownDice: true });
    w.react('Ada', 'dodge');
    expect([w.points('Ada'), w.prompt.data.use.feat.id]).toEqual([1, 'dodge']);
    w.run('roll.answer', { prompt: w.prompt.id, step: w.prompt.step, answer: { type: 'skip' } });
    expect([w.points('Ada'), w.left('Ada', 'dodge')]).toEqual([2, 2]);
    w.run('roll.correct', { result: blow.cause, cancel: true });
    expect(w.points('Ada')).toBe(2);
  });

  test('keeps its uses per fight spent when it is handed over', () => {
    const w = arena(1);
    const id = w.equip([FEATS.breath]);
    const handTo = (to) => w.run('treasure.give', { id, to });
    w.use('Ada', 'breath', ['Ork 1']);
    handTo('Bo');
    w.run('treasure.weave', { id, character: 'Bo', rank: 1, override: true });
    expect(w.left('Bo', 'breath')).toBe(1);
    w.use('Bo', 'breath', ['Ork 1']);
    handTo('Ada');
    expect(w.left('Ada', 'breath')).toBe(0);
    w.run('fight.end', { aftermath: false });
    w.run('fight.start', {});
    expect(w.left('Ada', 'breath')).toBe(2);
  });

  test('does not lose its parry to Apply all', () => {
    const w = arena(5);
    w.equip([FEATS.parry], [], RING);
    w.run('fight.attack', { fighters: ['Foe'], targets: ['Ada'], chips: {}, careful: true });
    const stop = w.run('roll.answer', {
      prompt: w.prompt.id,
      step: w.prompt.step,
      answer: { type: 'roll' },
      all: true,
    });
    expect([stop.en, w.prompt.kind]).toEqual(['Ada may still use a power on this blow.', 'damage']);
  });

  test('keeps a bonus for its own attacks, against one kind of foe', () => {
    const w = arena(1, { foe: { abilities: ['undead'] } });
    w.equip([FEATS.bane]);
    const bonus = (target, ranged) => w.preview('Ada', target, {}, ranged).damage.total;
    expect([bonus('Foe'), bonus('Ork 1'), bonus('Foe', true)]).toEqual([2, 0, 0]);
  });

  test('has the power of its highest Rank in place of a lower one of the same id', () => {
    const w = arena(1);
    const ward = (value) => feat('ward', { trigger: 'always', outcomes: [boon([{ stat: 'parry', value }])] });
    const id = w.equip([ward(1)], [], RING);
    const key = w.run('treasure.addRank', { id });
    w.run('treasure.addPower', { id, key, power: { type: 'feat', cost: 1, feat: ward(3) } });
    expect(w.find('Ada').sheet.parry).toBe(6);
    w.run('treasure.weave', { id, character: 'Ada', rank: 2, override: true });
    expect(w.find('Ada').sheet.parry).toBe(8);
  });
});

describe('a curse', () => {
  test('bites from pickup, even stowed, and is off the players’ sheet until it is revealed', () => {
    const w = arena(1);
    const id = w.run('treasure.create', { design: treasureOf('Maul', [], [CURSES.sour]), bearer: 'Ada' });
    w.run('treasure.edit', { id, change: { stowed: true } });
    const charisma = () => [
      w.find('Ada').sheet.charisma,
      new Door(w.campaign, 'en').sheetOf(w.find('Ada').id).charisma,
    ];
    expect(charisma()).toEqual([-2, 0]);
    w.run('curse.reveal', { id, curse: 'sour' });
    expect(charisma()).toEqual([-2, -2]);
    w.run('curse.lift', { id, curse: 'sour' });
    expect(charisma()).toEqual([0, 0]);
  });

  test('of a Rank waits for the thread, then goes off unasked', () => {
    const w = arena(5);
    const id = w.run('treasure.create', { design: treasureOf('Maul', [], [CURSES.thirst]), bearer: 'Ada' });
    w.strike('Ada', 'Ork 1', {});
    expect(w.effects('Ada')).toEqual([]);
    w.run('treasure.weave', { id, character: 'Ada', rank: 1, override: true });
    w.strike('Ada', 'Ork 2', {});
    expect(w.effects('Ada')).toEqual(['thirst']);
  });

  test.each([
    ['treasure.give', { to: 'Bo' }],
    ['treasure.give', { to: null }],
    ['treasure.edit', { change: { stowed: true } }],
    ['treasure.breakThread', { character: 'Ada' }],
  ])('that binds refuses %s, and says what lifts it', (name, input) => {
    const w = arena(1);
    const id = w.equip([], [{ ...CURSES.clinging, rank: 1 }], MAIL);
    expect(() => w.run(name, { id, ...input })).toThrow(
      'A curse binds Item to Ada: lift it first. A king’s pardon.',
    );
    w.run('curse.lift', { id, curse: 'clinging' });
    w.run(name, { id, ...input });
  });

  test('lets go of the dead', () => {
    const w = arena(1);
    const id = w.equip([], [CURSES.clinging], MAIL);
    w.edit('Ada', { status: 'dead' });
    w.run('treasure.give', { id, to: 'Bo' });
    expect(w.campaign.treasures[id].bearer).toBe(w.find('Bo').id);
  });
});

describe('a creature', () => {
  const facing = (face, ...ids) => arena(face, { foe: { feats: ids.map((id) => FEATS[id]) } });

  test.each([
    [5, 1],
    [6, 0],
  ])('breathes on those who roll %i on Agility at −2: %i wound', (total, wounds) => {
    const w = facing(5, 'breath');
    w.edit('Bo', { ownDice: true });
    w.use('Foe', 'breath', ['Bo']);
    w.answer({ type: 'typed', typed: [{ total }], bare: true });
    expect([w.of('Bo').wounds, w.left('Foe', 'breath')]).toEqual([wounds, 1]);
    w.run('fight.end');
    expect(w.left('Foe', 'breath')).toBe(2);
  });

  test('shows exact odds', () => {
    const w = facing(1, 'bolt', 'breath');
    const odds = (id) => {
      const rules = w.rules();
      const world = viewWorld(w.campaign, rules);
      const request = { key: `/${id}`, targets: [w.find('Ork 1').id], modifier: 0 };
      return featOdds(rules, world, planFeat(rules, world, rules.find(w.find('Foe').id), request));
    };
    expect(odds('bolt').chance).toBeCloseTo(1 - 0.3 * 0.5);
    expect(odds('bolt').targets[0].harm.shake).toBeCloseTo(30 / 36);
    expect(odds('breath').chance).toBeCloseTo(5 / 6);
  });

  test('keeps its use, and its Karma, when its roll is skipped', () => {
    const w = arena(5, {
      foe: { points: 2, feats: [{ ...FEATS.bolt, cost: { karma: 1 }, uses: { per: 'day' } }] },
    });
    w.use('Foe', 'bolt', ['Bo'], { careful: true });
    expect(() => w.use('Foe', 'bolt', ['Bo'])).toThrow(refusal('feat_spent'));
    expect(w.points('Foe')).toBe(1);
    w.answer('skip');
    expect([w.points('Foe'), w.left('Foe', 'bolt')]).toEqual([2, 1]);
  });

  test.each([
    [5, [], false],
    [4, ['web'], false],
    [1, ['web'], true],
  ])('webs whoever opposes %i to its 5', (total, effects, prone) => {
    const w = facing(5, 'web');
    w.edit('Bo', { ownDice: true });
    w.use('Foe', 'web', ['Bo']);
    w.answer({ type: 'typed', typed: [{ total }] });
    expect([w.effects('Bo'), w.of('Bo').prone]).toEqual([effects, prone]);
  });

  test('adds dice to its blows, by itself or when asked', () => {
    const w = facing(3, 'flame', 'smite');
    expect(w.preview('Foe', 'Bo').damage.dice).toEqual([6, 6, 4]);
    w.strike('Foe', 'Bo', { modifier: 2 });
    w.react('Foe', 'smite');
    expect([w.last.total, w.of('Bo').wounds, w.left('Foe', 'smite')]).toEqual([13, 2, 0]);
  });

  test('poisons only on a raise', () => {
    const w = facing(2, 'venom');
    w.strike('Foe', 'Bo', { modifier: 3 });
    expect(w.of('Bo').fatigue).toBe(0);
    w.strike('Foe', 'Bo', { modifier: 7 });
    expect(w.of('Bo').fatigue).toBe(1);
  });

  test('pricks those who strike it in melee, and no archer', () => {
    const w = facing(3, 'thorns');
    w.shoot('Ada', 'Foe', { modifier: 2 });
    w.strike('Bo', 'Foe', { modifier: 2 });
    expect([w.of('Ada').shaken, w.of('Bo').shaken]).toEqual([false, true]);
  });

  test.each([
    [4, 0],
    [3, 1],
  ])('dodges a blow on a roll of %i: %i wound', (total, wounds) => {
    const w = facing(5, 'dodge');
    w.edit('Foe', { ownDice: true });
    w.strike('Bo', 'Foe', {});
    w.react('Foe', 'dodge');
    w.answer({ type: 'typed', typed: [{ total }] });
    expect([w.of('Foe').wounds, w.left('Foe', 'dodge')]).toEqual([wounds, 1]);
  });

  test('sickens those who start their turn beside it, and mends as its own starts', () => {
    const w = facing(1, 'stench', 'mending');
    w.edit('Bo', { engaged: 'Foe' });
    w.edit('Foe', { wounds: 2 });
    w.next();
    w.next();
    expect([w.of('Ada').shaken, w.of('Bo').shaken, w.of('Foe').wounds]).toEqual([false, true, 1]);
  });

  test('bursts as it falls, on those who fought it', () => {
    const w = arena(3, { ork: { feats: [FEATS.burst] } });
    w.edit('Bo', { engaged: 'Ork 1' });
    w.hurt('Ork 1', 20);
    expect([w.of('Ada').shaken, w.of('Bo').shaken]).toEqual([false, true]);
  });

  test('calls creatures, which leave with its fall', () => {
    const w = facing(1, 'pack');
    w.use('Foe', 'pack');
    const wolves = () => w.rules().fighters.filter(({ name }) => name.startsWith('Wolf'));
    expect(wolves().map(({ group }) => group.side)).toEqual(['foes', 'foes']);
    w.edit('Foe', { status: 'dead' });
    expect(wolves().map(({ condition }) => condition.status)).toEqual(['fled', 'fled']);
  });

  test('pays in Fatigue and in blood, marks, heals and tires', () => {
    const w = facing(5, 'frenzy', 'pact', 'brand', 'balm', 'gust');
    w.use('Foe', 'pact');
    expect([w.points('Foe'), w.campaign.characters[w.find('Foe').id].magic.blood[0].damage]).toEqual([2, 1]);
    w.edit('Foe', { points: 0 });
    w.use('Foe', 'brand', ['Bo'], { modifier: 4 });
    expect(w.campaign.characters[w.find('Bo').id].magic.marks).toMatchObject([{ horror: 'Foe' }]);
    w.use('Foe', 'frenzy');
    w.use('Foe', 'gust', ['Ada']);
    expect([w.of('Foe').fatigue, w.of('Ada').fatigue]).toEqual([1, 1]);
    w.edit('Foe', { wounds: 2, shaken: true });
    w.use('Foe', 'balm', ['Foe']);
    expect(w.of('Foe')).toMatchObject({ wounds: 1, fatigue: 0, shaken: false });
  });

  test('leaves alone those of another kind', () => {
    const holy = feat('holy', {
      targets: { who: 'one', count: 2, only: 'undead' },
      outcomes: [{ type: 'shaken' }],
    });
    const w = arena(1, { ada: { feats: [holy] }, ork: { abilities: ['undead'] } });
    w.use('Ada', 'holy', ['Foe', 'Ork 1']);
    expect([w.of('Foe').shaken, w.of('Ork 1').shaken]).toEqual([false, true]);
  });
});
