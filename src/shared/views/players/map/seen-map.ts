import type { Door } from '@shared/document/door/door';
import { tokensOn } from '@shared/features/maps/tokens';
import type { Point } from '@shared/rules/combat/squares';
import { squaresIn } from '@shared/rules/map/areas';
import { revealedOf } from '@shared/rules/map/fog';
import type { Area } from '@shared/rules/map/schema';
import type { Showing } from '../showing';
import type { Plan } from './plan';
import { seenPlan } from './seen-plan';
import { countedFrom, planFrom } from './shifted';
import { areaOfToken, isPlaced, seenLookOf, type TokenLook } from './tokens';

/** How the GM has pointed the players' screen at a map. */
interface Framing {
  /** Null follows what is revealed. */
  frame: Area | null;
  /** The side of a true inch in pixels, on a screen laid flat. */
  inch: number | null;
}

/** Frames a map of which `box` is revealed, in the map's own squares. All that the players get is counted from `origin`. */
export type Pointing = (map: string, box: Area) => Framing & { origin: Point };

const following: Pointing = (_map, box) => ({ origin: box, frame: null, inch: null });

export interface SeenMap extends Framing {
  id: string;
  /** Null while nothing is revealed. */
  plan: Plan | null;
  tokens: TokenLook[];
}

/** The map that the GM holds up. With nothing held up, that of the fight, once some of it is revealed. */
export function seenMap({ campaign }: Door, showing: Showing | null, point = following): SeenMap | null {
  const running = campaign.encounters[campaign.table.current ?? ''];
  const fought = running?.fight ? running.map : null;
  const id = showing ? showing.kind === 'map' && showing.id : fought;
  const map = id ? campaign.maps[id] : undefined;
  if (!map) return null;
  const plan = seenPlan(map);
  if (!plan) return showing && { id: map.id, plan, tokens: [], frame: null, inch: null };
  const { origin, frame, inch } = point(map.id, plan.box);
  const encounter = id === fought ? running : undefined;
  const revealed = revealedOf(map);
  const tokens = tokensOn(campaign, { map: map.id, encounter: encounter?.id ?? null })
    .filter(isPlaced)
    .filter((token) => !token.hidden && squaresIn(areaOfToken(token)).some((at) => revealed.has(at)))
    .map((token) => seenLookOf(token, encounter?.fight?.turn))
    .map((look) => ({ ...look, area: countedFrom(origin, look.area) }));
  return {
    id: map.id,
    plan: planFrom(origin, plan),
    tokens,
    frame: frame && countedFrom(origin, frame),
    inch,
  };
}
