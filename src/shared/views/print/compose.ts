import { Door } from '@shared/document/door/door';
import { rulebookOf } from '@shared/document/rulebook';
import type { Campaign, Character } from '@shared/document/schema';
import { need } from '@shared/document/things';
import { campaignWords, sessionTitle } from '@shared/document/words';
import { refuse } from '@shared/text/refusal';
import type { Language } from '@shared/text/text';
import { handoutOf } from '@shared/views/players/handout';
import { playersReading, type Audience } from '@shared/views/players/prose';
import { shoesSheet } from '@shared/views/players/shoes';
import { gmCard, playersCard } from '@shared/views/players/treasure-card';
import { booklet, encounterSheet } from './booklet';
import type { PrintJob } from './job';
import { mapPage } from './map';
import type { PageBlock, PrintedSheet, Printout } from './printout';
import { printedPortrait, printedSheet } from './sheet';
import { spellCards } from './spells';
import { layoutNames, printWords } from './words';

/** Players get the figures of those whom they play: heroes, their mounts and companions, their bound spirits. */
function isPlayed(campaign: Campaign, { role, bond, condition }: Character): boolean {
  const master = bond?.master ?? condition.services?.summoner;
  return role === 'hero' || campaign.characters[master ?? '']?.role === 'hero';
}

function handout(reading: Audience, kind: 'note' | 'recap', id: string): PageBlock {
  return {
    type: 'handout',
    handout: handoutOf(reading, { kind, id }) ?? refuse('missing', campaignWords.missing),
  };
}

function sheetFor(reading: Audience, id: string): PrintedSheet {
  const who = need(reading.campaign, 'character', id);
  if (reading.audience === 'gm') return printedSheet(reading, who);
  if (!isPlayed(reading.campaign, who)) return printedPortrait(reading, who);
  // A hero's sheet goes to one player, and holds what that hero knows.
  const own = who.role === 'hero' ? playersReading(reading.door.only(id)) : reading;
  return printedSheet(own, need(own.campaign, 'character', id));
}

function compose(reading: Audience, { layout, ids }: PrintJob): { names: string[]; blocks: PageBlock[] } {
  const { campaign, audience, language } = reading;
  const gm = audience === 'gm';
  switch (layout) {
    case 'sheets':
    case 'npc_cards': {
      const cards = ids.map((id) => sheetFor(reading, id));
      const sheets = cards.map((sheet): PageBlock => ({ type: 'sheet', sheet }));
      return {
        names: cards.map(({ name }) => name),
        blocks: layout === 'sheets' ? sheets : [{ type: 'npcs', cards }],
      };
    }
    case 'spell_cards': {
      const isWithheld = (who?: Character): boolean => !gm && !!who && !isPlayed(campaign, who);
      const cards = spellCards(
        reading,
        ids.filter((id) => !isWithheld(campaign.characters[id])),
      );
      if (cards.length === 0) refuse('no_spell', printWords.noSpell);
      return { names: cards.map(({ name }) => name), blocks: [{ type: 'spells', cards }] };
    }
    case 'treasure_cards': {
      const cards = ids.map((id) =>
        gm ? gmCard(need(campaign, 'treasure', id), rulebookOf(campaign)) : playersCard(reading.door, id),
      );
      return { names: cards.map(({ name }) => name[language]), blocks: [{ type: 'treasures', cards }] };
    }
    case 'session': {
      const sessions = ids.map((id) => need(campaign, 'session', id));
      if (!gm && sessions.every(({ recap }) => !recap.trim())) refuse('no_recap', printWords.noRecap);
      return {
        names: sessions.map((session) => sessionTitle(session)[language]),
        blocks: sessions.flatMap((session) =>
          gm ? booklet(reading, session) : [handout(reading, 'recap', session.id)],
        ),
      };
    }
    case 'encounter': {
      if (!gm) refuse('gm_only', printWords.notForPlayers);
      const encounters = ids.map((id) => need(campaign, 'encounter', id));
      return {
        names: encounters.map(({ name }) => name),
        blocks: encounters.flatMap((encounter) => encounterSheet(reading, encounter)),
      };
    }
    case 'note':
      return {
        names: ids.map((id) => need(campaign, 'note', id).name),
        blocks: ids.map((id) => handout(reading, 'note', id)),
      };
    case 'map':
      return {
        names: ids.map((id) => need(campaign, 'map', id).name),
        blocks: ids.flatMap((id) => mapPage(reading, id)),
      };
    case 'shoes_sheets': {
      const actors = ids.map((id) => need(campaign, 'actor', id));
      const sheets = actors.map((actor) => ({
        ...shoesSheet(actor),
        ...(!gm && actor.personified && { xp: null }),
      }));
      return { names: actors.map(({ name }) => name), blocks: [{ type: 'shoes', sheets }] };
    }
  }
}

/** What a job puts on paper. For players it holds nothing secret, title included, since that names the file. */
export function printoutOf(campaign: Campaign, job: PrintJob, language: Language): Printout {
  const reading: Audience =
    job.audience === 'gm'
      ? { audience: 'gm', campaign, language }
      : playersReading(new Door(campaign, language));
  const { names, blocks } = compose(reading, job);
  const title = (names.length === 1 && names[0]!.trim()) || layoutNames[job.layout][language];
  const { name } = reading.campaign;
  const footer = job.audience === 'gm' ? printWords.gmOnly(name)[language] : name;
  return { language, title, footer, blocks };
}
