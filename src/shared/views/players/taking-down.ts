import type { Scene } from '@shared/document/journal-schema';
import { stretchesOf } from '@shared/document/prose/script';
import type { Campaign } from '@shared/document/schema';
import type { Showing } from './showing';

type Watch = (later: Campaign) => boolean;

function scenesOf({ sessions }: Campaign): Scene[] {
  return Object.values(sessions).flatMap(({ scenes }) => scenes);
}

/** Tells whether the scenes that held a passage have all been deleted. */
function watchScenes(campaign: Campaign, text: string): Watch {
  const holders = scenesOf(campaign)
    .filter(({ notes }) => notes.includes('>') && stretchesOf(notes).some(({ passage }) => passage === text))
    .map(({ id }) => id);
  return (later) => holders.length > 0 && !scenesOf(later).some(({ id }) => holders.includes(id));
}

/** The id of what a handout would cover: a Roll for Shoes roll, or the fight whose map the players can see. */
function covered({ shoes, encounters, maps, table }: Campaign): string | null {
  const running = encounters[table.current ?? ''];
  const map = running?.fight ? maps[running.map ?? ''] : undefined;
  return shoes.contest?.id ?? (map && (!map.fog || map.revealed.length > 0) ? table.current : null);
}

function watchPlay(campaign: Campaign): Watch {
  let last = covered(campaign);
  return (later) => {
    const before = last;
    last = covered(later);
    return last !== null && last !== before;
  };
}

/** Starts to watch what the GM holds up. The answer is asked after each change, and tells when to take it down. */
export function watchShowing(campaign: Campaign, showing: Showing): Watch {
  // Miniatures may stand on it.
  if (showing.kind === 'map') return () => false;
  const watches = [watchPlay(campaign)];
  if (showing.kind === 'passage') watches.push(watchScenes(campaign, showing.text));
  return (later) => watches.some((isOver) => isOver(later));
}
