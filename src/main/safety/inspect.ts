import type { Inspection } from '@shared/bridge/safety';
import { contentsOf } from '@shared/campaign/contents';
import { allThings, type Found } from '@shared/campaign/references';
import type { Campaign } from '@shared/campaign/schema';
import { findThing } from '@shared/campaign/things';
import { compareNames } from '@shared/i18n/text';
import { isDeepStrictEqual } from '../builtins';

const names = (things: Found[]): string[] => things.map(({ thing }) => thing.name).sort(compareNames);

export function inspect(backup: Campaign, present: Campaign): Inspection {
  const kept = allThings(backup);
  return {
    contents: contentsOf(backup),
    returning: names(kept.filter((found) => !findThing(present, found))),
    leaving: names(allThings(present).filter((found) => !findThing(backup, found))),
    reverting: names(
      kept.filter((found) => {
        const now = findThing(present, found);
        return now && !isDeepStrictEqual(now, found.thing);
      }),
    ),
  };
}
