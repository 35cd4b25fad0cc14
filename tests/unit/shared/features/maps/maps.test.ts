import { expect, test } from 'vitest';
import { viewRules } from '@shared/document/play/view';
import { picturesOf } from '@shared/document/shown-pictures';
import { lineupOf } from '@shared/features/encounters/lineup';
import { makePack } from '@shared/features/exchange/pack';
import { previewMove } from '@shared/features/maps/moves';
import { tokensOn } from '@shared/features/maps/tokens';
import { previewAttack } from '@shared/rules/combat/preview';
import { seededDice } from '@shared/rules/dice/dice';
import { pick } from '@shared/rules/dice/draw';
import { extras, hero, skirmish, villain } from '../../../support/fight';
import { randomPlay } from '../../../support/random-play';
import { mappedCampaign } from '../../../support/random/maps';
import { openTable } from '../../../support/table';

const BACKDROP = { picture: 'cave.png', width: 1000, height: 500, cellWidth: 50, cellHeight: 50 };

function prepared(drawn = {}) {
  const table = openTable();
  const encounter = skirmish(table, [
    hero('Ada'),
    extras('Ork', 3),
    villain('Ogre', { abilities: ['large'] }),
  ]);
  const map = table.run('map.create', {
    holder: { kind: 'encounter', id: encounter },
    map: { name: 'Cave', ...drawn },
  });
  const board = { map, encounter };
  const places = (on = board) =>
    Object.fromEntries(tokensOn(table.campaign, on).map(({ name, at }) => [name, at]));
  return { table, board, places, run: (name, input) => table.run(name, { ...board, ...input }) };
}

test('tokens are placed in one step, start the fight where they stood, and the heroes stay where it ends', () => {
  const { table, board, places, run } = prepared();
  run('token.place');
  const before = places();
  expect(new Set(Object.values(before).map(({ x, y }) => `${x},${y}`)).size).toBe(5);
  expect(lineupOf(table.campaign, board.encounter, 'fresh').environment.distance).toBeGreaterThan(8);
  run('fight.start');
  expect(places()).toEqual(before);
  run('token.place', { tokens: [tokensOn(table.campaign, board)[0].id], at: { x: 1, y: 1 } });
  run('fight.end');
  expect(places()).toEqual({ ...before, Ada: { x: 1, y: 1 } });
  expect(places({ ...board, encounter: null })).toEqual({ Ada: { x: 1, y: 1 } });
});

test('foes gather in the room of their pin, and a full map is refused', () => {
  const rooms = [0, 10].map((x) => ({ id: `at-${x}`, x, y: 0, width: 4, height: 4 }));
  const { board, places, run } = prepared({ rooms });
  run('map.addPin', { pin: { at: { x: 12, y: 2 }, opens: board.encounter } });
  run('token.place');
  expect(['Ork 1', 'Ork 2', 'Ork 3', 'Ogre'].map((name) => places()[name].x >= 10)).not.toContain(false);
  expect(() => prepared({ width: 2, height: 2 }).run('token.place')).toThrow('no room for Ada');
});

test('a fight goes on with no map while its map is in the bin, and a pack brings the map unexplored', () => {
  const { table, board, places, run } = prepared({ backdrop: BACKDROP });
  run('token.place');
  run('map.reveal', { where: { x: 0, y: 0 } });
  const pack = makePack(table.campaign, [board.encounter]);
  expect([pack.maps[board.map].revealed, pack.maps[board.map].party, picturesOf(pack)]).toEqual([
    [],
    {},
    ['cave.png'],
  ]);
  run('fight.start');
  const before = places();
  table.run('thing.delete', { kind: 'map', id: board.map });
  const { space, fighters } = viewRules(table.campaign, board.encounter);
  expect([space.distance(fighters[0], fighters[1]), picturesOf(table.campaign)]).toEqual([
    null,
    ['cave.png'],
  ]);
  table.run('bin.restore', { id: board.map });
  expect(places()).toEqual(before);
});

test('tokens keep their squares on a copy, on a map put back and on any that has room, and else leave it', () => {
  const { table, board, places, run } = prepared();
  run('token.place');
  const [before, holder] = [places(), { kind: 'encounter', id: board.encounter }];
  const copy = run('map.attach', { holder, copy: true });
  expect([copy === board.map, places({ ...board, map: copy })]).toEqual([false, before]);
  run('map.attach', { holder, map: null });
  run('map.attach', { holder });
  expect(places()).toEqual(before);
  const redrawn = table.run('map.create', { holder, map: { name: 'Redrawn' } });
  expect(places({ ...board, map: redrawn })).toEqual({ ...before, Ada: null });
  const rooms = [{ id: 'cell', x: 0, y: 0, width: 2, height: 2 }];
  const map = table.run('map.create', { holder, map: { name: 'Other', rooms } });
  expect(Object.values(places({ ...board, map })).filter(Boolean)).toEqual([]);
});

