import { secretsIn } from '@shared/document/prose/secrets';
import { cutOut } from '@shared/document/prose/sections';
import { TEXT_LIMITS } from '@shared/rules/content/fields';
import { isNoteAsExported, markedText, readPage, splitPage, STAMP, type Digest, type Page } from './page';
import { cutAtLinks, type PagePiece } from './pieces';

/** The most that a link grows by, once it holds an id or a picture's name. */
const LINK_GROWTH = 32;
const PART = TEXT_LIMITS.prose / 8;

function fits(pieces: readonly PagePiece[]): boolean {
  const lengths = pieces.map((one) =>
    typeof one === 'string' ? one.length : 2 * one.written.length + LINK_GROWTH,
  );
  return lengths.reduce((sum, length) => sum + length, 0) <= TEXT_LIMITS.prose;
}

/** At a heading if one is near the middle, else at a line, and never within a secret's mark. */
function middleOf(source: string): number {
  const half = Math.floor(source.length / 2);
  const near = ['\n#', '\n\n', '\n', ' ']
    .map((gap) => source.indexOf(gap, half))
    .find((at) => at >= 0 && at < half + PART);
  const at = near ?? half;
  const split = secretsIn(source)
    .flatMap(({ from, to }) => [from, to - 2])
    .includes(at - 1);
  return split ? at + 1 : at;
}

function halves(source: string): string[] {
  if (source.length <= TEXT_LIMITS.prose && fits(cutAtLinks(source).pieces)) return [source];
  const middle = middleOf(source);
  return [cutOut(source, 0, middle), cutOut(source, middle, source.length)].flatMap(halves);
}

/** Its links were shorter in the note that it was exported from, and will be again. */
function wasOneNote(page: Page): boolean {
  return isNoteAsExported(page) || (page.stamp !== null && page.source.length <= TEXT_LIMITS.prose);
}

/** A file too long for one note gives several: `Log`, `Log (2)`… */
export function readPages(path: string, written: string, digest: Digest): Page[] {
  const split = splitPage(written);
  const mayFit =
    split.body.length <= TEXT_LIMITS.prose || split.properties.some(({ name }) => name === STAMP);
  const whole = mayFit ? readPage(path, split, digest) : null;
  if (whole && (fits(whole.pieces) || wasOneNote(whole))) return [whole];
  return halves(markedText(split, Boolean(whole?.stamp))).map((body, at) => {
    const page = readPage(
      path,
      { properties: at === 0 ? split.properties : [], unread: null, body },
      digest,
      body,
    );
    if (at === 0) return page;
    const placeAt: Page['placeAt'] = (part) => {
      const { name, folder } = page.placeAt(part.replace(/#\d+$/, ''));
      return { name: `${name} (${at + 1})`, folder };
    };
    // No page has such a path, whereas one may be called `Log (2).md`.
    const part = `${path}#${at + 1}`;
    return { ...page, path: part, ...placeAt(part), placeAt };
  });
}
