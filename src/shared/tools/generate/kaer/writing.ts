import { joined, verbatim, type Language, type Text } from '@shared/text/text';
import { horrorLineNames } from '../horror/words';
import { capitalised } from '../kit/grammar';
import { lineLabels } from '../tables/words';
import type { Kaer, KaerRoom } from '.';
import type { DwellerBand } from './dwellers';
import type { Stock } from './stock';
import { kaerWords as words } from './words';

export interface Paragraph {
  label?: Text;
  text: Text;
  /** For the GM alone, label and all. */
  secret?: boolean;
  /** To be read aloud. */
  aloud?: boolean;
}

/** How a room is named in another's text: by its number, or by a link. */
export type RoomNamer = (number: number) => string;

const COLON = { fr: '\u00a0:', en: ':' };

const sentences = (...parts: (Text | string)[]): Text => joined(parts, ' ');
const secret = (label: Text, ...parts: (Text | string)[]): Paragraph => ({
  label,
  text: capitalised(sentences(...parts)),
  secret: true,
});

export function writeParagraphs(
  paragraphs: readonly Paragraph[],
  language: Language,
  style: 'markdown' | 'plain' = 'markdown',
): string {
  const isPlain = style === 'plain';
  const written = paragraphs.map(({ label, text, secret: hidden, aloud }, index) => {
    const head = label && label[language] + COLON[language];
    const line = (head ? (isPlain ? `${head} ` : `**${head}** `) : '') + text[language];
    if (isPlain) return hidden ? `[${line}]` : line;
    if (!hidden) return aloud ? `> ${line}` : line;
    // Secrets that follow each other are one passage.
    const mark = (next: number): string => (paragraphs[index + next]?.secret ? '' : '%%');
    return mark(-1) + line + mark(1);
  });
  return written.join(isPlain ? '\n' : '\n\n');
}

function bandNames(bands: readonly DwellerBand[]): Text {
  return joined(
    bands.map(({ creature, count }) => joined([creature.name, count > 1 ? ` ×${count}` : ''], '')),
  );
}

/** `fight` is a link to the dwellers' encounter. */
export function stockParagraphs({ look, dwellers, trap, hoard }: Stock, fight?: string): Paragraph[] {
  const paragraphs: Paragraph[] = [{ text: look, aloud: true }];
  if (dwellers)
    paragraphs.push(
      secret(
        words.dwellers,
        joined([bandNames(dwellers.bands), '.'], ''),
        dwellers.doing,
        ...(fight ? [fight] : []),
      ),
    );
  if (trap)
    paragraphs.push(
      secret(words.trap, joined([trap.title, '.'], ''), trap.clue, trap.effect),
      secret(lineLabels.bypass, trap.bypass),
    );
  if (hoard) paragraphs.push(secret(words.hoard, hoard.text));
  return paragraphs;
}

/** The key that lies in a room. */
export function keyParagraphs({ keys }: Kaer, { number }: KaerRoom, mention: RoomNamer): Paragraph[] {
  return keys
    .filter(({ lies }) => lies === number)
    .map(({ name, place, opens }) => secret(words.key, words.keyHere(name, place, mention(opens))));
}

/** What ties a room to the rest of its kaer, and outlasts a reroll. */
export function tieParagraphs(kaer: Kaer, room: KaerRoom, mention: RoomNamer, fight?: string): Paragraph[] {
  const { horror, keys } = kaer;
  const ways = kaer.ways
    .filter(({ between }) => between.includes(room.number))
    .map((way) => ({ ...way, to: way.between.find((end) => end !== room.number)! }))
    .sort((one, other) => one.to - other.to);
  const listed = (some: typeof ways): string => some.map(({ to }) => mention(to)).join(', ');
  const plain = ways.filter(({ tell }) => !tell);
  return [
    { label: words.acts[room.trace.act], text: room.trace.text },
    ...(horror && room.brief.form === 'heart'
      ? [
          secret(
            words.dwellers,
            joined([fight ?? horror.name, '.'], ''),
            horror.lines.look,
            horror.lines.minions,
          ),
        ]
      : []),
    ...keyParagraphs(kaer, room, mention),
    ...(plain.length > 0 ? [secret(words.ways, `${listed(plain)}.`)] : []),
    ...keys.flatMap((key) => {
      const locked = ways.filter((way) => way.key === key);
      return locked.length > 0
        ? [secret(words.lock, words.locked(listed(locked), key.lock, key.name, mention(key.lies)))]
        : [];
    }),
    ...ways.flatMap(({ tell, to }) =>
      tell ? [secret(words.secretDoor, words.hidden(mention(to), tell))] : [],
    ),
  ];
}

/** The kaer as a whole. */
export function storyParagraphs(
  { outside, life, fall, horror, keys }: Kaer,
  mention: RoomNamer,
): Paragraph[] {
  const lying = keys.map(({ name, lies, opens }) => words.keyLies(name, mention(lies), mention(opens)));
  return [
    { text: outside },
    secret(words.life, life),
    secret(words.fall, fall),
    ...(horror
      ? [
          secret(words.horror, words.feeds(horror.name, horror.hunger)),
          secret(horrorLineNames.weakness, horror.lines.weakness, horror.lines.clue),
        ]
      : []),
    secret(words.keys, ...lying),
  ];
}

export function roomName({ number, title }: Pick<KaerRoom, 'number' | 'title'>): Text {
  return joined([verbatim(`${number}.`), title], ' ');
}

export function roomParagraphs(kaer: Kaer, room: KaerRoom): Paragraph[] {
  return [...stockParagraphs(room), ...tieParagraphs(kaer, room, String)];
}
