import { SECRET_MARK } from '@shared/document/prose/secrets';
import { joined, say, type Text } from '@shared/text/text';
import { castRoleNames, ROLES } from '@shared/tools/generate/evening/words';
import { linkTo } from './cast';
import { leaderOf, type BalancedFight } from './fights';
import type { Outline } from './outline';
import { quotable } from './stakes';
import { draftWords as words } from './words';

function paragraphs(all: readonly (string | false | null | undefined)[]): string {
  return all.filter(Boolean).join('\n\n');
}

function secret(paragraph: string): string {
  return SECRET_MARK + paragraph + SECRET_MARK;
}

function headed({ wish }: Outline, heading: Text, ...lines: (Text | string)[]): string {
  return [`**${heading[wish.language]}.**`, ...lines.map((line) => say(line, wish.language))].join(' ');
}

/** The plan's passages, by the parts that they come from. */
export function planPassages(outline: Outline): Record<'hook' | 'truth' | 'stakes' | 'reward', string> {
  const { tale, stakes, silver, treasure, cast, wish } = outline;
  const pay = words.pay(silver, linkTo(cast.patron));
  return {
    hook: joined([tale.pitch, tale.hook], ' ')[wish.language],
    truth: tale.truth[wish.language],
    stakes: paragraphs(stakes.map(({ why }) => why)),
    reward: joined([pay, ...(treasure ? [words.prize(linkTo(treasure))] : [])], ' ')[wish.language],
  };
}

export function writePlan(outline: Outline): string {
  const { cast, terror, tale } = outline;
  const { hook, truth, stakes, reward } = planPassages(outline);
  const who = [
    ...ROLES.map((role) => joined([linkTo(cast[role]), ' (', castRoleNames[role], ')'], '')),
    ...(terror ? [joined([linkTo(terror.horror), ' (', words.horror, ')'], '')] : []),
  ];
  return paragraphs([
    headed(outline, words.hook, hook),
    secret(headed(outline, words.truth, truth)),
    secret(headed(outline, words.cast, joined([joined(who), '.'], ''))),
    stakes && secret(headed(outline, words.stakes, stakes.replaceAll('\n\n', ' '))),
    secret(headed(outline, words.reward, reward)),
    secret(headed(outline, words.after, tale.after)),
  ]);
}

/** Who fights is left to the encounter, which the GM may change: the text only tells of a leader who keeps out of it. */
function absentLeader(outline: Outline, index: number, { leader }: BalancedFight): string | null {
  const foes = outline.tale.scenes[index]!.beat.foes!;
  const absent = leader ? null : leaderOf(outline, foes);
  return absent ? secret(words.hangsBack[foes.leader!](linkTo(absent))[outline.wish.language]) : null;
}

export function isClimax({ tale }: Outline, index: number): boolean {
  const { foes } = tale.scenes[index]!.beat;
  return foes !== undefined && !foes.minor;
}

/** A scene's Markdown. Its fight may still be being balanced. */
export function writeScene(outline: Outline, index: number, fight: BalancedFight | undefined): string {
  const { tale, terror, stakes, moments, wish } = outline;
  const { language } = wish;
  const { beat, read, real, snag, clues, ways, fail } = tale.scenes[index]!;
  const weakness = beat.tellsWeakness && quotable(terror!.weakness);
  const found = [
    ...(weakness ? [`${words.weakness[language]} ${weakness}`] : []),
    ...clues.map((clue) => clue[language]),
  ];
  const boxes = (lines: string[]): string => lines.map((line) => `- [ ] ${line}`).join('\n');
  const sight = beat.foes?.leader === 'horror' && fight?.leader && quotable(terror!.look);
  return paragraphs([
    `> ${[read[language], sight && words.appears[language], sight].filter(Boolean).join(' ')}`,
    secret(headed(outline, words.real, real)),
    fight && absentLeader(outline, index, fight),
    boxes(found),
    ways[0] &&
      ways[1] &&
      paragraphs([headed(outline, words.ways, ways[0]), headed(outline, words.or, ways[1])]),
    ...moments[index]!,
    headed(outline, words.snag, snag),
    isClimax(outline, index) && boxes(stakes.map(({ payoff }) => payoff)),
    secret(headed(outline, words.fail, fail)),
  ]);
}
