import { describe, expect, it } from 'vitest';
import { viewRules } from '@shared/document/play/view';
import { fighterOf } from '@shared/rules/combat/fighter';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { designFrom } from '@shared/rules/content/treasure';
import { SAMPLE_TREASURES } from '@shared/rules/content/treasure-samples';
import { die } from '@shared/rules/dice/die';
import { mundaneArmor } from '@shared/rules/magic/impact';
import { budgetOf, powerCost, misfitOf } from '@shared/rules/treasure/budget';
import { describePowers } from '@shared/rules/treasure/describe';
import { BOW, MAIL, RING, SWORD, treasureTable } from '../../../support/treasure';

const damage = { type: 'damage' };
const range = { type: 'range' };
const armor = { type: 'armor' };
const edge = (id, section = 'edges') => ({ type: 'edge', section, id });

describe('the budget', () => {
  it.each([
    [range, 1],
    [damage, 1],
    [armor, 1],
    [{ type: 'attribute', attribute: 'vigor' }, 2],
    [{ type: 'skill', skill: 'notice' }, 1],
    [{ type: 'knowledge', text: 'Dragons' }, 1],
    [edge('quick'), 2],
    [{ type: 'custom', cost: 3 }, 3],
  ])('prices %j at %i', (power, cost) => expect(powerCost(power)).toBe(cost));

  it('carries unspent points up the ladder', () => {
    expect(budgetOf([{ powers: [] }, { powers: [edge('quick')] }, { powers: [damage] }])).toEqual([
      { available: 1, spent: 0, left: 1 },
      { available: 2, spent: 2, left: 0 },
      { available: 1, spent: 1, left: 0 },
    ]);
  });

  it('shows a rank that overspends though the total fits, and still keeps it', () => {
    const { table, make } = treasureTable();
    const id = make(RING, [edge('quick')], []);
    expect(budgetOf(table.campaign.treasures[id].ranks).map(({ left }) => left)).toEqual([-1, 0]);
  });

  it.each([
    [range, BOW, null],
    [range, SWORD, 'not_ranged'],
    [damage, SWORD, null],
    [damage, MAIL, 'not_weapon'],
    [armor, MAIL, null],
    [armor, RING, 'not_armor'],
    [edge('no_such_edge'), RING, 'unknown_edge'],
  ])('judges %j on %j', (power, base, misfit) => {
    expect(misfitOf(power, { base, ranks: [] }, standardRulebook())).toBe(misfit);
  });
});

