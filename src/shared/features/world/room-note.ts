import { fallsWithin, marksPair, SECRET_MARK, secretsIn } from '@shared/document/prose/secrets';
import { ROOM_RULE } from '@shared/rules/map/kaer-room';
import { hashOf } from '@shared/text/hash';

/** Paragraphs at the even indexes, and what parts them at the odd. */
const piecesOf = (body: string): string[] => body.split(/(\s*\n\s*\n)/);

/** Of its words alone: a link's label and id change without the GM's hand. */
function digestOf(paragraph: string): number {
  const letters = paragraph.replace(/\[\[.*?\]\]/g, '').match(/[\p{L}\d]/gu) ?? [];
  return hashOf(letters.join(''));
}

export function digestsOf(head: string): number[] {
  return piecesOf(head)
    .filter((_, index) => index % 2 === 0)
    .map(digestOf);
}

/** A secret passage that is cut short is closed, or opened again, at the cut. */
function withoutDrawn(body: string, drawn: readonly number[]): string {
  const pieces = piecesOf(body);
  const rule = pieces.findIndex((piece) => piece.trim() === ROOM_RULE.trim());
  const goes = pieces.map((piece, index) => index === rule || drawn.includes(digestOf(piece)));
  const secrets = secretsIn(body);
  const markAt = (at: number): string => (fallsWithin(secrets, at) ? SECRET_MARK : '');
  let end = 0;
  const kept = pieces.flatMap((piece, index) => {
    const start = end;
    end += piece.length;
    if (index % 2 === 1 || goes[index]) return [];
    return (goes[index - 2] ? markAt(start) : '') + piece + (goes[index + 2] ? markAt(end) : '');
  });
  return kept.join('\n\n');
}

/** A room's note under a new head. Only the paragraphs that are still as they were `drawn` go. */
export function withHead(body: string, drawn: readonly number[], head: string): string {
  // Where marks do not pair, taking any away could lay a secret open.
  return head + ROOM_RULE + (marksPair(body) ? withoutDrawn(body, drawn) : body);
}
