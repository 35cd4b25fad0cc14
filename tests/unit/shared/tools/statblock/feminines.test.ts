import { expect, test } from 'vitest';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { allNamed } from '@shared/tools/statblock/adopt/names';

const FEMININES = {
  hindrances: {
    Curieuse: 'curious',
    Âgée: 'elderly',
    'Dure d’oreille': 'hard_of_hearing',
    Étrangère: 'outsider',
    Manchote: 'one_arm',
    Rancunière: 'vengeful',
    Présomptueuse: 'overconfident',
  },
  edges: {
    Vive: 'quick',
    Combative: 'combat_reflexes',
    'Très chanceuse': 'great_luck',
    'Tireuse d’élite': 'marksman',
    Investigatrice: 'investigator',
    Tacticienne: 'tactician',
    Professionnelle: 'professional',
    'Maîtresse des bêtes': 'beast_master',
    'Leader naturelle': 'natural_leader',
  },
};

test.each(Object.entries(FEMININES))('French %s are read in the feminine', (section, names) => {
  const read = Object.keys(names).map((name) => [name, allNamed(standardRulebook()[section], name)[0]?.id]);
  expect(Object.fromEntries(read)).toEqual(names);
});
