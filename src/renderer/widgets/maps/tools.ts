import BrickWall from '@lucide/svelte/icons/brick-wall';
import ChartNoAxes from '@lucide/svelte/icons/chart-no-axes-column-decreasing';
import Circle from '@lucide/svelte/icons/circle';
import CircleDot from '@lucide/svelte/icons/circle-dot';
import DoorClosed from '@lucide/svelte/icons/door-closed';
import Eraser from '@lucide/svelte/icons/eraser';
import Eye from '@lucide/svelte/icons/eye';
import EyeOff from '@lucide/svelte/icons/eye-off';
import Grid from '@lucide/svelte/icons/grid-3x3';
import MapPin from '@lucide/svelte/icons/map-pin';
import Mountain from '@lucide/svelte/icons/mountain';
import Square from '@lucide/svelte/icons/square';
import SquareDashed from '@lucide/svelte/icons/square-dashed';
import Waves from '@lucide/svelte/icons/waves';
import type { Point } from '@shared/rules/combat/squares';
import { isInside, middleOf } from '@shared/rules/map/areas';
import { roomAround } from '@shared/rules/map/fog';
import type { Area, BattleMap, Segment } from '@shared/rules/map/schema';
import { squareAt } from '@shared/views/players/map/shapes';
import { run } from '@renderer/state';
import type { Icon } from '@renderer/ui';
import { strokeArea, downOf, erasedBy, isClick, rectangleOf, wallOf, type PointerStroke } from './strokes';
import type { toolWords } from './words';

export type ToolName = keyof typeof toolWords;

export interface Tool {
  icon: Icon;
  /** What the stroke is about to change. */
  preview(map: BattleMap, stroke: PointerStroke): { areas?: Area[]; line?: Segment; round?: boolean };
  /** `across` is how many squares a stroke that aligns the grid is wide. */
  use(map: BattleMap, stroke: PointerStroke, across: number): Promise<unknown> | null;
}

const squares: Tool['preview'] = (map, stroke) => ({ areas: [strokeArea(map, stroke)] });

function fog(icon: Icon, shown: boolean): Tool {
  return {
    icon,
    preview: (map, stroke) => ({
      areas: isClick(stroke) ? roomAround(map, squareAt(stroke.to)) : [strokeArea(map, stroke)],
    }),
    use(map, stroke) {
      if (isClick(stroke) && !isInside(map, stroke.to)) return null;
      const where = isClick(stroke) ? squareAt(stroke.to) : strokeArea(map, stroke);
      return run('map.reveal', { map: map.id, where, shown });
    },
  };
}

function room(icon: Icon, round: boolean): Tool {
  return {
    icon,
    preview: (map, stroke) => ({ areas: [strokeArea(map, stroke)], round }),
    use: (map, stroke) => run('map.draw', { map: map.id, rooms: [{ ...strokeArea(map, stroke), round }] }),
  };
}

function ground(icon: Icon, kind: 'clear' | 'difficult' | 'water'): Tool {
  return {
    icon,
    preview: squares,
    use: (map, stroke) => run('map.ground', { map: map.id, areas: [strokeArea(map, stroke)], ground: kind }),
  };
}

function align({ id, backdrop }: BattleMap, stroke: PointerStroke, across: number): Promise<unknown> | null {
  if (!backdrop || isClick(stroke)) return null;
  const { x, y, width, height } = rectangleOf(stroke);
  const { cellWidth, cellHeight, offsetX, offsetY } = backdrop;
  const from: Point = { x: offsetX + x * cellWidth, y: offsetY + y * cellHeight };
  const [wide, tall] = [width * cellWidth, height * cellHeight];
  const down = Math.round((tall / wide) * across);
  // A drag along one line says nothing of the squares' height.
  const to = { x: from.x + wide, y: from.y + (down === 0 ? wide / across : tall) };
  return run('map.align', { map: id, from, to, across, down: down || 1 });
}

export const TOOLS: Record<ToolName, Tool> = {
  reveal: fog(Eye, true),
  hide: fog(EyeOff, false),
  room: room(Square, false),
  round: room(Circle, true),
  wall: {
    icon: BrickWall,
    preview: (map, stroke) => ({ line: wallOf(map, stroke) }),
    use: (map, stroke) => run('map.draw', { map: map.id, walls: [wallOf(map, stroke)] }),
  },
  door: {
    icon: DoorClosed,
    preview: (map, stroke) => ({ line: wallOf(map, stroke) }),
    use: (map, stroke) => run('map.draw', { map: map.id, doors: [{ span: wallOf(map, stroke) }] }),
  },
  column: {
    icon: CircleDot,
    preview: (map, { to }) => ({ areas: [strokeArea(map, { from: to, to })], round: true }),
    use: (map, { to }) =>
      run('map.draw', { map: map.id, columns: [middleOf(strokeArea(map, { from: to, to }))] }),
  },
  stairs: {
    icon: ChartNoAxes,
    preview: squares,
    use: (map, stroke) =>
      run('map.draw', { map: map.id, stairs: [{ ...strokeArea(map, stroke), down: downOf(stroke) }] }),
  },
  difficult: ground(Mountain, 'difficult'),
  water: ground(Waves, 'water'),
  clear: ground(SquareDashed, 'clear'),
  pin: {
    icon: MapPin,
    preview: (map, { to }) => squares(map, { from: to, to }),
    use: (map, { to }) =>
      run('map.addPin', { map: map.id, pin: { at: middleOf(strokeArea(map, { from: to, to })) } }),
  },
  erase: {
    icon: Eraser,
    preview: (map, stroke) => erasedBy(map, stroke)?.preview ?? {},
    use(map, stroke) {
      const erased = erasedBy(map, stroke);
      return erased && run('map.erase', { map: map.id, ...erased.parts });
    },
  },
  align: { icon: Grid, preview: (_map, stroke) => ({ areas: [rectangleOf(stroke)] }), use: align },
};
