import type { Block } from '@shared/rules/character/schema';
import type { Feat } from '@shared/rules/content/feat';
import type { Rulebook } from '@shared/rules/content/rulebook';
import type { SpiritKind } from '@shared/rules/content/spirits';
import { die, stepOf } from '@shared/rules/dice/die';
import { chance } from '@shared/rules/dice/draw';
import { borrowedPower } from '../borrowed';
import type { SpiritDraft } from '../spirit';
import { GIFT_LINES } from './gift-lines';

type Ability = Block['abilities'][number];

/** The kind's own nature, then what it may have, the rarest last. */
const ABILITIES: Record<SpiritKind, Ability[]> = {
  air: [{ id: 'elemental' }, { id: 'flight', figure: 8 }, { id: 'ethereal' }],
  water: [{ id: 'elemental' }, { id: 'aquatic', figure: 8 }, { id: 'cold_immunity' }, { id: 'hardy' }],
  wood: [{ id: 'elemental' }, { id: 'wall_walker' }, { id: 'slow_regeneration' }, { id: 'hardy' }],
  fire: [{ id: 'elemental' }, { id: 'fire_immunity' }, { id: 'flight', figure: 6 }, { id: 'ethereal' }],
  earth: [{ id: 'elemental' }, { id: 'burrowing', figure: 6 }, { id: 'infravision' }, { id: 'hardy' }],
  dead: [{ id: 'ethereal' }, { id: 'flight', figure: 6 }, { id: 'fear', figure: 0 }],
  skeleton: [{ id: 'undead' }, { id: 'fearless' }, { id: 'low_light_vision' }, { id: 'cold_immunity' }],
  zombie: [{ id: 'undead' }, { id: 'fearless' }, { id: 'infection' }, { id: 'hardy' }],
};

/** A spirit has no Karma to pay with. */
function free(feat: Feat): Feat {
  return { ...feat, cost: { ...feat.cost, karma: 0 } };
}

/** The same spirit with gifts that fit its kind, more and stronger with its Power. Summoning gives none of them. */
export function withGifts(draft: SpiritDraft, rulebook: Rulebook): SpiritDraft {
  const { draw, kind, power } = draft;
  const above = stepOf(power) - stepOf(die(4));
  const gifts = draw.value('gifts', (dice) => {
    // Asking for these makes a lock on the gifts hold them.
    draw.row('kind');
    draw.value('power', () => power);
    draw.tag(...(above >= 1 ? ['able'] : []), ...(above >= 3 ? ['mighty'] : []));
    const abilities = ABILITIES[kind].filter(
      (_, index) => index < 2 || chance(dice, (above + 3 - index) * 0.18),
    );
    const count = Math.min(3, 1 + Math.floor((Math.max(0, above) + dice.roll(2) - 1) / 3));
    const feats = Array.from({ length: count }, (_, index) => {
      const slot = `gift${index + 1}`;
      const feat = free(borrowedPower(draw.row(slot, GIFT_LINES), rulebook));
      return { ...feat, name: draw.text(`${slot}.name`), text: draw.text(slot) };
    });
    return { abilities, feats };
  });
  return { ...draft, ...gifts };
}