describe('powers on the sheet', () => {
  it('reads a power taken twice as one', () => {
    const [notice, stealth] = ['notice', 'stealth'].map((skill) => ({ type: 'skill', skill }));
    const powers = [damage, notice, range, damage, stealth, range, armor, armor];
    expect(describePowers(powers, standardRulebook()).map(({ text, cost }) => [text.fr, cost])).toEqual([
      ['Dé de dégâts +2 crans', 2],
      ['Perception +1 cran', 1],
      ['Portée ×4', 2],
      ['Discrétion +1 cran', 1],
      ['Armure +2', 2],
    ]);
  });

  it('doubles a range', () => {
    const { wield, sheet } = treasureTable();
    wield(BOW, [range]);
    expect(sheet().attacks[0].weapon.range).toEqual([24, 48, 96]);
  });

  it('caps the base die by Strength, but not the step', () => {
    const { wield, sheet } = treasureTable({ attributes: { strength: die(4) } });
    wield(SWORD, [damage]);
    expect(sheet().attacks[0].damage.dice).toEqual([4, 6]);
  });

  it('steps a damage die past d12', () => {
    const { wield, sheet } = treasureTable();
    wield(SWORD, [damage], [damage], [damage]);
    expect(sheet().attacks[0].damage).toEqual({ dice: [8, 12], bonus: 1 });
  });

  it('adds magical armor to the best that is worn, and names its rank', () => {
    const { wield, sheet } = treasureTable({ possessions: [{ id: 'coat', gear: 'leather' }] });
    wield(MAIL, [], [armor]);
    expect(sheet().breakdowns.armor.map(({ label, value }) => [label.fr, value])).toEqual([
      ['Item', 2],
      ['Item (Rang 2)', 1],
    ]);
    expect(sheet().modifiers.armor).toHaveLength(1);
  });

  it('keeps its point of armor against a spell that ignores the rest', () => {
    const { table, character, wield, sheet } = treasureTable();
    wield(MAIL, [armor]);
    const fighter = fighterOf(viewRules(table.campaign, null), character);
    expect([sheet().armor, mundaneArmor(fighter)]).toEqual([3, 2]);
  });

  it('raises an Attribute and what derives from it', () => {
    const { wield, sheet } = treasureTable();
    const before = sheet().toughness;
    wield(RING, [], [{ type: 'attribute', attribute: 'vigor' }]);
    expect([sheet().attributes.vigor, sheet().toughness]).toEqual([die(8), before + 1]);
  });

  it('raises a skill, or gives it at d4', () => {
    const { wield, sheet } = treasureTable();
    wield(RING, [{ type: 'skill', skill: 'notice' }], [{ type: 'skill', skill: 'swimming' }]);
    expect(sheet().skills).toMatchObject({ notice: die(8), swimming: die(4) });
  });

  it('gives a knowledge, and an Edge without its prerequisites', () => {
    const { wield, sheet } = treasureTable({ skills: {} });
    const before = sheet().parry;
    wield(RING, [{ type: 'knowledge', text: 'Dragons' }], [], [edge('block')]);
    expect(sheet().knowledges).toContain('Dragons');
    expect(sheet().parry).toBe(before + 1);
  });

  it('does not double an Edge that the bearer has', () => {
    const { wield, sheet } = treasureTable({ edges: [{ id: 'block' }] });
    const before = sheet().parry;
    wield(RING, [], [edge('block')]);
    expect(sheet().parry).toBe(before);
  });

  it('counts one shield only', () => {
    const { make, sheet } = treasureTable({ possessions: [{ id: 'buckler', gear: 'small_shield' }] });
    const before = sheet().parry;
    make({ kind: 'armor', gear: 'small_shield' }, []);
    expect(sheet().parry).toBe(before);
  });

  it('leaves a sheet alone when somebody else’s treasure changes', () => {
    const { table, wield, sheet } = treasureTable();
    wield(SWORD, [damage]);
    const before = sheet();
    table.run('treasure.create', { design: { name: 'Other' } });
    expect(sheet()).toBe(before);
  });
});

describe('the samples', () => {
  function wielding(sample, rank, hero = {}) {
    const at = treasureTable(hero);
    const before = at.sheet();
    const id = at.create(
      designFrom(
        SAMPLE_TREASURES.find(({ id }) => id === sample),
        'fr',
      ),
    );
    at.learnAll(id);
    at.weave(id, rank);
    return { before, after: at.sheet() };
  }

  it('spend their Rank exactly', () => {
    for (const { ranks } of SAMPLE_TREASURES) {
      expect(budgetOf(ranks).at(-1).left).toBe(0);
      expect(budgetOf(ranks).every(({ left }) => left >= 0)).toBe(true);
    }
  });

  it('the pouch attacks, then slows', () => {
    const first = wielding('frost_pouch', 1).after.attacks[0];
    expect([first.damage.dice, first.weapon.range, first.onHit]).toEqual([[6, 6], [3, 6, 12], undefined]);
    expect(wielding('frost_pouch', 2).after.attacks[0].onHit).toMatchObject({
      modifiers: [{ stat: 'pace', value: -2 }],
      shakenOnRaise: true,
    });
  });

  it('the sword gives a magician a matrix, then Strength+d10', () => {
    const { before, after } = wielding('spell_sword', 3, { edges: [{ id: 'arcane_magic' }] });
    expect([after.matrices - before.matrices, after.attacks[0].damage.dice]).toEqual([1, [8, 10]]);
    expect(wielding('spell_sword', 2).after.matrices).toBe(0);
  });

  it('the helm gives Charisma and Armor', () => {
    const { before, after } = wielding('landis_war_helm', 2);
    expect([after.charisma - before.charisma, after.armor - before.armor]).toEqual([1, 1]);
  });
});
