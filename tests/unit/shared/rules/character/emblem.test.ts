import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import { emblemOf, seenEmblemOf, treasureEmblem } from '@shared/rules/character/emblem';
import { identityLabel } from '@shared/rules/character/labels';
import { profileSchema } from '@shared/rules/character/schema';
import { DISCIPLINES } from '@shared/rules/content/data/disciplines';
import { racesFor } from '@shared/rules/content/data/races';
import { everyEmblem, HORROR_EMBLEMS, PLAIN_EMBLEMS } from '@shared/rules/content/emblems';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { SPIRITS } from '@shared/rules/content/spirits';
import { BESTIARY, creatureProfile } from '@shared/tools/generate/bestiary/bestiary';

function somebody(name, build = {}, role = 'npc') {
  const block = { kind: 'block', attributes: {}, skills: {}, ...build };
  return profileSchema.parse({ id: 'one', name, role, wildCard: false, build: block });
}

describe('emblems', () => {
  it('are all in the library', () => {
    const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
    expect([...everyEmblem()].filter((name) => !icons[name])).toEqual([]);
  });

  it('tell every race, discipline and kind of spirit apart', () => {
    const emblems = [
      ...racesFor({}).map(({ id }) => somebody('Orla', { race: id })),
      ...DISCIPLINES.map(({ id }) => somebody('Orla', { race: 'humans', disciplines: [id] })),
      ...SPIRITS.map(({ id }) => ({ ...somebody('Orla'), magic: { spirit: { kind: id } } })),
    ].map(emblemOf);
    expect(new Set(emblems).size).toBe(emblems.length);
    expect(emblems).not.toContain(PLAIN_EMBLEMS.creature);
  });

  it.each(['fr', 'en'])('suit every creature of the bestiary (%s)', (language) => {
    const plain = BESTIARY.filter(
      (one) => emblemOf(creatureProfile(one, language)) === PLAIN_EMBLEMS.creature,
    );
    expect(plain.map(({ id }) => id)).toEqual([]);
  });

  it('read a creature’s name, and not a person’s', () => {
    expect(emblemOf(somebody('Araignées géantes'))).toBe('spider-alt');
    expect(emblemOf(somebody('Pirate'))).toBe('pirate-captain');
    expect(emblemOf(somebody('Wolf Ironhand', { race: 'dwarves' }))).toBe('dwarf-face');
  });

  it('take a hero of no race, or whoever carries gear, for a person', () => {
    const armed = (name) => ({ ...somebody(name), possessions: [{ id: 'bow', gear: 'bow' }] });
    for (const one of [armed('Élia'), somebody('Wolf', {}, 'hero')]) {
      expect([emblemOf(one), seenEmblemOf(one)]).toEqual(['character', 'character']);
      expect(identityLabel(one, standardRulebook()).en).toBe('Race not given');
    }
    expect(emblemOf(armed('Squelette'))).toBe('skeleton');
    expect(identityLabel(somebody('Ysh'), standardRulebook()).en).toBe('Creature');
  });

  it('come with a label that says what kind a spirit is', () => {
    const spirit = { ...somebody('Bise', {}, 'spirit'), magic: { spirit: { kind: 'air' } } };
    expect(identityLabel(spirit, standardRulebook()).fr).toBe('Élémentaire d’air');
  });

  it('show the players neither a stranger’s discipline nor a Horror', () => {
    const thief = { race: 'elves', disciplines: ['thief'] };
    expect(seenEmblemOf(somebody('Orla', thief))).toBe('woman-elf-face');
    expect(seenEmblemOf(somebody('Orla', thief, 'hero'))).toBe('hooded-figure');
    expect(HORROR_EMBLEMS).toContain(emblemOf(somebody('Ysh', { horror: true })));
    expect(seenEmblemOf(somebody('Ysh', { horror: true }))).toBe(seenEmblemOf(somebody('Ysh')));
  });

  it('go by what a treasure is, before what it is called', () => {
    const emblem = (name, base) => treasureEmblem({ name, base: { kind: 'other', gear: null, ...base } });
    expect(emblem('The Ring of Storms', { kind: 'weapon', gear: 'long_sword' })).toBe('broadsword');
    expect(emblem('Veilleuse', { noun: 'Lanterne de cuivre' })).toBe('lantern');
    expect(emblem('L’Anneau des orages', {})).toBe('diamond-ring');
    expect(emblem('Veilleuse', { kind: 'armor' })).toBe('breastplate');
  });
});
