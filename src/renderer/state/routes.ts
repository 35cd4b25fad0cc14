import { kindsOf, screensOf } from '@shared/document/kinds/each-kind';
import type { Game } from '@shared/document/schema';
import type { screenNames } from './words';

export type Screen = keyof typeof screenNames;

export interface Route {
  screen: Screen;
  /** What is selected. */
  id?: string;
  /** The screen's own business: a tab, a generator, an editor. */
  view?: string;
}

const thingScreens = (game: Game): Screen[] => [...new Set(kindsOf(game).flatMap(screensOf))];

export const RAIL: Record<Game, Screen[]> = {
  savage_of_legend: ['overview', ...thingScreens('savage_of_legend'), 'rules'],
  roll_for_shoes: thingScreens('roll_for_shoes'),
};

export const TOOL_SCREENS: Screen[] = ['exchange', 'backups', 'bin', 'settings'];

/** The route that was remembered, or the game's first screen if it makes no sense. */
export function readRoute(written: string | undefined, game: Game): Route {
  const fields = new URLSearchParams(written);
  const screen = [...RAIL[game], ...TOOL_SCREENS].find((one) => one === fields.get('screen'));
  if (!screen) return { screen: RAIL[game][0]! };
  return { screen, id: fields.get('id') ?? undefined, view: fields.get('view') ?? undefined };
}

export function writeRoute({ screen, id, view }: Route): string {
  return String(new URLSearchParams({ screen, ...(id && { id }), ...(view && { view }) }));
}
