import { wordTime } from '@shared/document/calendar';
import { Door } from '@shared/document/door/door';
import type { Campaign } from '@shared/document/schema';
import type { Language, Text } from '@shared/text/text';
import { seenFight, seenHero, type SeenFight, type SeenHero } from './fight';
import { handoutOf, type Handout } from './handout';
import { seenMap, type Pointing, type SeenMap } from './map/seen-map';
import { playersReading } from './prose';
import { seenRolls, type SeenRoll } from './rolls';
import { shoesView, type ShoesView } from './shoes';
import type { Showing } from './showing';
import { seenSituation, type SeenSituation } from './situation';
import { playersCard, type TreasureCard } from './treasure-card';

/**
 * All that the player window ever receives. Each field is copied out by name, never spread from the campaign,
 * so whatever is added to the campaign stays secret until it is added here.
 */
export interface PlayerView {
  language: Language;
  title: string;
  time: Text | null;
  party: SeenHero[];
  fight: SeenFight | null;
  situation: SeenSituation | null;
  rolls: SeenRoll[];
  shoes: ShoesView | null;
  handout: Handout | null;
  treasure: TreasureCard | null;
  map: SeenMap | null;
}

const NOTHING = {
  title: '',
  time: null,
  party: [],
  fight: null,
  situation: null,
  rolls: [],
  shoes: null,
  handout: null,
  treasure: null,
  map: null,
};

function viewThrough(door: Door, showing: Showing | null, point?: Pointing): PlayerView {
  const { campaign, language, readers } = door;
  const common = {
    ...NOTHING,
    language,
    title: campaign.name,
    handout: showing && handoutOf(playersReading(door), showing),
    map: seenMap(door, showing, point),
  };
  if (campaign.game === 'roll_for_shoes') return { ...common, shoes: shoesView(door) };
  const treasure = showing?.kind === 'treasure' ? campaign.treasures[showing.id] : undefined;
  return {
    ...common,
    time: wordTime(campaign.clock, campaign.clock.minutes),
    party: readers.map((id) => seenHero(door, campaign.characters[id]!)),
    fight: seenFight(door),
    situation: seenSituation(door),
    rolls: seenRolls(door),
    treasure: treasure ? playersCard(door, treasure.id) : null,
  };
}

export function playerView(
  campaign: Campaign | null,
  showing: Showing | null,
  language: Language,
  point?: Pointing,
): PlayerView {
  return campaign ? viewThrough(new Door(campaign, language), showing, point) : { ...NOTHING, language };
}
