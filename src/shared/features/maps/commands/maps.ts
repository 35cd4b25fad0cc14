import { z } from 'zod';
import { applyChange, changeOf } from '@shared/document/change';
import { command } from '@shared/document/command';
import type { Campaign } from '@shared/document/schema';
import { need, undrafted } from '@shared/document/things';
import { WIDEST_MAP, type Point } from '@shared/rules/combat/squares';
import { idSchema } from '@shared/rules/content/fields';
import { aligned, regridded, sizeOver } from '@shared/rules/map/align';
import { isInside } from '@shared/rules/map/areas';
import { hasRoom } from '@shared/rules/map/move-plan';
import { mapDraftSchema, mapSchema, type BattleMap, type Segment } from '@shared/rules/map/schema';
import { refuse } from '@shared/text/refusal';
import { holderSchema, onMap, type MapHolder } from '../inputs';
import { mapRefusals, mapSteps } from '../words';

/** Tokens keep their squares while there is no map, and on a new one that has room for them all where they stand. */
function attach(campaign: Campaign, { kind, id }: MapHolder, map: string | null): void {
  const holder = need(campaign, kind, id);
  if (holder.map === map) return;
  holder.map = map;
  if (map === null || !('roster' in holder)) return;
  const ground = undrafted(campaign.maps[map]!);
  const squares = [
    ...holder.roster.flatMap((entry) => entry.squares ?? []),
    ...(holder.fight?.groups ?? []).flatMap(({ members }) => members.map(({ at }) => at)),
  ];
  if (squares.every((at) => !at || (isInside(ground, at) && hasRoom(ground, [], { ...at, size: 1 })))) return;
  for (const entry of holder.roster) delete entry.squares;
  for (const { members } of holder.fight?.groups ?? []) for (const member of members) delete member.at;
}

/** Keeps what was traced over the picture where it was. */
function retrace(map: BattleMap, move: (point: Point) => Point): void {
  function moveSegment([x1, y1, x2, y2]: Segment): Segment {
    const [from, to] = [move({ x: x1, y: y1 }), move({ x: x2, y: y2 })];
    return [from.x, from.y, to.x, to.y];
  }
  map.walls = undrafted(map.walls).map(moveSegment);
  map.objects = undrafted(map.objects).map(moveSegment);
  map.columns = undrafted(map.columns).map(move);
  for (const door of map.doors) door.span = moveSegment(door.span);
  for (const pin of map.pins) pin.at = move(pin.at);
}

const pixelSchema = z.object({ x: z.number(), y: z.number() });
const countSchema = z.number().min(1).max(WIDEST_MAP);

export const wholeMapCommands = {
  /** A blank grid needs only a name. */
  'map.create': command({
    input: z.object({ holder: holderSchema.nullable().default(null), map: mapDraftSchema }),
    label: ({ map }) => mapSteps.create(map.name),
    run(campaign, { holder, map }, { newId }): string {
      const id = newId('map');
      campaign.maps[id] = { id, ...map, party: {} };
      if (holder) attach(campaign, holder, id);
      return id;
    },
  }),
  /** Shares a map, with its doors and its fog, or with `copy` gives the holder one of its own. */
  'map.attach': command({
    input: z.object({ holder: holderSchema, map: idSchema.nullable(), copy: z.boolean().default(false) }),
    label: ({ map }) => (map === null ? mapSteps.detach : mapSteps.attach),
    run(campaign, { holder, map, copy }, { newId }): string | null {
      const chosen = map === null ? null : undrafted(need(campaign, 'map', map));
      const id = chosen && copy ? newId('map') : map;
      if (chosen && id !== null && copy) campaign.maps[id] = { ...chosen, id };
      attach(campaign, holder, id);
      return id;
    },
  }),
  'map.edit': command({
    input: onMap.extend({
      change: changeOf(mapSchema.pick({ story: true, width: true, height: true, fog: true })),
    }),
    label: () => mapSteps.edit,
    merge: ({ map, change }) => ('fog' in change ? null : `${map} ${Object.keys(change).join()}`),
    run(campaign, { map, change }) {
      applyChange(need(campaign, 'map', map), change);
    },
  }),
  /** `from` and `to` are opposite corners of some squares of the picture, in its pixels. */
  'map.align': command({
    input: onMap.extend({ from: pixelSchema, to: pixelSchema, across: countSchema, down: countSchema }),
    label: () => mapSteps.align,
    run(campaign, { map: id, from, to, across, down }) {
      const map = need(campaign, 'map', id);
      const before = undrafted(map.backdrop) ?? refuse('no_picture', mapRefusals.noPicture);
      const backdrop = aligned(before, from, to, across, down);
      const size = sizeOver(backdrop);
      if (!(size.width <= WIDEST_MAP && size.height <= WIDEST_MAP))
        refuse('too_big', mapRefusals.tooFine(WIDEST_MAP));
      retrace(map, (point) => regridded(point, before, backdrop));
      // The same squares would now show other parts of the picture.
      Object.assign(map, size, { backdrop, revealed: [] });
    },
  }),
};
