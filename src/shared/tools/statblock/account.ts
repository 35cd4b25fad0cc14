import { joined } from '@shared/text/text';
import { adopt, type Imported } from './adopt/adopt';
import type { AdoptionContext } from './adopt/draft';
import { file, type Filed } from './filing';
import type { Listing } from './listing';
import type { PieceOutcome, SourcePiece } from './piece';
import type { Assignments, TracedPart, Span } from './trace';

interface Placed extends SourcePiece, Span {
  key: string;
}

/** In the source's order. A cell of remarks that lies inside a table's statistic keeps no stretch of its own. */
function placed(pieces: readonly SourcePiece[]): Placed[] {
  const seen = new Map<string, number>();
  let reached = 0;
  return pieces
    .map((piece) => ({ ...piece, ...(piece.words.span() ?? { from: 0, to: 0 }) }))
    .sort((a, b) => a.from - b.from)
    .map((piece) => {
      const { text } = piece.words;
      const count = (seen.get(text) ?? 0) + 1;
      seen.set(text, count);
      const from = Math.max(piece.from, reached);
      reached = Math.max(from, piece.to);
      return { ...piece, from, to: reached, key: `${count} ${text}` };
    });
}

const WORST_FIRST: PieceOutcome['status'][] = ['dropped', 'leftOver', 'text', 'read', 'label'];

function partOf({ key, from, to, doubts: own }: Placed, outcomes: readonly PieceOutcome[]): TracedPart {
  const doubts = [...own, ...outcomes.flatMap((one) => one.doubts)];
  const became = outcomes.flatMap((one) => one.became ?? []);
  const [worst] = outcomes.toSorted((a, b) => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status));
  const { target = null, status = 'label' } = worst ?? {};
  const guessed = status === 'read' && doubts.length > 0;
  return {
    key,
    from,
    to,
    target,
    status: guessed ? 'guessed' : status,
    became: became.length > 0 ? joined(became) : null,
    doubts,
  };
}

/** These hold one value, so what the GM puts there comes before what the reader found. */
const SINGLE = new Set<SourcePiece['place']>(['name', 'race', 'circle', 'attributes', 'derived']);

function withMoves({ base, pieces }: Listing, moves: Assignments, setting: AdoptionContext): Imported {
  const draft = structuredClone(base);
  const isMoved = ({ key }: Placed): boolean => Object.hasOwn(moves, key);
  const all = placed(pieces).map((piece) =>
    isMoved(piece) ? { ...piece, place: moves[piece.key]!, doubts: [] } : piece,
  );
  const first = (piece: Placed): number => Number(isMoved(piece) && SINGLE.has(piece.place));
  const filed = new Map<Placed, Filed[]>(
    all.toSorted((a, b) => first(b) - first(a)).map((piece) => [piece, file(draft, piece, isMoved(piece))]),
  );
  const { reading, profile, warnings, outcomes, writtenNames } = adopt(draft, setting);
  const parts = all.map((piece) =>
    partOf(
      piece,
      filed.get(piece)!.flatMap((one) => (typeof one === 'string' ? (outcomes.get(one) ?? []) : one)),
    ),
  );
  const isLeft = ({ status }: TracedPart): number => Number(status === 'leftOver');
  const distinct = new Map(
    [...parts.toSorted((a, b) => isLeft(a) - isLeft(b)).flatMap((part) => part.doubts), ...warnings].map(
      (one) => [one.en, one],
    ),
  );
  return {
    reading,
    profile,
    warnings: [...distinct.values()],
    parts: parts.filter(({ from, to }) => to > from),
    writtenNames,
  };
}

/** A guess that the GM agrees with is a doubt no more. */
function withGuessesConfirmed(imported: Imported, assignments: Assignments): Imported {
  const isConfirmed = ({ key, target, status }: TracedPart): boolean =>
    status === 'guessed' && assignments[key] === target;
  const doubtsOf = (parts: TracedPart[]): Set<string> =>
    new Set(parts.flatMap(({ doubts }) => doubts.map(({ en }) => en)));
  const parts = imported.parts.map((part): TracedPart =>
    isConfirmed(part) ? { ...part, status: 'read', doubts: [] } : part,
  );
  const [before, after] = [doubtsOf(imported.parts), doubtsOf(parts)];
  return {
    ...imported,
    parts,
    warnings: imported.warnings.filter(({ en }) => after.has(en) || !before.has(en)),
  };
}

/** Makes a sheet of a source's pieces, as the GM corrected them, and says what each became. */
export function account(listing: Listing, assignments: Assignments, setting: AdoptionContext): Imported {
  const unaided = withMoves(listing, {}, setting);
  const stays = ({ key, target, status }: TracedPart): boolean =>
    assignments[key] === target && (status === 'guessed' || status === 'read');
  const moves = unaided.parts.filter((part) => Object.hasOwn(assignments, part.key) && !stays(part));
  const moved = Object.fromEntries(moves.map(({ key }) => [key, assignments[key]!]));
  const corrected = moves.length > 0 ? withMoves(listing, moved, setting) : unaided;
  const confirmed = Object.fromEntries(
    Object.entries(assignments).filter(([key]) => !Object.hasOwn(moved, key)),
  );
  return withGuessesConfirmed(corrected, confirmed);
}
