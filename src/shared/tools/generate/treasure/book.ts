import { chance } from '@shared/rules/dice/draw';
import { joined, text, verbatim } from '@shared/text/text';
import { Book, type Maker } from '../kit/draw';
import { plainRow, sectioned, table, type Table } from '../kit/table';
import { STORY_CAST } from './cast';
import { MAKERS_ECHOES, MAKINGS, NAMING_TALES } from './chapters';
import { ITEMS, LOOKS, NAME_OPENINGS, UNTHEMED } from './items';
import { LEADS, TIED_LEADS } from './leads';
import { PLOTS } from './plots';
import type { Plot } from './plots/plot';
import { THEME_IDS, THEMES, type Theme } from './themes';
import { BARSAIVE } from '../kit/barsaive';

type Written<Source> = { [Key in keyof Source]: Source[Key] extends string ? Key : never }[keyof Source];

function ofPlots(section: keyof Plot): Table {
  return sectioned(Object.fromEntries(Object.entries(PLOTS).map(([id, plot]) => [id, plot[section]])));
}

function ofThemes(section: Written<Theme>, common?: string): Table {
  return sectioned(Object.fromEntries(THEME_IDS.map((id) => [id, THEMES[id][section]])), common);
}

function tags<Id extends string>(ids: readonly Id[]): Table<Id> {
  return table(ids.map((id) => ({ ...plainRow(verbatim(id), id), gives: [id] })));
}

const TITLE = text('{title} de {emblem}', '{title} of {emblem}');

/** Drawn apart, so that a locked name outlasts its item and its theme. */
const name: Maker = (dice, draw) =>
  draw.seen.fresh(
    () => {
      const own = draw.apart(dice);
      return chance(dice, 0.7) ? joined([own.text('oldName'), own.fill(TITLE)]) : own.fill(TITLE);
    },
    (made) => made,
  );

const ECHOES = ofPlots('echoes').rows;
const echoesOf = (chapter: number): Table => table(ECHOES.filter((_, index) => index % 3 === chapter));

export const THEME_TAGS = tags(THEME_IDS);
export const PLOT_TAGS = tags(Object.keys(PLOTS));
export const LEGENDS = ofPlots('legend');
export const LEGEND_GIFTS = ofPlots('gift');
export const MAKING_GIFTS = ofThemes('gift');
export const STORY_CURSES = ofPlots('curse');

export const TREASURES = new Book(
  {
    item: table(ITEMS),
    theme: THEME_TAGS,
    plot: PLOT_TAGS,
    name,
    title: NAME_OPENINGS,
    emblem: ofThemes('emblem', UNTHEMED.emblem),
    aspect: ofThemes('aspect'),
    look: LOOKS,
    motif: ofThemes('motif', UNTHEMED.motif),
    sign: ofThemes('sign', UNTHEMED.sign),
    material: ofThemes('material'),
    origin: ofThemes('origin'),
    horror: '{horrorName} {horrorEpithet}',
    horrorEpithet: ofThemes('horrorEpithet'),
    lore: ofThemes('knowledge'),
    legend: LEGENDS,
    motive: ofPlots('motive'),
    answer1: NAMING_TALES,
    answer2: MAKINGS,
    answer3: ofPlots('glory'),
    answer4: ofPlots('fall'),
    answer5: ofPlots('truth'),
    ...LEADS,
    ...TIED_LEADS,
    gift: table([...LEGEND_GIFTS.rows, ...MAKING_GIFTS.rows]),
    echo2: MAKERS_ECHOES,
    echo3: echoesOf(0),
    echo4: echoesOf(1),
    echo5: echoesOf(2),
    curse: STORY_CURSES,
  },
  BARSAIVE,
  STORY_CAST,
);
