import { placesAround } from '@shared/document/places';
import type { Tie } from '@shared/document/relations-schema';
import type { Campaign, Character } from '@shared/document/schema';
import { compareNames } from '@shared/text/text';

function everybodyWho(campaign: Campaign, test: (character: Character) => boolean): Character[] {
  return Object.values(campaign.characters)
    .filter(test)
    .sort((first, second) => compareNames(first.name, second.name));
}

/** Those whose home is this place, or a place within it. */
export function residentsOf(campaign: Campaign, place: string): Character[] {
  return everybodyWho(
    campaign,
    ({ relations: { home } }) =>
      home === place || placesAround(campaign, home).some(({ id }) => id === place),
  );
}

export function factionMembers(campaign: Campaign, faction: string): Character[] {
  return everybodyWho(campaign, ({ relations }) => relations.factions.includes(faction));
}

export function peopleOf(campaign: Campaign, note: string): Character[] {
  return [...residentsOf(campaign, note), ...factionMembers(campaign, note)];
}

/** The ties that others have to this character. */
export function tiesTo(campaign: Campaign, id: string): (Tie & { from: string })[] {
  return Object.values(campaign.characters).flatMap(({ id: from, relations }) =>
    relations.ties.filter(({ to }) => to === id).map((tie) => ({ ...tie, from })),
  );
}

/** A character's relations, less those to what is neither in the campaign nor in its bin. */
export function relationsOf(campaign: Campaign, { relations }: Character): Character['relations'] {
  const isHeld = (id: string): boolean =>
    [campaign.characters, campaign.notes, campaign.bin].some((section) => Object.hasOwn(section, id));
  const { home, factions, ties } = relations;
  return {
    home: home && isHeld(home) ? home : null,
    factions: factions.filter(isHeld),
    ties: ties.filter(({ to }) => isHeld(to)),
  };
}
