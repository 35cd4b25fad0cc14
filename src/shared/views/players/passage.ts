import type { Scene } from '@shared/document/journal-schema';
import { stretchesOf } from '@shared/document/prose/script';
import type { Campaign } from '@shared/document/schema';

function scenesOf({ sessions }: Campaign): Scene[] {
  return Object.values(sessions).flatMap(({ scenes }) => scenes);
}

/** Notes which scenes hold a passage as it is shown. The answer tells, later, whether they have all been deleted. */
export function watchPassage(campaign: Campaign, text: string): (later: Campaign) => boolean {
  const holders = scenesOf(campaign)
    .filter(({ notes }) => notes.includes('>') && stretchesOf(notes).some(({ passage }) => passage === text))
    .map(({ id }) => id);
  return (later) => holders.length > 0 && !scenesOf(later).some(({ id }) => holders.includes(id));
}
