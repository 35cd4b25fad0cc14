import type { Sheet } from '@shared/rules/character/sheet';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { MOST_RANKS, type TemplateRank, type TreasureTemplate } from '@shared/rules/content/treasure';
import { drawSeed, type Dice } from '@shared/rules/dice/dice';
import { chance, pick } from '@shared/rules/dice/draw';
import { inBoth, text, type Text } from '@shared/text/text';
import { Draw, type Kept } from '../kit/draw';
import { Run } from '../kit/run';
import type { Seen } from '../kit/seen';
import { repeating, table, type Table } from '../kit/table';
import type { KnownWorld } from '../kit/world';
import { suitability } from './bearer';
import { LEGENDS, PLOT_TAGS, THEME_TAGS, TREASURES } from './book';
import { ITEMS, type Item, type ItemShape } from './items';
import { drawCurses, drawPowers } from './powers';
import { THEMES, type ThemeId } from './themes';

export interface TreasureRequest {
  rank?: number;
  shape?: ItemShape;
  theme?: ThemeId;
  /** Whom it is meant for. */
  bearer?: Sheet;
  /** No lead goes to the campaign's own people, places and factions. */
  untied?: boolean;
}

export interface DrawnTreasure {
  template: TreasureTemplate;
  shape: ItemShape;
  theme: ThemeId;
  request: TreasureRequest;
  draw: Draw;
}

const TIED_SHARE = 0.6;
const HOLDERS = { people: 'person', places: 'place', factions: 'faction' } as const;
type Holders = keyof typeof HOLDERS;

interface Tie {
  kind: Holders;
  lead: Text;
  source: string;
}

/** What a series of treasures shares. A story whose legend the campaign holds counts as told. */
export function treasureRun(world?: KnownWorld): Seen {
  const run = new Run(world);
  for (const plot of PLOT_TAGS.rows)
    if (LEGENDS.rows.some((legend) => legend.needs.flat().includes(plot.data!) && run.inCampaign(legend)))
      run.add(plot);
  return run;
}

function itemsFor({ shape, bearer }: TreasureRequest, rulebook: Rulebook): Table<Item> {
  const rows = ITEMS.filter(({ data }) => !shape || data!.shape === shape);
  if (!bearer) return table(rows);
  return repeating(rows.map((row) => ({ ...row, weight: suitability(row.data!, bearer, rulebook) })));
}

/** Whoever is named twice goes by a given name the second time. */
function tell(draw: Draw, slot: string): Text {
  const told = draw.text(slot);
  return inBoth((language) =>
    ['maker', 'hero', 'rival'].reduce((words, role) => {
      const given = draw.phrase(`${role}Name`)[language];
      return words.replaceAll(draw.phrase(role)[language], (full, at: number) =>
        words.indexOf(full) < at ? given : full,
      );
    }, told[language]),
  );
}

/** A treasure leads to at most one of the campaign's people, one of its places and one of its factions. */
function drawTie(draw: Draw, dice: Dice, taken: readonly Holders[]): Tie | null {
  const { seen } = draw;
  const kinds = (Object.keys(HOLDERS) as Holders[]).filter((kind) => draw.has(kind) && !taken.includes(kind));
  if (kinds.length === 0 || !chance(dice, TIED_SHARE)) return null;
  const kind = pick(dice, kinds);
  const holder = pick(dice, seen.rarest(seen.world[kind]));
  seen.add(holder);
  const slot = HOLDERS[kind];
  return {
    kind,
    source: holder.id,
    lead: draw.apart(dice, TREASURES, { [slot]: holder }).text(`${slot}Lead`),
  };
}

function drawKnowledges(
  draw: Draw,
  height: number,
  { untied }: TreasureRequest,
): Omit<TemplateRank, 'powers'>[] {
  const taken: Holders[] = [];
  return Array.from({ length: height }, (_, index) => {
    const rank = index + 1;
    const tie = draw.value(`tie${rank}`, (dice) => (untied ? null : drawTie(draw, dice, taken)));
    if (tie) taken.push(tie.kind);
    const deed = draw.value(`deed${rank}`, (dice) =>
      chance(dice, 0.15 + index * 0.18) ? { waivesKarma: chance(dice, 0.3) } : null,
    );
    return {
      question: tell(draw, `answer${rank}.question`),
      answer: tell(draw, `answer${rank}`),
      lead: tie?.lead ?? tell(draw, `lead${rank}`),
      source: tie?.source,
      deed: deed && { ...deed, text: tell(draw, `answer${rank}.deed`) },
    };
  });
}

export function generateTreasure(
  dice: Dice,
  request: TreasureRequest,
  rulebook: Rulebook,
  seen?: Seen,
  kept: Kept = new Map(),
): DrawnTreasure {
  const draw = new Draw(TREASURES, { seed: drawSeed(dice), given: { rank: request.rank }, kept, seen });
  const item = draw.row('item', itemsFor(request, rulebook)).data!;
  const themes = THEME_TAGS.rows.filter(({ data }) => data === (request.theme ?? data));
  const theme = draw.row('theme', table(themes)).data!;
  draw.row('plot');
  const height = draw.value('rank', (own) => own.roll(MOST_RANKS));
  const setting = { item, theme: THEMES[theme], bearer: request.bearer, rulebook };
  const ladder = drawPowers(draw, height, kept, setting, (slot) => tell(draw, slot));
  const { shape, gear } = item;
  const template: TreasureTemplate = {
    base: {
      kind: shape === 'melee' || shape === 'ranged' ? 'weapon' : shape,
      gear,
      noun: gear ? undefined : draw.fill(text('{bare item}', '{bare item}')),
    },
    name: draw.text('name'),
    knownAs: draw.fill(text('{un item} {aspect}', '{a item} {aspect}')),
    maker: draw.text('signature'),
    look: draw.text('look'),
    legend: draw.text('legend'),
    ranks: drawKnowledges(draw, height, request).map((one, index) => ({ ...one, powers: ladder[index]! })),
    curses: drawCurses(draw, height, setting),
  };
  return { template, shape, theme, request, draw };
}
