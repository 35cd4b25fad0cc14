import { expect, it } from 'vitest';
import { beforeName, elidedBefore, ofName, unelided } from '@shared/text/common';

it.each([
  ['Brakka', 'de Brakka'],
  ['Octave', 'd’Octave'],
  ['Élise', 'd’Élise'],
  ['Ysolde', 'd’Ysolde'],
  ['Yann', 'de Yann'],
  ['Hruna', 'de Hruna'],
  ['Le Sonneur', 'du Sonneur'],
  ['Les Noyés', 'des Noyés'],
  ['Lestrade', 'de Lestrade'],
])('writes "de" before %s', (name, said) => {
  expect(ofName(name)).toBe(said);
  expect(beforeName('élève de', name)).toBe(`élève ${said}`);
});

it('leaves other words as they are before a name', () => {
  expect(beforeName('aide', 'Octave')).toBe('aide Octave');
});

it.each([
  ['élève de', 'Octave', 'élève d’'],
  ['élève de', 'Le Borgne', 'élève de'],
  ['aide', 'Octave', 'aide'],
])('in a field of its own, “%s” before %s reads “%s”, and is stored whole', (words, name, shown) => {
  expect(elidedBefore(words, name)).toBe(shown);
  expect(unelided(shown)).toBe(words);
});
