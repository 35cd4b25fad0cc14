import { describe, expect, test } from 'vitest';
import { sheetOf } from '@shared/document/play/sheets';
import { blankHero } from '@shared/rules/character/blank';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { DAY } from '@shared/rules/content/units';
import { wordEvent } from '@shared/runtime/wording';
import { bought, carrying, creature, warrior } from '../../../support/characters';
import { openTable } from '../../../support/table';

function seat(...characters) {
  const table = openTable();
  const [id, other] = table.run('character.add', { characters });
  return {
    table,
    id,
    other,
    run: (name, input = {}) => table.run(name, { id, ...input }),
    who: (of = id) => table.campaign.characters[of],
    sheet: (of = id) => sheetOf(table.campaign, of),
    log: () =>
      table.campaign.log.flatMap(({ events }) => events.map((event) => wordEvent(event).en)).join('\n'),
  };
}

describe('sheets', () => {
  test('are compiled again only when what they show changes', () => {
    const { table, id, run, sheet } = seat(warrior());
    const first = sheet();
    table.run('fighter.edit', { fighters: [id], change: { wounds: 1 } });
    run('character.edit', { change: { notes: 'Owes money.' } });
    expect(sheet()).toBe(first);
    table.run('fighter.injure', { fighters: [id], kind: 'leg', lasts: 'permanent' });
    expect(sheet().pace).toBe(4);
  });

  test('give a mount the wound level of its rider’s talent', () => {
    const { id, other, run, sheet } = seat(warrior(), creature({}, { wildCard: false }));
    run('character.edit', { id: other, change: { bond: { master: id, as: 'mount' } } });
    expect(sheet(other).woundLevels).toBe(0);
    run('character.buy', { advances: [{ what: 'talent', id: 'mount_durability' }] });
    expect(sheet(other).woundLevels).toBe(1);
  });
});

describe('creation', () => {
  test('the purse follows the starting funds, and the tongue the race', () => {
    const { run, who } = seat(blankHero('Ila', standardRulebook()));
    const advance = { what: 'edge', id: 'noble' };
    run('possession.add', { gear: 'dagger', pay: true });
    run('character.buy', { advances: [advance] });
    expect(who().silver).toBe(353);
    run('character.refund', { places: [0], advance });
    run('character.ledger', {
      change: { race: 'elves', hindrances: [{ id: 'poverty', severity: 'minor' }] },
    });
    expect([who().silver, who().build.knowledges]).toEqual([53, ['language_dwarven', 'language_elven']]);
  });

  test('taking back a purchase that has moved is refused', () => {
    const { table, id, who } = seat(warrior());
    expect(
      table.attempt('character.refund', { id, places: [0], advance: { what: 'skill', id: 'notice' } }).reason
        .code,
    ).toBe('missing');
    expect(who().build.purchases).toHaveLength(15);
  });

  test('a typed-in sheet starts trained, and advances from its Circle', () => {
    const { run, sheet } = seat(blankHero('Ila', standardRulebook(), true));
    run('character.ledger', { change: { discipline: 'thief' } });
    run('character.opening', { change: { circle: 9 } });
    run('character.award', { xp: -30 });
    expect(sheet()).toMatchObject({ circle: 9, rank: 3 });
    run('character.award', { xp: 5 });
    expect(sheet().karma).toBe(10);
  });
});

describe('training', () => {
  test('takes forty hours, and is refused when none is due', () => {
    const { table, id, run, sheet, log } = seat(warrior());
    expect(table.attempt('character.train', { id }).reason.code).toBe('no_training_due');
    run('character.award', { xp: 20 });
    run('character.train', { hours: 32 });
    expect(sheet()).toMatchObject({ circle: 5, rank: 1 });
    run('character.train', { hours: 8, teacher: 'Old Hruk' });
    expect(sheet().rank).toBe(2);
    expect(log()).toMatch(/reaches Circle 5, and must train[^]*Rank of Journeyman \(instructor: Old Hruk\)/);
  });

  test('lapses after a month', () => {
    const { table, run, who, log } = seat(warrior({ xp: 20 }));
    run('character.train', { hours: 8 });
    table.run('clock.advance', { minutes: 30 * DAY });
    expect(who().build.training.hours).toBe(8);
    table.run('clock.advance', { minutes: DAY });
    expect(who().build.training).toBeNull();
    expect(log()).toContain('must start again');
  });

  test.each([
    [4, 8, 'teaches Someone until dawn'],
    [3, undefined, 'astral space for 3 minutes'],
  ])('a ghost master’s ritual costs orichalcum, and a Spirit total of %i decides', (total, hours, words) => {
    const { table, id, run, who, log } = seat(
      warrior({ xp: 40, trainedRank: 2, purchases: bought(2, 'edge:luck') }, { orichalcum: 2 }),
    );
    table.run('fighter.edit', { fighters: [id], change: { ownDice: true, points: 0 } });
    run('character.ghost');
    const [{ id: prompt, step }] = table.campaign.table.prompts;
    table.run('roll.answer', { prompt, step, answer: { type: 'typed', typed: [{ total }] } });
    expect([who().orichalcum, who().build.training?.hours]).toEqual([1, hours]);
    expect(log()).toContain(words);
  });
});

describe('possessions', () => {
  test('are bought by the bundle, pile up, and sell in part', () => {
    const { run, who } = seat(warrior({}, { silver: 10 }));
    run('possession.add', { gear: 'arrows', pay: true });
    run('possession.add', { gear: 'arrows', count: 3, pay: true });
    run('possession.drop', { item: who().possessions[0].id, count: 5, silver: 1 });
    expect([who().silver, who().possessions.map(({ count }) => count)]).toEqual([8.4, [8]]);
  });

  test('change hands, and grimoires keep their own pages', () => {
    const book = (...spells) => ({ id: 'book', gear: 'grimoire', spells });
    const { other, run, who, sheet } = seat(
      warrior({}, { silver: 9, possessions: [book('a'), ...carrying('leather')] }),
      warrior({}, { possessions: [book('b')] }),
    );
    run('possession.give', { item: 'book', to: other });
    run('possession.give', { item: 'leather', to: other });
    run('possession.pay', { to: other, coin: 'silver', count: 4 });
    expect(who(other).possessions.map(({ spells }) => spells)).toEqual([['b'], ['a'], undefined]);
    expect([sheet().armor, sheet(other).armor, who().silver, who(other).silver]).toEqual([0, 1, 5, 4]);
  });

  test('the weapon wielded sets Parry', () => {
    const { run, sheet } = seat(warrior({}, { possessions: carrying('dagger', 'rapier') }));
    expect(sheet().parry).toBe(6);
    run('possession.wield', { item: 'rapier' });
    expect(sheet().parry).toBe(7);
  });
});
