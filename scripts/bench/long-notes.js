// Bundled before it runs, since it imports the app's TypeScript.
import { scaledCampaign } from '@shared/demo/scaled';
import { noteSchema } from '@shared/document/journal-schema';
import { excerpt } from '@shared/document/prose/excerpt';
import { writeLink } from '@shared/document/prose/links';
import { renderMarkdown } from '@shared/document/prose/markdown';
import { idsIn, withIds } from '@shared/document/references';
import { newCampaign } from '@shared/document/schema';
import { SearchIndex } from '@shared/views/search/search-index';
import { journalPages } from '@main/exchange/markdown/pages';
import { writeCampaign } from '@main/storage/serialise';

const LINKS = 5000;
const idOf = (number) => `note-${String(number).padStart(12, '0')}`;
const noteOf = (number, body) => noteSchema.parse({ id: idOf(number), name: 'Long', body });

/** Writes the usual campaign with a note of nearly 200 kB and 5,000 links, and gives the note's id. */
export async function writeLongNote(file, between) {
  const campaign = scaledCampaign(1, 'en');
  const targets = Object.keys(campaign.notes);
  const sentence = (at) =>
    `To ${writeLink(targets[at % targets.length], 'Haven')} and`.padEnd(39 - between.length, '.');
  const note = noteOf(
    0,
    Array.from({ length: LINKS }, (_, at) => sentence(at))
      .join(between)
      .padEnd(199_000, ' and on'),
  );
  await writeCampaign(file, { ...campaign, notes: { ...campaign.notes, [note.id]: note } });
  return note.id;
}

/** Each is repeated until it fills a note. */
const PATTERNS = [
  ...[
    '[a](b) ',
    '<ab:c> ',
    '![a](a.png) ',
    '[',
    '![',
    '[[',
    '[[a',
    '![a](',
    '[a](<b',
    '[a](b "',
    '[a][',
    '[a]: b\n',
  ],
  ...[
    '%%a%% ',
    '%%a%%\n',
    '%% ',
    '%',
    '<',
    '<u>',
    '<a b="',
    '<!--',
    '`a',
    '``a`',
    '\\',
    '&a',
    '*a ',
    '*a_ ',
    '**a** ',
  ],
  ...[
    '\n',
    'a\n',
    'a\n\n',
    'a  \n',
    ' ',
    '> ',
    '> a\n',
    '- a\n',
    '#',
    '|a',
    '|a|\n|-|\n',
    '```\n',
    'a',
    '\u0301\u0323',
  ],
  ...['d6 ', 'd6+', '1+', '1', 'd6 w', '*d6* ', ':', 'dice: '],
  (at) => `${writeLink(idOf(at), 'a')} `,
  (at) => `![](${at}.png)`,
  (at) => `w${at} `,
  (at, length) => (at === 0 ? `[a]: ${'x'.repeat(length / 2)}\n\n` : '[a] '),
];

function filled(pattern, length) {
  let text = '';
  for (let at = 0; text.length < length; at++)
    text += typeof pattern === 'string' ? pattern : pattern(at, length);
  return `${text.slice(0, length - 1)}a`;
}

function campaignOf(notes) {
  const empty = newCampaign({ id: 'campaign-000000000000', name: '', game: 'roll_for_shoes', seed: 1 });
  return { ...empty, notes: Object.fromEntries(notes.map((note) => [note.id, note])) };
}

const rendered = (audience) => (text) =>
  renderMarkdown(text, { audience, nameOf: () => 'a', pictureUrl: String });

const READERS = {
  page: rendered('screen'),
  players: rendered('players'),
  excerpt: (text) => excerpt(text, 100),
  export: (text) => journalPages(campaignOf([noteOf(0, text)]), 'en'),
  references(text) {
    const note = noteOf(0, text);
    withIds(note, new Map([...idsIn(note)].map((id) => [id, idOf(1)])));
  },
  search(text) {
    const index = new SearchIndex('en');
    index.follow(campaignOf([noteOf(0, text)]));
    while (!index.ready) index.step();
    for (const query of ['long', 'w100', text]) index.search(query, 10);
  },
};

function bestTime(work) {
  const times = [0, 1].map(() => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.min(...times);
}

/** How long each reader of Markdown takes over each hostile note, at each length. */
export function timeReaders(lengths) {
  const namesakes = lengths.map((length) =>
    campaignOf(Array.from({ length: length / 50 }, (_, at) => noteOf(at, ''))),
  );
  return [
    {
      what: 'export of namesakes',
      times: namesakes.map((campaign) => bestTime(() => journalPages(campaign, 'en'))),
    },
    ...PATTERNS.flatMap((pattern) => {
      const texts = lengths.map((length) => filled(pattern, length));
      return Object.entries(READERS).map(([reader, read]) => ({
        what: `${reader} of ${JSON.stringify(typeof pattern === 'string' ? pattern : pattern(1, 0))}`,
        times: texts.map((text) => bestTime(() => read(text))),
      }));
    }),
  ];
}
