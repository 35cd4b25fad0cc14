import { expect, it } from 'vitest';
import { RAIL, readRoute, writeRoute } from '@renderer/state/routes';

it('reads back the route that it wrote', () => {
  const route = { screen: 'rules', id: 'talents/peau de bois & œ', view: 'edit' };
  expect(readRoute(writeRoute(route), 'savage_of_legend')).toEqual(route);
});

it('falls back on the first screen of the game', () => {
  expect(readRoute(undefined, 'savage_of_legend')).toEqual({ screen: 'overview' });
  expect(readRoute('screen=encounters', 'roll_for_shoes')).toEqual({ screen: 'shoes' });
});

it.each(Object.keys(RAIL))('keeps the rail of %s to nine screens, one for each digit', (game) => {
  expect(RAIL[game].length).toBeLessThanOrEqual(9);
});
