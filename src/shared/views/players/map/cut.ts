import { revealedOf } from '@shared/rules/map/fog';
import type { Area, Backdrop, BattleMap } from '@shared/rules/map/schema';
import { hashOf } from '@shared/text/hash';
import type { Plan } from './plan';
import { boundsOf } from './shapes';

/** The longest side of the players' copy of a picture, in pixels. */
const LONGEST = 4096;
const NAME = /^cut-([\w-]+)-\d+\.jpg$/;

/** How to make the players' copy of a map's picture: a black one, with the revealed parts drawn in. */
export interface PictureCut {
  picture: string;
  width: number;
  height: number;
  /** Where all the picture would lie, and the parts of it that are kept, in the copy's pixels. */
  whole: Area;
  parts: Area[];
}

/** The picture's pixels under some squares. */
function pixelsUnder(backdrop: Backdrop, area: Area): Area {
  const { width, height, cellWidth, cellHeight, offsetX, offsetY } = backdrop;
  const within = (pixels: number, side: number): number => Math.max(0, Math.min(side, Math.round(pixels)));
  const across = (squares: number): number => within(offsetX + squares * cellWidth, width);
  const down = (squares: number): number => within(offsetY + squares * cellHeight, height);
  const [x, y] = [across(area.x), down(area.y)];
  return { x, y, width: across(area.x + area.width) - x, height: down(area.y + area.height) - y };
}

/** The copy ends where the revealed parts do: its size must not tell how much is left to explore. */
function cutting(map: BattleMap): { cut: PictureCut; box: Area } | null {
  const { backdrop } = map;
  const areas = revealedOf(map).areas();
  if (!backdrop?.picture || areas.length === 0) return null;
  const revealed = areas.map((area) => pixelsUnder(backdrop, area));
  const box = boundsOf(revealed);
  [box.width, box.height] = [Math.max(1, box.width), Math.max(1, box.height)];
  const scale = Math.min(1, LONGEST / Math.max(box.width, box.height));
  function copied(area: Area): Area {
    const at = (pixels: number): number => Math.round(pixels * scale) + 0;
    const [left, top] = [area.x - box.x, area.y - box.y];
    const [x, y] = [at(left), at(top)];
    return { x, y, width: at(left + area.width) - x, height: at(top + area.height) - y };
  }
  const cut = {
    picture: backdrop.picture,
    width: Math.max(1, copied(box).width),
    height: Math.max(1, copied(box).height),
    whole: copied({ x: 0, y: 0, width: backdrop.width, height: backdrop.height }),
    parts: revealed.map(copied),
  };
  return { cut, box };
}

/** The number changes with the fog, so that the picture is loaded again. */
function nameOf(map: BattleMap, cut: PictureCut): string {
  return `cut-${map.id}-${hashOf(JSON.stringify(cut)) >>> 0}.jpg`;
}

/** The players' copy, and where it lies on the map. */
export function seenPicture(map: BattleMap): Plan['picture'] {
  const made = cutting(map);
  if (!made) return null;
  const { cellWidth, cellHeight, offsetX, offsetY } = map.backdrop!;
  const { x, y, width, height } = made.box;
  const corner = { x: (x - offsetX) / cellWidth, y: (y - offsetY) / cellHeight };
  return { file: nameOf(map, made.cut), ...corner, width: width / cellWidth, height: height / cellHeight };
}

export function isCutName(name: string): boolean {
  return NAME.test(name);
}

/** Null once the fog has changed: a name always gives the same pixels, since windows keep what they have loaded. */
export function cutNamed(maps: Record<string, BattleMap>, name: string): PictureCut | null {
  const map = Object.values(maps).find(({ id }) => id === NAME.exec(name)?.[1]);
  const cut = map && cutting(map)?.cut;
  return cut && nameOf(map, cut) === name ? cut : null;
}
