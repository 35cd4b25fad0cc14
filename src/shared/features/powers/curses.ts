import { concealed } from '@shared/document/door/withheld';
import type { Campaign } from '@shared/document/schema';
import { undrafted } from '@shared/document/things';
import { holdFeat } from '@shared/rules/character/feats';
import type { HeldFeat } from '@shared/rules/character/sheet';
import type { Feat } from '@shared/rules/content/feat';
import { isLeftBy } from '@shared/rules/powers/effects';
import type { Treasure } from '@shared/rules/treasure/schema';
import { verbatim } from '@shared/text/text';

function asHeld({ id, name }: Treasure, curse: Feat): HeldFeat {
  return holdFeat(curse, { id, name: verbatim(name), armed: false }, 'known');
}

/** The Dommages permanents that a curse took in secret come onto the players' sheets. */
export function uncoverToll({ characters }: Campaign, treasure: Treasure, curse: Feat): void {
  const names = Object.values(asHeld(treasure, curse).name);
  for (const { id, magic } of Object.values(undrafted(characters)))
    for (const [index, entry] of magic.blood.entries()) {
      const name = names.find((one) => concealed(one) === entry.name);
      if (name) characters[id]!.magic.blood[index]!.name = name;
    }
}

/** They may be on a character, on a fight's copy, or set aside with a fight that waits. */
export function endCurseEffects({ characters, encounters }: Campaign, treasure: Treasure, curse: Feat): void {
  const { key } = asHeld(treasure, curse);
  const members = Object.values(undrafted(encounters))
    .filter(({ fight }) => fight)
    .flatMap(({ id }) => encounters[id]!.fight!.groups.flatMap((group) => group.members));
  const bearers = [
    ...Object.values(characters).map(({ condition }) => condition),
    ...members.flatMap(({ condition, aside }) => condition ?? aside ?? []),
  ];
  for (const bearer of bearers) {
    const effects = bearer.effects.filter((effect) => !isLeftBy(effect, key));
    if (effects.length < bearer.effects.length) bearer.effects = effects;
  }
}
