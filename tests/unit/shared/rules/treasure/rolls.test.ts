import { describe, expect, it } from 'vitest';
import { adeptOf, passTreasureTime, upcomingForTreasures } from '@shared/features/treasures/treasures';
import { DAY, WEEK } from '@shared/rules/content/units';
import { die } from '@shared/rules/dice/die';
import { enchantingTrial } from '@shared/rules/treasure/enchanting';
import { enchantmentSchema, itemRank } from '@shared/rules/treasure/schema';
import { wordEvent } from '@shared/runtime/wording';
import { RING, treasureTable } from '../../../support/treasure';

const awaited = ({ table }) => table.campaign.table.prompts[0];
const wait = ({ table }, minutes) => void (table.campaign.clock.minutes += minutes);

/** Replaces the roll awaited by a total from real dice, and accepts it. */
function settleOn(at, total) {
  for (const answer of [{ type: 'typed', typed: [{ total }] }, { type: 'accept' }]) {
    const { id, step } = awaited(at);
    at.table.run('roll.answer', { encounter: null, prompt: id, step, answer });
  }
}

describe('Item History', () => {
  function studying(talents = [{ id: 'item_history' }]) {
    const at = treasureTable({ talents });
    const id = at.make(RING, [], [], []);
    const identify = (more = {}) =>
      at.table.attempt('treasure.identify', { id, character: at.character, ...more });
    const known = (who = at.character) => at.table.campaign.treasures[id].ties[who];
    return { ...at, id, identify, known };
  }

  it('takes the talent and a full week, unless the GM says otherwise', () => {
    expect(studying([]).identify({ weeks: 1 }).reason.code).toBe('no_talent');
    const at = studying();
    wait(at, WEEK - 1);
    expect(at.identify().reason.code).toBe('too_soon');
    expect(at.identify({ override: true }).ok).toBe(true);
  });

  it('costs a Karma, and rolls Notice at +1 for each week after the first', () => {
    const at = studying();
    wait(at, 3 * WEEK);
    at.identify();
    expect(awaited(at)).toMatchObject({ trait: 'notice', test: { modifier: 2 } });
    expect(adeptOf(at.table.campaign, at.character).karma).toBe(8);
  });

  it('counts the weeks again when the item changes hands', () => {
    const at = studying();
    wait(at, 3 * WEEK);
    for (const to of [null, at.character]) at.table.run('treasure.give', { id: at.id, to });
    expect(at.identify().reason.code).toBe('too_soon');
  });

  it.each([
    [3, undefined],
    [4, [1]],
    [8, [1, 2]],
    [30, [1, 2, 3]],
  ])('reveals on a total of %i the questions %j, and no answer', (total, questions) => {
    const at = studying();
    at.identify({ weeks: 1 });
    settleOn(at, total);
    expect(at.known()?.questions).toEqual(questions);
    expect(at.known()?.answers ?? []).toEqual([]);
  });

  it('starts from Rank 1 again, and tells the party only if asked to', () => {
    const at = studying();
    const friend = at.addHero({ name: 'Brann' });
    at.identify({ weeks: 1, share: false });
    settleOn(at, 4);
    expect(at.known(friend)).toBeUndefined();
    at.identify({ weeks: 1 });
    settleOn(at, 4);
    expect([at.known().questions, at.known(friend).questions]).toEqual([[1], [1]]);
  });

  it('comes to nothing if the treasure is deleted in mid-roll', () => {
    const at = studying();
    at.identify({ weeks: 1 });
    at.table.run('thing.delete', { kind: 'treasure', id: at.id });
    settleOn(at, 9);
    expect(at.table.campaign.bin[at.id].thing.ties).toEqual({});
  });

  it('is announced by the clock once, however many weeks pass', () => {
    const at = studying();
    const { campaign } = at.table;
    const now = campaign.clock.minutes;
    const told = [];
    passTreasureTime(campaign, now, now + 3 * WEEK, { record: (event) => told.push(wordEvent(event).en) });
    expect(told).toEqual(['Orla has kept “Item” for 3 weeks: Item History at +2.']);
    expect(upcomingForTreasures(campaign).map(({ at }) => at - now)).toEqual([WEEK]);
  });
});

describe('enchanting', () => {
  function workshop(talent, ranks = []) {
    const at = treasureTable({ talents: talent ? [{ id: talent }] : [], skills: { repair: die(10) } });
    const id = at.make(RING, ...ranks);
    const enchant = (enchantment, more = {}) =>
      at.table.attempt('treasure.enchant', {
        id,
        enchantment: { enchanter: at.character, method: 'alchemy', rank: 1, ...enchantment },
        ...more,
      });
    return { ...at, id, enchant, item: () => at.table.campaign.treasures[id] };
  }

  it('adds up the table of modifiers', () => {
    const all = {
      enchanter: 'x',
      method: 'alchemy',
      rank: 5,
      greatDeeds: 4,
      materials: 2,
      ownWork: true,
      longRitual: true,
    };
    expect(enchantingTrial(enchantmentSchema.parse(all)).parts.map(({ value }) => value)).toEqual([
      -10, 4, 2, 1, 1,
    ]);
    expect(enchantmentSchema.safeParse({ ...all, greatDeeds: 5 }).success).toBe(false);
  });

  it('by a great deed rolls Spirit at once, with no talent', () => {
    const at = workshop(null);
    at.enchant({ method: 'deed', rank: 2, greatDeeds: 3 });
    expect(awaited(at)).toMatchObject({ trait: 'spirit', test: { modifier: -1 } });
    settleOn(at, 12);
    expect(itemRank(at.item())).toBe(2);
  });

  it('by alchemy takes the talent and a month, then rolls Smarts once', () => {
    expect(workshop(null).enchant().reason.code).toBe('no_talent');
    const at = workshop('enchanting', [[]]);
    expect(at.enchant({ rank: 3 }).reason.code).toBe('rank_skipped');
    at.enchant({ rank: 2 });
    const finish = () => at.table.attempt('treasure.finishWork', { id: at.id });
    wait(at, 30 * DAY - 1);
    expect(finish().reason.code).toBe('too_soon');
    wait(at, 1);
    finish();
    expect(awaited(at)).toMatchObject({ trait: 'smarts', test: { modifier: -4 } });
    expect(finish().ok).toBe(false);
    settleOn(at, 3);
    expect([itemRank(at.item()), at.item().work]).toEqual([1, null]);
  });

  it('rolls Forge only through Forgeage', () => {
    expect(workshop('enchanting').enchant({ forge: true }).reason.code).toBe('no_forgeage');
    const at = workshop('forge_item');
    at.enchant({ forge: true });
    at.table.run('treasure.finishWork', { id: at.id, override: true });
    expect(awaited(at)).toMatchObject({ trait: 'repair', test: { die: die(10) } });
  });

  it('wakes the ranks that were planned, one at a time', () => {
    const at = workshop(null, [[{ type: 'armor' }], [], []]);
    at.table.run('treasure.edit', { id: at.id, change: { enchantedTo: 0 } });
    at.enchant({ method: 'deed' });
    settleOn(at, 4);
    expect([itemRank(at.item()), at.item().ranks.length]).toEqual([1, 3]);
  });
});
