import { fromBase64 } from '@exodus/bytes/base64.js';
import simplify from 'simplify-js';
import { z } from 'zod';
import type { Point } from '@shared/rules/combat/squares';
import type { Segment } from '@shared/rules/map/schema';
import { clipped, lengthOf } from '@shared/rules/map/segments';
import { refuse } from '@shared/text/refusal';
import { pixelsOf } from './picture';
import {
  checkCounts,
  checkSize,
  drafted,
  fieldsOf,
  listOf,
  numberSchema,
  positionSchema,
  titleOfFile,
  type MapReading,
} from './reading';
import { mapFileWords } from './words';

/** In squares: a cave's wall comes with far more points than the rules can tell apart. */
const TOLERANCE = 0.01;
/** Lines are thinned by so many points at a time, which bounds the work that a crooked one makes. */
const STRETCH = 500;
/** A door on the picture's very edge is kept. */
const MARGIN = 0.25;

const side = numberSchema.pipe(z.number().min(1));
const lines = listOf(z.array(positionSchema));

const universalSchema = z.object({
  resolution: z.object({ map_origin: positionSchema.nullish(), map_size: z.object({ x: side, y: side }) }),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: listOf(
    z.object({ bounds: z.tuple([positionSchema, positionSchema]), closed: z.boolean().nullish() }),
  ),
  image: z.string().nullish(),
});

function pictureIn(file: string, image: string): Uint8Array {
  try {
    return fromBase64(image.replace(/^data:[^,]*,|\s/g, ''));
  } catch {
    return refuse('bad_picture', mapFileWords.badPicture(file));
  }
}

function thinned(line: Point[]): Point[][] {
  return Array.from({ length: Math.ceil((line.length - 1) / STRETCH) }, (_, index) =>
    simplify(line.slice(index * STRETCH, (index + 1) * STRETCH + 1), TOLERANCE, true),
  );
}

/** Its lights are left out: the picture already shows them. */
export function readUniversal(file: string, data: unknown): MapReading {
  const { resolution, line_of_sight, objects_line_of_sight, portals, image } = fieldsOf(
    file,
    universalSchema,
    data,
  );
  const { map_size: extent } = resolution;
  const origin = resolution.map_origin ?? { x: 0, y: 0 };
  const size = { width: Math.ceil(extent.x - TOLERANCE), height: Math.ceil(extent.y - TOLERANCE) };
  checkSize(file, size);

  /** A cropped export keeps the geometry of the whole level. */
  function within(from: Point, to: Point): Segment[] {
    const whole: Segment = [from.x - origin.x, from.y - origin.y, to.x - origin.x, to.y - origin.y];
    const part = clipped(whole, [-MARGIN, -MARGIN, size.width + MARGIN, size.height + MARGIN]);
    const rounded = part?.map((value) => Math.round(value * 1000) / 1000 + 0) as Segment | undefined;
    return rounded && lengthOf(rounded) > 0 ? [rounded] : [];
  }
  const segmentsOf = (all: Point[][]): Segment[] =>
    all.flatMap(thinned).flatMap((line) => line.slice(1).flatMap((to, index) => within(line[index]!, to)));

  const [walls, objects] = [segmentsOf(line_of_sight), segmentsOf(objects_line_of_sight)];
  // What is not closed is a window to Dungeondraft and an open door to other makers. Only the name tells them apart.
  const hasWindows = /\.dd2vtt$/i.test(file);
  const doors = portals
    .flatMap(({ bounds, closed }) => within(...bounds).map((span) => ({ span, open: closed === false })))
    .map(({ span, open }, index) => ({
      id: `door-${index + 1}`,
      span,
      state: open && !hasWindows ? ('open' as const) : ('closed' as const),
      bars: open && hasWindows,
    }));
  checkCounts(file, [walls, objects], [doors]);

  const picture = image ? pictureIn(file, image) : null;
  const pixels = picture && pixelsOf(file, picture);
  // The picture may have been scaled since `pixels_per_grid` was written.
  const backdrop = pixels && {
    ...pixels,
    cellWidth: pixels.width / extent.x,
    cellHeight: pixels.height / extent.y,
  };
  return {
    map: drafted(file, { name: titleOfFile(file), ...size, backdrop, walls, objects, doors }),
    picture,
  };
}
