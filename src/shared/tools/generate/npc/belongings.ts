import { compileSheet } from '@shared/rules/character/compile';
import type { Sheet } from '@shared/rules/character/sheet';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { designFrom, type Design } from '@shared/rules/content/treasure';
import { chance } from '@shared/rules/dice/draw';
import type { Language } from '@shared/text/text';
import type { DrawnNpc, Npc } from '.';
import { BESTIARY, creatureProfile } from '../bestiary/bestiary';
import { Book, Draw, stream } from '../kit/draw';
import type { Seen } from '../kit/seen';
import { NO_WORLD } from '../kit/world';
import { generateTreasure, treasureRun } from '../treasure/generate';
import { MOUNT_HABITS, MOUNT_NAMES } from './tables/mounts';

const VETERAN_CIRCLE = 7;
/** The chance of a treasure grows by this much with each Circle from there. */
const TREASURE_SHARE = 0.06;
const RACIAL_MOUNTS: Record<string, string> = {
  obsidmens: 'plated_ox',
  trolls: 'plated_ox',
  dwarves: 'crag_ram',
  windlings: 'saddle_dragonfly',
};

export const NPC_MOUNTS = new Book({ mountName: MOUNT_NAMES, habit: MOUNT_HABITS });

/** An NPC with what is theirs and is kept apart from their sheet. */
export interface Equipped {
  character: Npc;
  mount: Npc | null;
  treasure: Design | null;
}

function rides({ disciplines, skills }: Sheet, { possessions }: Npc): boolean {
  const saddled = possessions.some(({ gear }) => gear === 'saddle');
  return disciplines.includes('cavalryman') || saddled || (skills.riding?.faces ?? 0) >= 8;
}

export function drawMount(
  { npc, buildSeed }: DrawnNpc,
  rulebook: Rulebook,
  language: Language,
  seen?: Seen,
): Npc | null {
  const sheet = compileSheet(npc, rulebook);
  if (!rides(sheet, npc)) return null;
  const id = RACIAL_MOUNTS[sheet.race ?? ''] ?? (sheet.disciplines.length > 0 ? 'charger' : 'courser');
  const beast = creatureProfile(
    BESTIARY.find((one) => one.id === id)!,
    language,
  );
  const draw = new Draw(NPC_MOUNTS, { seed: buildSeed, seen });
  const name = `${draw.text('mountName')[language]} (${beast.name.toLowerCase()})`;
  return { ...beast, name, role: 'npc', persona: { ...beast.persona, manner: draw.text('habit') } };
}

function drawTreasure(
  { npc, buildSeed }: DrawnNpc,
  rulebook: Rulebook,
  language: Language,
  seen: Seen,
): Design | null {
  const bearer = compileSheet(npc, rulebook);
  const dice = stream(buildSeed, 'treasure');
  const odds =
    npc.wildCard && bearer.disciplines.length > 0 ? (bearer.circle - VETERAN_CIRCLE + 1) * TREASURE_SHARE : 0;
  if (!chance(dice, odds)) return null;
  return designFrom(generateTreasure(dice, { rank: bearer.rank, bearer }, rulebook, seen).template, language);
}

/** A rider gets a mount, and a veteran adept may get a treasure. Both are worded in one language, for the GM to edit. */
export function equipped(band: readonly DrawnNpc[], rulebook: Rulebook, language: Language): Equipped[] {
  // A veteran's treasure avoids the campaign's, but its leads are long since followed: they involve nobody.
  const seen = treasureRun({ ...NO_WORLD, texts: band[0]?.draw.seen.world.texts ?? [] });
  return band.map((drawn) => ({
    character: drawn.npc,
    mount: drawMount(drawn, rulebook, language, seen),
    treasure: drawTreasure(drawn, rulebook, language, seen),
  }));
}
