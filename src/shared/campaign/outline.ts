import type { Campaign, LogChunk } from './schema';

/** Offsets in bytes. */
export type Span = [start: number, end: number];

/** Where the parts of a campaign's file are. */
export interface Outline {
  sections: [key: string, value: Span][];
  /** The heading of each chunk of the log stops where its events start. */
  chunks: { heading: Span; events: Span }[];
}

/** A campaign as UTF-8 JSON, with its outline if this build laid it out. */
export interface CampaignText {
  bytes: Uint8Array;
  outline: Outline | null;
}

const decoder = new TextDecoder();

function withLazyEvents(chunk: LogChunk, text: Uint8Array): LogChunk {
  const keep = (value: LogChunk['events']): LogChunk['events'] =>
    Object.defineProperty(chunk, 'events', { value, writable: true }).events;
  return Object.defineProperty(chunk, 'events', {
    get: () => keep(JSON.parse(decoder.decode(text)) as LogChunk['events']),
    set: keep,
  });
}

/** Validates nothing. An old campaign is half log, which is seldom read: each chunk waits until it is. */
export function parseCampaign({ bytes, outline }: CampaignText): Campaign {
  if (!outline) return JSON.parse(decoder.decode(bytes)) as Campaign;
  const text = (span: Span): string => decoder.decode(bytes.subarray(...span));
  const log = outline.chunks.map(({ heading, events }) =>
    withLazyEvents(JSON.parse(`${text(heading)}null}`) as LogChunk, bytes.subarray(...events)),
  );
  return Object.fromEntries(
    outline.sections.map(([key, value]) => [key, key === 'log' ? log : JSON.parse(text(value))]),
  ) as Campaign;
}
