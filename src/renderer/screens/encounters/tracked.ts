import { app, route, run } from '@renderer/state';
import type { MenuItem } from '@renderer/ui';
import { trackerWords } from '@renderer/widgets/encounters/words';
import { isFightingInPlay } from '@renderer/widgets/sessions/playing';

export const PREPARE = 'prepare';

/** The encounter whose tracker is on screen. */
export function trackedEncounter(): string | null {
  const { screen, id, view } = route();
  const { table, encounters } = app.campaign;
  if (isFightingInPlay()) return table.current;
  if (screen !== 'encounters' || view === PREPARE || (id ?? table.current) !== table.current) return null;
  return table.current && encounters[table.current]?.fight ? table.current : null;
}

export function deckChoice(): MenuItem {
  const { realCards } = app.campaign.table;
  return {
    label: realCards ? trackerWords.appCards : trackerWords.realCards,
    run: () => run('fight.realCards', { real: !realCards }),
  };
}
