import { withoutSecretCallouts } from './callouts';

export const SECRET_MARK = '%%';

export interface Passage {
  from: number;
  to: number;
  /** Without the marks at its ends. */
  text: string;
}

function pairsIn(source: string): Passage[] {
  return [...source.matchAll(/%%(.*?)%%/gs)].map((match) => ({
    from: match.index,
    to: match.index + match[0].length,
    text: match[1]!,
  }));
}

/** What a word starts after: a space, a bracket or an elision, then any quotes and marks of style. */
const BEFORE_WORD = /(?:^|[\s([«“]|\p{L}['’])["'*_]*$/u;

/** As in `%%one %%two%% three%%`: what lies between two pairs is itself written as a secret. */
function isInsideOut(source: string, before: Passage, after: Passage): boolean {
  const between = source.slice(before.to, after.from);
  const opens = BEFORE_WORD.test(before.text.slice(-8)) && /\S/.test(between.slice(0, 1));
  const closes = /\S/.test(between.slice(-1)) && !/^[\p{L}\d]/u.test(after.text);
  return opens && closes;
}

/** False when a mark is left over, or a secret lies within another: nobody can then tell which side is the secret. */
export function marksPair(source: string): boolean {
  const pairs = pairsIn(source);
  return (
    !source.includes(SECRET_MARK, pairs.at(-1)?.to) &&
    !pairs.some((pair, index) => index > 0 && isInsideOut(source, pairs[index - 1]!, pair))
  );
}

/** What stands between `%%` marks; if they do not pair, everything from the first one on. */
export function secretsIn(source: string): Passage[] {
  if (marksPair(source)) return pairsIn(source);
  const from = source.indexOf(SECRET_MARK);
  return [{ from, to: source.length, text: source.slice(from + SECRET_MARK.length) }];
}

export function fallsWithin(passages: readonly Passage[], at: number): boolean {
  return passages.some(({ from, to }) => from < at && at < to);
}

/** A callout meant for the GM needs no marks. */
export function withoutSecrets(source: string): string {
  let open = '';
  let at = 0;
  for (const { from, to } of secretsIn(source)) {
    open += source.slice(at, from);
    at = to;
  }
  return withoutSecretCallouts(open + source.slice(at));
}
