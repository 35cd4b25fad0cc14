import type { CommandContext } from '@shared/document/command';
import { partyOf } from '@shared/document/play/muster';
import { sheetOf } from '@shared/document/play/sheets';
import type { Campaign } from '@shared/document/schema';
import { need, undrafted } from '@shared/document/things';
import { karmaOf } from '@shared/rules/combat/pools';
import type { DeclaredEvent, EventDeclaration } from '@shared/rules/content/log-event';
import { WEEK } from '@shared/rules/content/units';
import { foundBy, handOver, leadsOf, weeksHeld, type Lead } from '@shared/rules/treasure/discovery';
import { itemRank, type Treasure } from '@shared/rules/treasure/schema';
import { canStudy, mendsAt, type Adept } from '@shared/rules/treasure/threads';
import type { Text } from '@shared/text/text';
import { refuseIfBound } from './binding';
import { treasureEvents } from './events';
import { leadWords } from './words';

export function adeptOf(campaign: Campaign, id: string): Adept {
  const sheet = sheetOf(campaign, id);
  const { condition, role } = need(campaign, 'character', id);
  return { id, sheet, karma: karmaOf({ sheet, condition, hero: role === 'hero' }) };
}

export function giveTreasure(
  campaign: Campaign,
  id: string,
  to: string | null,
  { record }: CommandContext,
): void {
  const treasure = need(campaign, 'treasure', id);
  if (treasure.bearer === to) return;
  refuseIfBound(campaign, treasure);
  const name = to === null ? null : need(campaign, 'character', to).name;
  handOver(treasure, to, campaign.clock.minutes);
  record(treasureEvents.given.of({ item: treasure.name, to: name }));
}

export interface OpenLead extends Lead {
  text: Text;
}

/** What the heroes could pursue next, across all the treasures. */
export function openLeads(campaign: Campaign): OpenLead[] {
  const party = partyOf(campaign);
  return Object.values(campaign.treasures)
    .flatMap((treasure) => leadsOf(treasure, party))
    .map((lead) => {
      const { next, rank, step } = lead;
      if (next === 'identify') return { ...lead, text: leadWords.identify(rank) };
      return { ...lead, text: leadWords[next](next === 'deed' ? step.deed!.text : step.question) };
    });
}

function isStudied(campaign: Campaign, treasure: Treasure): treasure is Treasure & { bearer: string } {
  const { bearer, ranks } = treasure;
  return (
    bearer !== null &&
    campaign.characters[bearer]?.role === 'hero' &&
    ranks.slice(0, itemRank(treasure)).some(({ key }) => !foundBy(treasure, [bearer], 'questions', key)) &&
    canStudy(sheetOf(campaign, bearer))
  );
}

interface Due {
  at: number;
  event: DeclaredEvent;
  text: Text;
}

function dueAt<Fields>(at: number, declaration: EventDeclaration<Fields>, fields: Fields): Due {
  return { at, event: declaration.of(fields), text: declaration.word(fields) };
}

/** The deadlines that treasures set. Of the weeks of study, only the last one complete at `studiedTo`. */
function deadlines(campaign: Campaign, studiedTo: number): Due[] {
  return Object.values(undrafted(campaign.treasures)).flatMap((treasure) => {
    const due: Due[] = [];
    const about = (id: string): { item: string; who: string } => ({
      item: treasure.name,
      who: campaign.characters[id]?.name ?? '?',
    });
    for (const id of Object.keys(treasure.ties)) {
      const at = mendsAt(treasure, id);
      if (at !== null && campaign.characters[id]) due.push(dueAt(at, treasureEvents.mended, about(id)));
    }
    const { work } = treasure;
    if (work) due.push(dueAt(work.readyAt, treasureEvents.workDone, about(work.enchanter)));
    if (isStudied(campaign, treasure)) {
      const weeks = weeksHeld(treasure, treasure.bearer, studiedTo);
      const studied = { ...about(treasure.bearer), weeks };
      if (weeks > 0) due.push(dueAt(treasure.heldSince + weeks * WEEK, treasureEvents.studied, studied));
    }
    return due;
  });
}

/** Logs what fell due. Nothing else changes, as each deadline is kept as a time on the clock. */
export function passTreasureTime(
  campaign: Campaign,
  from: number,
  to: number,
  { record }: CommandContext,
): void {
  for (const { at, event } of deadlines(campaign, to)) if (at > from && at <= to) record(event);
}

export function upcomingForTreasures(campaign: Campaign): { at: number; text: Text }[] {
  const now = campaign.clock.minutes;
  return deadlines(campaign, now + WEEK)
    .filter(({ at }) => at > now)
    .map(({ at, text }) => ({ at, text }));
}
