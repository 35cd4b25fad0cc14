import { invertedEffects } from '@codemirror/commands';
import { MapMode, StateEffect, StateField, type ChangeDesc } from '@codemirror/state';
import { z } from 'zod';
import type { Found } from '@shared/tools/statblock/read';
import { TARGETS } from '@shared/tools/statblock/trace';

const correctionSchema = z.object({
  /** A character of the paste. The correction follows it through edits, splits and joins, and goes with it. */
  at: z.int(),
  /** Which creature of an export, where all share one stretch of text. */
  nth: z.int().optional(),
  assigned: z.tuple([z.string(), z.enum(TARGETS)]).optional(),
  name: z.string().optional(),
  wildCard: z.boolean().optional(),
  skipped: z.boolean().optional(),
});
export type Correction = z.infer<typeof correctionSchema>;

export const correctionsSchema = z.object({
  seams: z.object({ splits: z.array(z.int()).readonly(), joins: z.array(z.int()).readonly() }),
  creatures: z.array(correctionSchema),
});
export type Corrections = z.infer<typeof correctionsSchema>;

export const NO_CORRECTIONS: Corrections = { seams: { splits: [], joins: [] }, creatures: [] };

export const setCorrections = StateEffect.define<Corrections>();

function moved({ seams, creatures }: Corrections, changes: ChangeDesc): Corrections {
  const follow = (places: readonly number[]): number[] =>
    places.flatMap((at) => changes.mapPos(at, -1, MapMode.TrackDel) ?? []);
  return {
    seams: { splits: follow(seams.splits), joins: follow(seams.joins) },
    creatures: creatures.flatMap((one) => {
      const at = changes.mapPos(one.at, 1, MapMode.TrackAfter);
      return at === null ? [] : { ...one, at };
    }),
  };
}

/** What the GM changed in the reading. It lives in the editor's state, so that one history undoes it and typing. */
export const corrections: StateField<Corrections> = StateField.define({
  create: () => NO_CORRECTIONS,
  update(value, { effects, changes }) {
    const set = effects.findLast((effect) => effect.is(setCorrections));
    return set ? set.value : changes.empty ? value : moved(value, changes);
  },
  provide: () =>
    invertedEffects.of(({ startState, effects, docChanged }) =>
      docChanged || effects.some((effect) => effect.is(setCorrections))
        ? [setCorrections.of(startState.field(corrections))]
        : [],
    ),
});

export function corrects({ at, nth }: Correction, found: Found, index: number): boolean {
  return found.exported ? nth === index : nth === undefined && found.from <= at && at < found.to;
}
