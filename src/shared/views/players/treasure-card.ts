import type { Door } from '@shared/document/door/door';
import { withNames } from '@shared/document/prose/links';
import { rulebookOf } from '@shared/document/rulebook';
import { need } from '@shared/document/things';
import { treasureEmblem } from '@shared/rules/character/emblem';
import type { Emblem } from '@shared/rules/content/emblems';
import type { Rulebook } from '@shared/rules/content/rulebook';
import type { ItemPower } from '@shared/rules/content/treasure';
import { describeBase, describeCurse, describePowers } from '@shared/rules/treasure/describe';
import { foundBy } from '@shared/rules/treasure/discovery';
import { itemRank, tieOf, type Treasure } from '@shared/rules/treasure/schema';
import { hasWoven } from '@shared/rules/treasure/threads';
import { curseTitle, itemPowerWords } from '@shared/rules/treasure/words';
import { inBoth, verbatim, type Text } from '@shared/text/text';

export interface CardRank {
  rank: number;
  question: string;
  answer: string;
  lead: string;
  deed: { text: string; done: boolean; waivesKarma: boolean } | null;
  woven: boolean;
  powers: Text[];
}

/** A treasure ready to be shown. What its reader may not know is empty or absent. */
export interface TreasureCard {
  name: Text;
  base: Text;
  picture: string | null;
  emblem: Emblem;
  look: string;
  legend: string;
  maker: string;
  ranks: CardRank[];
  curses: { title: Text; text: Text }[];
}

function powerLines(powers: readonly ItemPower[], rulebook: Rulebook): Text[] {
  return powers.length > 0 ? describePowers(powers, rulebook).map(({ text }) => text) : [itemPowerWords.none];
}

function curseLines({ curses, revealed, lifted }: Treasure, rulebook: Rulebook): TreasureCard['curses'] {
  return curses.map((curse) => {
    const { secret, feat } = curse;
    const title = curseTitle(secret, revealed.includes(feat.id), lifted.includes(feat.id));
    return { title, text: describeCurse(curse, rulebook) };
  });
}

/** What the door's readers have discovered between them, and nothing else: not even how many ranks there are. */
export function playersCard({ campaign, readers }: Door, id: string): TreasureCard {
  const treasure = need(campaign, 'treasure', id);
  const rulebook = rulebookOf(campaign);
  const ranks = treasure.ranks.slice(0, itemRank(treasure)).flatMap((step, index): CardRank[] => {
    const asked = foundBy(treasure, readers, 'questions', step.key);
    const done = foundBy(treasure, readers, 'deeds', step.key);
    const woven = readers.some((reader) => hasWoven(treasure, reader, index));
    if (!asked && !woven) return [];
    return [
      {
        rank: index + 1,
        question: step.question,
        answer: step.answer,
        lead: '',
        deed: step.deed && { ...step.deed, done },
        woven,
        powers: woven ? powerLines(step.powers, rulebook) : [],
      },
    ];
  });
  return {
    name: verbatim(treasure.name),
    base: describeBase(treasure.base, rulebook),
    picture: treasure.picture,
    emblem: treasureEmblem(treasure),
    look: treasure.look,
    legend: treasure.legend,
    maker: '',
    ranks,
    curses: curseLines(treasure, rulebook),
  };
}

export function gmCard(treasure: Treasure, rulebook: Rulebook): TreasureCard {
  const tie = tieOf(treasure, treasure.bearer ?? '');
  const plain = (words: string): string => withNames(words).replaceAll('%%', '');
  const unmarked = (words: Text): Text => inBoth((language) => plain(words[language]));
  return {
    name: verbatim(treasure.name),
    base: describeBase(treasure.base, rulebook),
    picture: treasure.picture,
    emblem: treasureEmblem(treasure),
    look: plain(treasure.look),
    legend: plain(treasure.legend),
    maker: treasure.maker,
    ranks: treasure.ranks.map(({ key, question, answer, lead, deed, powers }, index) => ({
      rank: index + 1,
      question: plain(question),
      answer: plain(answer),
      lead: plain(lead),
      deed: deed && { text: plain(deed.text), done: tie.deeds.includes(key), waivesKarma: deed.waivesKarma },
      woven: index < tie.thread,
      powers: powerLines(powers, rulebook).map(unmarked),
    })),
    curses: curseLines(treasure, rulebook).map(({ title, text }) => ({ title, text: unmarked(text) })),
  };
}
