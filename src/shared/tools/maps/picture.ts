import { imageSize } from 'image-size';
import { WIDEST_MAP } from '@shared/rules/combat/squares';
import { pictureExtension } from '@shared/rules/content/picture-kinds';
import type { Size } from '@shared/rules/map/areas';
import { sizeOver } from '@shared/rules/map/align';
import { refuse } from '@shared/text/refusal';
import { drafted, titleOfFile, type MapReading } from './reading';
import { mapFileWords } from './words';

/** What a canvas can draw, and a small computer hold. */
const LONGEST_SIDE = 16_384;
const MEGAPIXELS = 120;
/** The squares given to the longer side of a picture that says nothing of its grid. */
const GUESSED = 30;
/** How far from square the squares may be, for figures in a name to be taken as a size. */
const STRETCH = 1.25;
/** From this EXIF orientation on, a photograph is shown on its side. */
const TURNED = 5;

const SIZE_IN_NAME = /([[(]\s*)?(?<![\d.,])(\d{1,4})\s*[x×]\s*(\d{1,4})(?!\d|\s*px)(\s*[\])])?/gi;
const CELL_IN_NAME = /(?<![\dx×])(\d{2,3})\s*(?:ppi|ppg|dpi|px)(?![a-z])/i;

function measured(bytes: Uint8Array): ReturnType<typeof imageSize> | null {
  try {
    return pictureExtension(bytes) ? imageSize(bytes) : null;
  } catch {
    return null;
  }
}

/** As it is shown. */
export function pixelsOf(file: string, bytes: Uint8Array): Size {
  const size = measured(bytes);
  if (!size || !(size.width >= 1 && size.height >= 1)) refuse('bad_picture', mapFileWords.badPicture(file));
  const { width, height, orientation = 1 } = size;
  if (Math.max(width, height) > LONGEST_SIDE || width * height > MEGAPIXELS * 1e6)
    refuse('too_big', mapFileWords.tooManyPixels(file, width, height, LONGEST_SIDE, MEGAPIXELS));
  return orientation >= TURNED ? { width: height, height: width } : { width, height };
}

/** `[10x15]`, or `10x15` where that fits the picture. Some makers write the height first. */
function sizeInName(title: string, pixels: Size): { size: Size; written: string } | undefined {
  const stretch = ({ width, height }: Size): number =>
    Math.exp(Math.abs(Math.log(pixels.width / width / (pixels.height / height))));
  for (const [written, bracket, first, second] of title.matchAll(SIZE_IN_NAME)) {
    const stated = { width: Number(first), height: Number(second) };
    const isPixels = stated.width === pixels.width || Math.max(stated.width, stated.height) > WIDEST_MAP;
    if (isPixels || stated.width * stated.height === 0) continue;
    const turned = { width: stated.height, height: stated.width };
    const size = [stated, turned].find((one) => stretch(one) <= STRETCH) ?? (bracket ? stated : undefined);
    if (size) return { size, written };
  }
  return undefined;
}

export function readPicture(file: string, bytes: Uint8Array): MapReading {
  const pixels = pixelsOf(file, bytes);
  const title = titleOfFile(file);
  const named = sizeInName(title, pixels);
  const longest = Math.max(pixels.width, pixels.height);
  const stated = Number(CELL_IN_NAME.exec(title)?.[1]);
  const isStated = stated >= longest / WIDEST_MAP && stated <= longest / 2;
  const cell = isStated ? stated : longest / GUESSED;
  const backdrop = {
    ...pixels,
    picture: null,
    cellWidth: named ? pixels.width / named.size.width : cell,
    cellHeight: named ? pixels.height / named.size.height : cell,
    offsetX: 0,
    offsetY: 0,
    guessed: !named && !isStated,
  };
  const size = sizeOver(backdrop);
  const name = (named ? title.replace(named.written, ' ') : title)
    .replace(/\s+/g, ' ')
    .replace(/^[ -]+|[ -]+$/g, '');
  return { map: drafted(file, { name, ...size, backdrop }), picture: bytes };
}
