import { expect, test } from 'vitest';
import { Draw } from '@shared/tools/generate/kit/draw';
import { INNS } from '@shared/tools/generate/tables/inn';
import { NAME_BOOK } from '@shared/tools/generate/tables/name';
import { ROADS } from '@shared/tools/generate/tables/road';
import { RUMORS } from '@shared/tools/generate/tables/rumor';
import { TRAPS } from '@shared/tools/generate/tables/trap';

test.each([
  ['a shack has no upstairs', INNS, 'poor', 'room', /hull|three walls|stilts/, 'house', /upstairs|loft|tray/],
  ['a new keeper hides no old story', INNS, 'decent', 'habit', /won the house/, 'house', /in the family/],
  ['a dry road has no pond', ROADS, 'meeting', 'landmark', /pond|well/, 'event', /any water/],
  ['a duel since dawn is not met at dawn', ROADS, 'meeting', 'hour', /dawn/, 'event', /since dawn/],
  [
    'nobody guides the way to gossip',
    RUMORS,
    '',
    'rumor',
    /coffin|embroider/,
    'telling',
    /guide|went to look/,
  ],
  ['a jar of hornets has no plans', TRAPS, 'outdoors', 'trap', /jar|briar/, 'twist', /signed|worn/],
  ['a youth has not had three weddings', NAME_BOOK, 'orks', 'age', /barely/, 'nickname', /Weddings|Last-Out/],
])('%s', (_title, book, tag, first, cause, second, clash) => {
  const after = Array.from({ length: 1500 }, (_, seed) => new Draw(book, { seed, tags: [tag] }))
    .filter((draw) => cause.test(draw.row(first).text.en))
    .map((draw) => draw.row(second).text.en);
  expect(after.length).toBeGreaterThan(30);
  expect(after.filter((words) => clash.test(words))).toEqual([]);
});
