import type { Outline, Span } from '@shared/campaign/outline';

function* places(bytes: Buffer, mark: string): Generator<number> {
  const wanted = Buffer.from(mark);
  for (let at = bytes.indexOf(wanted); at >= 0; at = bytes.indexOf(wanted, at + 1)) yield at;
}

/** For what `serialise` wrote, alone. No JSON string holds a line break, so one followed by tabs marks a depth. */
export function outlineOf(bytes: Buffer): Outline {
  const starts = [...places(bytes, '\n\t"')];
  const sections = starts.map((start, index): [string, Span] => {
    const colon = bytes.indexOf('": ', start);
    const end = index + 1 < starts.length ? starts[index + 1]! - ','.length : bytes.lastIndexOf('\n}');
    return [bytes.toString('utf8', start + '\n\t"'.length, colon), [colon + '": '.length, end]];
  });
  const [from, to] = sections.find(([key]) => key === 'log')![1];
  const chunks = [...places(bytes.subarray(from, to), '\n\t\t{')].map((place): Outline['chunks'][number] => {
    const start = from + place;
    const opening = bytes.indexOf('[\n', start);
    return {
      heading: [start, opening],
      events: [opening, bytes.indexOf('\n\t\t]', opening) + '\n\t\t]'.length],
    };
  });
  return { sections, chunks };
}
