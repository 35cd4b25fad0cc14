import type { Outline, Section, Span } from '@shared/campaign/outline';

function placesOf(mark: string, bytes: Buffer, [from, to]: Span): number[] {
  const [wanted, part] = [Buffer.from(mark), bytes.subarray(0, to)];
  const places = [];
  for (let at = part.indexOf(wanted, from); at >= 0; at = part.indexOf(wanted, at + 1)) places.push(at);
  return places;
}

function sectionAt(bytes: Buffer, key: string, value: Span): Section {
  const opensObject = (start: number): boolean =>
    String.fromCharCode(bytes[bytes.indexOf('\n', start + 1) - 1]!) === '{';
  const starts = placesOf(key === 'log' ? '\n\t\t{' : '\n\t\t"', bytes, value);
  const hasEntries = starts.length > 0 && (key === 'log' || starts.every(opensObject));
  return hasEntries
    ? { key, value, starts: [...starts, value[1] - '\n\t}'.length + ','.length] }
    : { key, value };
}

/** For what `serialise` wrote, alone. No JSON string holds a line break, so one followed by tabs marks a depth. */
export function outlineOf(bytes: Buffer): Outline {
  const starts = placesOf('\n\t"', bytes, [0, bytes.length]);
  return starts.map((start, index) => {
    const colon = bytes.indexOf('": ', start);
    const end = index + 1 < starts.length ? starts[index + 1]! - ','.length : bytes.lastIndexOf('\n}');
    return sectionAt(bytes, bytes.toString('utf8', start + '\n\t"'.length, colon), [
      colon + '": '.length,
      end,
    ]);
  });
}
