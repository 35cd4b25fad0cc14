import { writeLink } from '@shared/document/prose/links';
import type { Campaign } from '@shared/document/schema';
import { TEXT_LIMITS } from '@shared/rules/content/fields';
import type { Known, KnownWorld } from '@shared/tools/generate/kit/world';
import { worldOf } from './holdings';

/** A link shows its whole name, so French cannot contract an article that begins one: a noun goes before it. */
function linked(known: Known, apposition: string): Known {
  const link = writeLink(known.id, known.en);
  return { ...known, fr: /^les? /i.test(known.fr) ? `${apposition} ${link}` : link, en: link };
}

/** The campaign's own people, places and factions, as links for an NPC's lines. */
export function linkedWorldOf(campaign: Campaign): KnownWorld {
  const { people, places, factions, texts } = worldOf(campaign);
  return {
    people: people.map((one) => linked(one, one.feminine ? 'la dénommée' : 'le dénommé')),
    places: places.map((one) => linked(one, 'le lieu-dit')),
    factions: factions.map((one) => linked(one, 'la faction')),
    // A long text is a note's, holds no NPC's line, and is slow to look through.
    texts: texts.filter(({ length }) => length <= TEXT_LIMITS.line),
  };
}
