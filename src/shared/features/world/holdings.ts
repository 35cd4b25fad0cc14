import { unseenNames, withoutNumber } from '@shared/document/door/unseen';
import { withNames } from '@shared/document/prose/links';
import { withoutSecrets } from '@shared/document/prose/secrets';
import type { Campaign, Character } from '@shared/document/schema';
import { isDead } from '@shared/features/characters/death';
import { PERSONA_LINES } from '@shared/rules/character/schema';
import type { Treasure } from '@shared/rules/treasure/schema';
import { say, verbatim } from '@shared/text/text';
import type { Known, KnownWorld } from '@shared/tools/generate/kit/world';

function known(things: { id: string; name: string; feminine?: boolean }[]): Known[] {
  return things
    .map(({ id, name, feminine }) => ({ id, feminine, ...verbatim(withoutSecrets(name).trim()) }))
    .filter(({ en }) => en !== '');
}

function linesOf({ maker, look, legend, ranks }: Treasure): string[] {
  const told = ranks.flatMap(({ answer, lead, powers }) => [
    answer,
    lead,
    ...powers.flatMap((power) => (power.type === 'feat' ? say(power.feat.text, 'en') : [])),
  ]);
  return [maker, look, legend, ...told];
}

/** Heroes are their players' to write, and neither a Horror nor a beast runs up debts or is talked of by name. */
function isTownsfolk(character: Character): boolean {
  const { role, bond, build } = character;
  const isCreature =
    build.kind === 'block' &&
    (build.horror || (build.race === null && build.attacks.some(({ weapon }) => weapon.natural)));
  return role === 'npc' && !bond && !isCreature && !isDead(character);
}

/** What generators may involve, and must not repeat. */
export function worldOf(campaign: Campaign): KnownWorld {
  const characters = Object.values(campaign.characters);
  const notes = Object.values(campaign.notes);
  const unseen = unseenNames(campaign);
  const people = characters.filter((one) => isTownsfolk(one) && !unseen.has(withoutNumber(one.name)));
  const rooms = new Set(
    Object.values(campaign.maps).flatMap(({ pins }) => pins.map(({ room, opens }) => room && opens)),
  );
  const scenes = Object.values(campaign.sessions).flatMap((session) => session.scenes);
  return {
    people: known(
      people.map(({ id, name, persona }) => ({ id, name, feminine: persona.gender === 'female' })),
    ),
    places: known(notes.filter(({ id, kind }) => kind === 'place' && !rooms.has(id))),
    factions: known(notes.filter(({ kind }) => kind === 'faction')),
    texts: [
      ...[...characters, ...notes, ...Object.values(campaign.treasures)].map(({ name }) => name),
      ...characters.flatMap(({ persona }) =>
        PERSONA_LINES.map((line) => persona[line].en || persona[line].fr),
      ),
      ...characters.flatMap(({ magic: { spirit } }) =>
        spirit ? [...Object.values(spirit.tasks).map(({ en }) => en), spirit.binding?.release ?? ''] : [],
      ),
      ...Object.values(campaign.treasures).flatMap(linesOf),
      ...notes.map(({ body }) => withNames(body)),
      ...scenes.flatMap(({ notes, drawn }) =>
        [notes, ...drawn.flatMap(({ title, text }) => [title, text])].map((words) => withNames(words)),
      ),
      ...Object.values(campaign.encounters).flatMap(({ loot }) => loot.items.map(({ name }) => name)),
    ],
  };
}
