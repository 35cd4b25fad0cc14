import type { Campaign, LogChunk } from './schema';

/** Offsets in bytes. */
export type Span = [start: number, end: number];

export interface Section {
  key: string;
  value: Span;
  /** In the log or a collection, where each chunk or thing starts, and lastly where the next would. */
  starts?: number[];
}

/** Where the parts of a campaign's file are. */
export type Outline = Section[];

/** A campaign as UTF-8 JSON, with its outline if this build laid it out. */
export interface CampaignText {
  bytes: Uint8Array;
  outline: Outline | null;
}

const LINE_BREAK = 10;
const decoder = new TextDecoder();

function parseWhenRead(owner: object, key: string, text: Uint8Array): void {
  function keep(value: unknown): unknown {
    Object.defineProperty(owner, key, { value, writable: true });
    return value;
  }
  const get = (): unknown => keep(JSON.parse(decoder.decode(text)));
  Object.defineProperty(owner, key, { get, set: keep, enumerable: true, configurable: true });
}

/** Each entry's first line ends with the bracket that opens its body. */
function entriesAt(bytes: Uint8Array, starts: number[]): { heading: string; body: Uint8Array }[] {
  return starts.slice(0, -1).map((start, index) => {
    const opening = bytes.indexOf(LINE_BREAK, start + 1) - 1;
    const end = starts[index + 1]! - ','.length;
    return { heading: decoder.decode(bytes.subarray(start, opening)), body: bytes.subarray(opening, end) };
  });
}

function logAt(bytes: Uint8Array, starts: number[]): LogChunk[] {
  return entriesAt(bytes, starts).map(({ heading, body }) => {
    const chunk = JSON.parse(`${heading}null}`) as LogChunk;
    parseWhenRead(chunk, 'events', body.subarray(0, -'}'.length));
    return chunk;
  });
}

function collectionAt(bytes: Uint8Array, starts: number[]): object {
  const things = {};
  for (const { heading, body } of entriesAt(bytes, starts))
    parseWhenRead(things, JSON.parse(heading.slice(0, -': '.length)) as string, body);
  return things;
}

/** Validates nothing. A screen needs little of a campaign, so each thing and each chunk waits until it is read. */
export function parseCampaign({ bytes, outline }: CampaignText): Campaign {
  if (!outline) return JSON.parse(decoder.decode(bytes)) as Campaign;
  const sections = outline.map(({ key, value, starts }): [string, unknown] => {
    if (!starts) return [key, JSON.parse(decoder.decode(bytes.subarray(...value)))];
    return [key, (key === 'log' ? logAt : collectionAt)(bytes, starts)];
  });
  return Object.fromEntries(sections) as Campaign;
}
