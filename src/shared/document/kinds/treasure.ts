import type { Curse } from '@shared/rules/content/feat';
import type { ItemPower } from '@shared/rules/content/treasure';
import { isHidden } from '@shared/rules/treasure/curses';
import { foundBy, type Finding } from '@shared/rules/treasure/discovery';
import { treasureSchema, unowned, type Treasure } from '@shared/rules/treasure/schema';
import { hasWoven } from '@shared/rules/treasure/threads';
import { text } from '@shared/text/text';
import { isAllSecret } from '../door/withheld';
import { FEAT_PROSE, FEAT_UNSEARCHED, isSecretFeat } from './character';
import { describeKind } from './descriptor';

function isSecretPower(power: ItemPower): boolean {
  return power.type === 'feat' ? isSecretFeat(power.feat) : 'text' in power && isAllSecret(power.text);
}

/** A drawback that is no secret is still found only by carrying the item, or with its Rank. */
function isCurseKnown(treasure: Treasure, curse: Curse, readers: readonly string[]): boolean {
  const { feat, rank } = curse;
  if (isHidden(treasure, curse) || isSecretFeat(feat)) return false;
  if (treasure.revealed.includes(feat.id)) return true;
  if (rank === 0) return readers.some((reader) => reader === treasure.bearer || reader in treasure.ties);
  return rank <= treasure.ranks.length && readers.some((reader) => hasWoven(treasure, reader, rank - 1));
}

/** Powers are left out rather than blanked, so that no figure of a sheet tells of them. */
function withhold(treasure: Treasure, readers: readonly string[]): Treasure {
  const ranks = treasure.ranks.map((rank, index) => {
    const woven = readers.some((reader) => hasWoven(treasure, reader, index));
    const found = (finding: Finding): boolean => foundBy(treasure, readers, finding, rank.key);
    return {
      ...rank,
      question: found('questions') ? rank.question : '',
      answer: found('answers') ? rank.answer : '',
      deed: found('answers') || found('deeds') ? rank.deed : null,
      powers: woven ? rank.powers.filter((power) => !isSecretPower(power)) : [],
    };
  });
  const curses = treasure.curses.filter((curse) => isCurseKnown(treasure, curse, readers));
  const isKept = (id: string): boolean => curses.some(({ feat }) => feat.id === id);
  return {
    ...treasure,
    legend: treasure.legendKnown ? treasure.legend : '',
    ranks,
    curses,
    revealed: treasure.revealed.filter(isKept),
    lifted: treasure.lifted.filter(isKept),
    spent: {},
  };
}

export const treasureKind = describeKind(treasureSchema, {
  games: ['savage_of_legend'],
  words: {
    name: text('Trésor', 'Treasure'),
    one: text('trésor', 'treasure'),
    many: text('trésors', 'treasures'),
  },
  screens: { treasures: text('Trésors', 'Treasures') },
  prose: {
    knownAs: true,
    base: { noun: true },
    maker: true,
    look: true,
    legend: true,
    ranks: {
      question: true,
      answer: true,
      lead: true,
      deed: { text: true },
      powers: { text: true, feat: FEAT_PROSE },
    },
    curses: { feat: FEAT_PROSE, liftedBy: true },
  },
  unsearched: {
    curses: { feat: FEAT_UNSEARCHED },
    ranks: {
      powers: {
        feat: FEAT_UNSEARCHED,
        choice: true,
        modifiers: { group: true },
        onHit: { modifiers: { group: true } },
      },
    },
  },
  secret: { maker: '', ranks: { lead: '', source: null } },
  withhold,
  detach: unowned,
  keepers: ({ bearer }) => [bearer],
  gist: ({ legend, look }) => legend || look,
});
