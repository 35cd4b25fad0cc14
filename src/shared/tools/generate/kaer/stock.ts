import type { Rulebook } from '@shared/rules/content/rulebook';
import { drawSeed } from '@shared/rules/dice/dice';
import { chance } from '@shared/rules/dice/draw';
import type { RoomBrief, RoomForm } from '@shared/rules/map/kaer-room';
import { joined, type Text } from '@shared/text/text';
import { Draw } from '../kit/draw';
import { Seen } from '../kit/seen';
import { NO_WORLD } from '../kit/world';
import type { TableResult } from '../tables/drawn';
import { hoard } from '../tables/hoard';
import { TRAPS } from '../tables/trap';
import { drawDwellers, type DwellerBand } from './dwellers';
import { KAER_ROOMS } from './rooms';
import { kaerWords } from './words';

/** All of a room that nothing else in the kaer rests on, and that a reroll therefore replaces. */
export interface Stock {
  title: Text;
  look: Text;
  dwellers: { bands: DwellerBand[]; doing: Text } | null;
  trap: { title: Text; clue: Text; effect: Text; bypass: Text } | null;
  hoard: { text: Text; loot: NonNullable<TableResult['loot']> } | null;
}

export interface StockOptions {
  seed: number;
  seen: Seen;
  /** Nobody lives there. */
  deserted?: boolean;
}

const USUAL = { dwellers: 0.33, trap: 0.17, hoard: 0.22 };
const ODDS: Partial<Record<RoomForm, typeof USUAL>> = {
  gate: { dwellers: 0.15, trap: 0, hoard: 0 },
  wards: { dwellers: 0, trap: 1, hoard: 0 },
  hall: { ...USUAL, dwellers: 0.55 },
  heart: { dwellers: 0, trap: 0, hoard: 1 },
  vault: { dwellers: 0.1, trap: 0.6, hoard: 1 },
};

function trapOf(draw: Draw): Stock['trap'] {
  const field = (name: string): Text => draw.text(`trap.${name}`);
  return { title: field('title'), clue: draw.text('trap'), effect: field('effect'), bypass: field('bypass') };
}

function hoardSize({ form, rank, guarded }: RoomBrief): string {
  if (form === 'vault' || form === 'heart') return rank > 1 ? 'trove' : 'cache';
  return guarded || rank > 2 ? 'cache' : 'purse';
}

export function stockRoom(brief: RoomBrief, options: StockOptions, rulebook: Rulebook): Stock {
  const { seed, seen, deserted = false } = options;
  const draw = new Draw(KAER_ROOMS, { seed, seen });
  const odds = ODDS[brief.form] ?? USUAL;
  const has = (what: keyof typeof USUAL): boolean => chance(draw.dice(`has ${what}`), odds[what]);
  const apart = (book: typeof TRAPS, tag: string): Draw =>
    new Draw(book, { seed: drawSeed(draw.dice(tag)), seen, tags: [tag, 'mapped'] });

  function dwellers(): Stock['dwellers'] {
    const { nature, bands } = drawDwellers(draw.dice('dwellers'), brief);
    draw.tag(nature);
    return { bands, doing: draw.text('doing') };
  }
  /** The table's holders, coins and curios are those of today's Barsaive: a sealed city has its own. */
  function hidden(): Stock['hoard'] {
    const found = apart(hoard.book, hoardSize(brief));
    const { lines, loot } = hoard.write(found, rulebook);
    const [curio, heirloom] = [found.text('curio'), draw.text('heirloom')];
    const { silver, items } = loot!;
    const goods = lines.filter(({ part }) => part === 'wares' || part === 'gear').map(({ text }) => text);
    const coins = kaerWords.coins(draw.text('hiding'), silver, draw.phrase('mint'));
    return {
      text: joined([coins, ...goods, joined([heirloom, '.'], ''), draw.text('heirloom.secret')], ' '),
      loot: {
        silver,
        items: items.map((item) => (item.name.en === curio.en ? { ...item, name: heirloom } : item)),
      },
    };
  }

  return {
    title: draw.text(`${brief.form}.title`),
    look: draw.text(brief.form),
    dwellers: !deserted && has('dwellers') ? dwellers() : null,
    trap: has('trap') ? trapOf(apart(TRAPS, 'kaer')) : null,
    hoard: brief.guarded || has('hoard') ? hidden() : null,
  };
}

/** For a reroll: what the rooms say now, that one included, is not drawn again while its table has anything else. */
export function seenIn(texts: readonly string[]): Seen {
  return new Seen({ ...NO_WORLD, texts });
}
