import { describe, expect, it } from 'vitest';
import { adeptOf, openLeads } from '@shared/features/treasures/treasures';
import { DAY } from '@shared/rules/content/units';
import { weavingObstacles } from '@shared/rules/treasure/threads';
import { RING, SWORD, treasureTable } from '../../../support/treasure';

const damage = { type: 'damage' };

function obstacles({ table, character }, id, rank, later = 0) {
  const { campaign } = table;
  const adept = adeptOf(campaign, character);
  return weavingObstacles(
    campaign.treasures,
    campaign.treasures[id],
    adept,
    rank,
    campaign.clock.minutes + later,
  ).map(({ code }) => code);
}

const karma = ({ table, character }) => adeptOf(table.campaign, character).karma;

describe('weaving', () => {
  it('needs every key knowledge and deed up to the Rank, and says which are missing', () => {
    const at = treasureTable();
    const id = at.make(SWORD, [], [], []);
    at.table.run('treasure.editRank', {
      id,
      key: 2,
      change: { deed: { text: 'Climb', waivesKarma: false } },
    });
    at.table.run('treasure.discover', { id, key: 2, characters: [at.character], finding: 'answers' });
    expect(obstacles(at, id, 2)).toEqual(['key_knowledge', 'deed']);
    expect(() => at.weave(id, 2)).toThrow(/knowledge of Rank 1.*deed of Rank 2/);
    at.learnAll(id);
    expect(obstacles(at, id, 3)).toEqual([]);
  });

  it('stops at the adept’s Rank and at the item’s', () => {
    const at = treasureTable({ circle: 8 });
    const id = at.make(SWORD, [], [], []);
    at.learnAll(id);
    expect([obstacles(at, id, 2), obstacles(at, id, 3)]).toEqual([[], ['adept_rank']]);
    at.table.run('treasure.edit', { id, change: { enchantedTo: 1 } });
    expect(obstacles(at, id, 2)).toEqual(['item_rank']);
  });

  it('allows as many threads as the adept’s Rank, even to items given away, and raising is not another', () => {
    const at = treasureTable({ circle: 5 });
    const [first, second, third] = [1, 2, 3].map(() => at.make(RING, [], []));
    [first, second, third].forEach((id) => at.learnAll(id));
    at.weave(first, 1);
    at.weave(second, 1);
    at.table.run('treasure.give', { id: first, to: null });
    expect([obstacles(at, third, 1), obstacles(at, second, 2)]).toEqual([['too_many_threads'], []]);
  });

  it('is for adepts who hold the item', () => {
    const at = treasureTable({ circle: 0 });
    const id = at.make(RING, []);
    at.learnAll(id);
    at.table.run('treasure.give', { id, to: null });
    expect(obstacles(at, id, 1)).toEqual(['not_adept', 'not_bearer']);
  });

  it('costs one Karma however many Ranks it gains', () => {
    const at = treasureTable();
    at.wield(SWORD, [], [], []);
    expect(karma(at)).toBe(8);
  });

  it('is free after a deed that waives the Karma', () => {
    const at = treasureTable();
    const id = at.make(SWORD, []);
    at.table.run('treasure.editRank', { id, key: 1, change: { deed: { text: 'Swear', waivesKarma: true } } });
    at.learnAll(id);
    at.weave(id, 1);
    expect(karma(at)).toBe(9);
  });

  it('waits 24 hours after a break, and the GM may override without going below no Karma', () => {
    const at = treasureTable({ circle: 1 });
    const id = at.wield(SWORD, [damage]);
    at.table.run('treasure.breakThread', { id, character: at.character });
    expect(obstacles(at, id, 1, DAY - 1)).toEqual(['no_karma', 'too_soon']);
    expect(obstacles(at, id, 1, DAY)).toEqual(['no_karma']);
    at.weave(id, 1, { override: true });
    expect([karma(at), at.sheet().attacks[0].damage.dice]).toEqual([0, [8, 10]]);
  });
});

describe('powers leave', () => {
  const weaponDie = (sheet) => sheet.attacks[0].damage.dice[1];

  it('with the thread', () => {
    const at = treasureTable();
    const id = at.wield(SWORD, [damage]);
    at.table.run('treasure.breakThread', { id, character: at.character });
    expect([weaponDie(at.sheet()), at.sheet().attacks[0].magical]).toEqual([8, false]);
  });

  it('with the item, and come back with it', () => {
    const at = treasureTable();
    const friend = at.addHero({ name: 'Brann' });
    const id = at.wield(SWORD, [damage]);
    at.table.run('treasure.give', { id, to: friend });
    expect([at.sheet().attacks.length, weaponDie(at.sheet(friend))]).toEqual([1, 8]);
    at.table.run('treasure.give', { id, to: at.character });
    expect(weaponDie(at.sheet())).toBe(10);
  });

  it.each([
    ['stowed', (id) => ['treasure.edit', { id, change: { stowed: true } }]],
    ['deleted', (id) => ['thing.delete', { kind: 'treasure', id }]],
  ])('when it is %s', (_, commandFor) => {
    const at = treasureTable();
    at.table.run(...commandFor(at.wield(SWORD, [damage])));
    expect(at.sheet().attacks.map(({ id }) => id)).toEqual(['unarmed']);
  });

  it('and are not doubled by a copy', () => {
    const at = treasureTable();
    const id = at.wield(RING, [{ type: 'armor' }]);
    at.table.run('thing.duplicate', { kind: 'treasure', id, name: 'Copy' });
    expect(at.sheet().armor).toBe(1);
  });
});

describe('the ladder', () => {
  it('keeps discoveries with a rank that moves, and forgets those of one removed', () => {
    const at = treasureTable();
    const id = at.wield(RING, [], [], []);
    at.table.run('treasure.moveRank', { id, key: 3, to: 0 });
    expect(at.table.campaign.treasures[id].ranks.map(({ key }) => key)).toEqual([3, 1, 2]);
    at.table.run('treasure.removeRank', { id, key: 3 });
    expect(at.table.run('treasure.addRank', { id })).toBe(3);
    expect(at.table.campaign.treasures[id].ties[at.character]).toMatchObject({ thread: 2, answers: [1, 2] });
  });

  it('has five ranks at most', () => {
    const at = treasureTable();
    const id = at.make(RING, [], [], [], [], []);
    expect(at.table.attempt('treasure.addRank', { id }).reason.code).toBe('ladder_full');
  });
});

it('lists what the party has left to pursue', () => {
  const at = treasureTable();
  const id = at.make(RING, [], []);
  at.table.run('treasure.editRank', {
    id,
    key: 1,
    change: { deed: { text: 'Polish it', waivesKarma: false } },
  });
  const find = (key, finding) =>
    at.table.run('treasure.discover', { id, key, characters: [at.character], finding });
  const leads = () => openLeads(at.table.campaign).map(({ rank, next }) => `${next} ${rank}`);
  expect(leads()).toEqual(['identify 1']);
  find(1, 'questions');
  find(2, 'questions');
  expect(leads()).toEqual(['answer 1', 'answer 2']);
  find(1, 'answers');
  expect(leads()).toEqual(['deed 1', 'answer 2']);
  at.learnAll(id);
  expect(leads()).toEqual([]);
});
