import type { Dice } from '@shared/rules/dice/dice';
import { chance, pick, pickWeighted, shuffled } from '@shared/rules/dice/draw';
import { PARTY_SIZE, type RoomBrief, type RoomForm } from '@shared/rules/map/kaer-room';
import { BESTIARY } from '../bestiary/bestiary';
import type { Creature } from '../bestiary/creature';

export interface DwellerBand {
  creature: Creature;
  count: number;
}

/** The tag of what they may be found doing. */
export type Nature = 'dead' | 'beast' | 'made' | 'living';

interface Dweller {
  id: string;
  nature: Nature;
  /** In bone sentries, set with the forecast. */
  threat: number;
  /** It is likelier after these falls, or found in these rooms alone. */
  ruins?: RoomBrief['ruin'][];
  forms?: RoomForm[];
}

const TROOPS: Dweller[] = [
  { id: 'kaer_sentry', nature: 'dead', threat: 1, ruins: ['breach', 'strife'] },
  { id: 'grave_gnawer', nature: 'dead', threat: 1.4, ruins: ['want', 'strife'] },
  { id: 'drowned', nature: 'dead', threat: 1.2, forms: ['cistern'] },
  { id: 'kaer_spider', nature: 'beast', threat: 1 },
  { id: 'dusk_cat', nature: 'beast', threat: 2, forms: ['gate', 'garden'] },
  { id: 'glass_viper', nature: 'beast', threat: 0.9, forms: ['garden'] },
  { id: 'ford_gulper', nature: 'beast', threat: 3, forms: ['cistern'] },
  { id: 'stitchling', nature: 'made', threat: 0.7, ruins: ['breach'] },
  { id: 'eyeless_hound', nature: 'made', threat: 1.7, ruins: ['breach'] },
  { id: 'hollow_neighbor', nature: 'made', threat: 1.1, ruins: ['whisper'] },
  { id: 'bile_lantern', nature: 'made', threat: 1.7, ruins: ['want', 'whisper'] },
  { id: 'highwayman', nature: 'living', threat: 0.8 },
  { id: 'marked_zealot', nature: 'living', threat: 0.9, ruins: ['whisper'] },
];

const LEADERS: Dweller[] = [
  { id: 'lamp_widow', nature: 'dead', threat: 6 },
  { id: 'oathbound', nature: 'dead', threat: 6 },
  { id: 'door_breaker', nature: 'made', threat: 6 },
  { id: 'quarry_wyrm', nature: 'beast', threat: 6 },
  { id: 'free_captain', nature: 'living', threat: 5 },
];

/** What five heroes of each Rank get through with strength to spare for the next room. */
const THREAT_BY_RANK = [4.5, 7.5, 13, 19, 25];

type Party = Pick<RoomBrief, 'rank' | 'heroes'>;

function threatFor({ rank, heroes }: Party): number {
  return (THREAT_BY_RANK[rank - 1]! * heroes) / PARTY_SIZE.usual;
}

/** The Rank whose five heroes the party is nearest to. The Horror's own figures are fixed, so its minions make up the rest. */
export function horrorFor(party: Party): { rank: number; retinue: number } {
  const shares = THREAT_BY_RANK.map((threat) => threatFor(party) / threat);
  const gaps = shares.map((share) => Math.abs(Math.log(share)));
  const nearest = gaps.indexOf(Math.min(...gaps));
  return { rank: nearest + 1, retinue: Math.min(2, shares[nearest]! ** 2) };
}

const creatureOf = ({ id }: Dweller): Creature => BESTIARY.find((creature) => creature.id === id)!;
const bandOf = (dweller: Dweller, count: number): DwellerBand => ({ creature: creatureOf(dweller), count });

/** A band that suits the room and the fall, with leaders where its numbers fall short of the Rank. */
export function drawDwellers(dice: Dice, brief: RoomBrief): { nature: Nature; bands: DwellerBand[] } {
  const { form, ruin } = brief;
  const threat = threatFor(brief) * pick(dice, [0.8, 1, 1.2]);
  const isCramped = form === 'chamber' || form === 'vault';
  const mostOf = (one: Dweller): number => Math.min(isCramped ? 6 : 10, 2 * creatureOf(one).band[1]);
  const troop = pickWeighted(dice, TROOPS, (one) => {
    if (one.threat > Math.max(1, threat)) return 0;
    const fit = one.forms ? 5 * Number(one.forms.includes(form)) : one.ruins?.includes(ruin) ? 4 : 1;
    return fit * Math.min(1, (mostOf(one) * one.threat) / threat) ** 2;
  })!;
  const [{ nature }, most] = [troop, mostOf(troop)];
  const isUnholy = (one: Dweller): boolean => one.nature === 'dead' || one.nature === 'made';
  const kin = shuffled(dice, LEADERS).filter(
    (one) => one.nature === nature || (isUnholy(one) && isUnholy(troop)),
  );
  const leaders: Dweller[] = [];
  let left = threat;
  for (const leader of kin.slice(0, isCramped ? 1 : undefined)) {
    const isWanted = left > most * troop.threat || (leaders.length === 0 && chance(dice, 0.4));
    if (!isWanted || leader.threat + 2 * troop.threat > left) continue;
    leaders.push(leader);
    left -= leader.threat;
  }
  const count = Math.min(most, Math.max(1, Math.round(left / troop.threat)));
  return { nature, bands: [...leaders.map((leader) => bandOf(leader, 1)), bandOf(troop, count)] };
}