test('a room is revealed up to its walls and doors, open or not, and hidden again by a rectangle', () => {
  const { table, board, run } = prepared({ width: 10, height: 4 });
  run('map.draw', { walls: [[4, 0, 4, 4]], doors: [{ span: [4, 1, 4, 2], state: 'open' }] });
  run('map.reveal', { where: { x: 6, y: 1 } });
  run('map.reveal', { where: { x: 8, y: 0, width: 9, height: 9 }, shown: false });
  expect(table.campaign.maps[board.map].revealed).toEqual([{ x: 4, y: 0, width: 4, height: 4 }]);
  run('map.erase', { along: [4, 2, 4, 3] });
  expect(table.campaign.maps[board.map].walls).toEqual([
    [4, 0, 4, 2],
    [4, 3, 4, 4],
  ]);
});

test('aligning finds fractional squares and their offset, and keeps walls on the picture', () => {
  const { table, board, run } = prepared({ backdrop: BACKDROP, walls: [[2, 2, 4, 2]] });
  run('map.align', { from: { x: 260, y: 205 }, to: { x: 135, y: 85 }, across: 2, down: 2 });
  const { backdrop, walls, width, height } = table.campaign.maps[board.map];
  expect(backdrop).toMatchObject({ cellWidth: 62.5, cellHeight: 60, offsetX: 10, offsetY: -35 });
  expect([width, height, walls]).toEqual([16, 9, [[1.44, 2.25, 3.04, 2.25]]]);
  expect(() => run('map.align', { from: { x: 5, y: 5 }, to: { x: 5, y: 5 }, across: 1, down: 1 })).toThrow(
    'more than 300',
  );
});

test('in random play on a map, a move and an attack are what was shown, and all is undone', () => {
  const seen = { moves: 0, blows: 0, attacks: 0, refused: 0 };
  const weights = {
    'token.move': 70,
    'token.place': 5,
    'map.door': 4,
    'map.create': 0,
    'map.attach': 0,
    'thing.delete': 0,
  };
  for (let seed = 1; seed <= 3; seed++) {
    const dice = seededDice(seed, 5);
    const campaign = mappedCampaign(seed, dice);
    const start = structuredClone(campaign);
    let history;
    for (const { name, input, before, after, ran, table, where } of randomPlay({
      seed,
      campaign,
      weights,
      steps: 150,
    })) {
      ({ history } = table);
      const encounter = before.table.current;
      if (before.encounters[encounter]?.fight?.prompts.length !== 0) continue;
      const move = name === 'token.move' && previewMove(before, input, input.token, input.to);
      if (move) {
        const { member } = viewRules(after, input.encounter).find(input.token);
        expect([ran.ok, member.at], where).toEqual([true, input.to]);
        if (move.counts && move.cost > 0) expect(member.stride.squares, where).toBe(move.moved + move.cost);
        const offered = after.encounters[encounter].fight.prompts.filter(
          ({ purpose }) => purpose === 'free_attack',
        );
        expect(
          move.provokes.map(({ id }) => id),
          where,
        ).toEqual(expect.arrayContaining(offered.map(({ roller }) => roller)));
        seen.moves++;
        seen.blows += offered.length;
      }
      const rules = viewRules(before, encounter);
      const [attacker, target] = [pick(dice, rules.fighters), pick(dice, rules.fighters)];
      const aim = { x: dice.roll(9), y: dice.roll(9) };
      const order = {
        attack: pick(dice, attacker.sheet.attacks).id,
        chips: pick(dice, [{}, { area: true, aim }]),
        boosts: [],
      };
      const { pairs, refusal } = previewAttack(rules, { ...order, attackers: [attacker], targets: [target] });
      const trial = openTable({ campaign: before });
      const tried = trial.attempt('fight.attack', {
        ...order,
        encounter,
        fighters: [attacker.id],
        targets: [target.id],
        careful: true,
      });
      expect(tried.reason ?? null, where).toEqual(refusal);
      seen[tried.ok ? 'attacks' : 'refused']++;
      if (tried.ok)
        expect(trial.campaign.encounters[encounter].fight.prompts[0], where).toMatchObject({
          parts: pairs[0].parts,
          data: { strike: { targets: pairs.map(({ victim }) => victim.id) } },
        });
    }
    while (history.undo());
    expect(history.campaign).toEqual(start);
  }
  for (const [kind, times] of Object.entries(seen)) expect(times, kind).toBeGreaterThan(4);
}, 60_000);
