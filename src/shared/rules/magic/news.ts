import { z } from 'zod';
import { woundsWord } from '@shared/rules/combat/words/news';
import { ofName } from '@shared/text/common';
import { counted, say, text, type Text } from '@shared/text/text';

interface Said {
  name: string;
  what: string;
  figure: number;
  detail: string;
}

type Line = [fr: (said: Said) => string, en: (said: Said) => string];

const services = (count: number): Text =>
  counted(count, text('service', 'service'), text('services', 'services'));
const aside = (words: string): string => (words ? ` (${words})` : '');

const NEWS = {
  woven: [
    ({ name, what, figure }) =>
      `${name} tisse ${what} : ${figure > 0 ? `il reste −${figure}` : 'plus aucun malus'}.`,
    ({ name, what, figure }) =>
      `${name} weaves ${what}: ${figure > 0 ? `−${figure} is left` : 'no penalty is left'}.`,
  ],
  not_woven: [
    ({ name, what }) => `${name} ne tisse aucun filament pour ${what}.`,
    ({ name, what }) => `${name} weaves no thread for ${what}.`,
  ],
  threads_lost: [({ name }) => `${name} perd ses filaments.`, ({ name }) => `${name} loses the threads.`],
  cast: [
    ({ name, what, figure }) => `${name} lance ${what}${figure > 1 ? ' avec une Relance' : ''}.`,
    ({ name, what, figure }) => `${name} casts ${what}${figure > 1 ? ' with a raise' : ''}.`,
  ],
  not_cast: [
    ({ name, what }) => `${name} échoue à lancer ${what}.`,
    ({ name, what }) => `${name} fails to cast ${what}.`,
  ],
  missed: [
    ({ name, what }) => `${what} : un projectile manque ${name}.`,
    ({ name, what }) => `${what}: a missile misses ${name}.`,
  ],
  resisted: [
    ({ name, what }) => `${name} résiste à ${what}.`,
    ({ name, what }) => `${name} resists ${what}.`,
  ],
  unaffected: [
    ({ name, what }) => `${what} est sans effet sur ${name}.`,
    ({ name, what }) => `${what} has no effect on ${name}.`,
  ],
  pushed: [
    ({ name, figure }) => `${name} recule de ${figure} cases : Secoué s’il heurte un obstacle.`,
    ({ name, figure }) => `${name} is driven back ${figure} squares: Shaken on hitting an obstacle.`,
  ],
  noted: [
    ({ name, what, detail }) => `${what} (${name}) : ${detail}`,
    ({ name, what, detail }) => `${what} (${name}): ${detail}`,
  ],
  triggered: [({ what }) => `${what} se déclenche.`, ({ what }) => `${what} is set off.`],
  unbroken: [
    ({ what, figure }) => `${what} tient bon (${figure}).`,
    ({ what, figure }) => `${what} holds (${figure}).`,
  ],
  kept: [
    ({ name, what }) => `${name} maintient ${what} : −1 en Incantation.`,
    ({ name, what }) => `${name} keeps up ${what}: −1 to Spellcasting.`,
  ],
  held: [({ name }) => `La magie ${ofName(name)} tient bon.`, ({ name }) => `${name}’s magic holds.`],
  ended: [
    ({ name, what }) => `${what} ${ofName(name)} prend fin.`,
    ({ name, what }) => `${name}’s ${what} ends.`,
  ],
  nothing_to_dispel: [
    ({ name }) => `Aucun sort à dissiper sur ${name}.`,
    ({ name }) => `There is no spell to dispel on ${name}.`,
  ],
  escaped: [
    ({ name, what }) => `${name} se libère ${ofName(what)}.`,
    ({ name, what }) => `${name} breaks free of ${what}.`,
  ],
  not_escaped: [
    ({ name, what }) => `${name} reste sous l’emprise ${ofName(what)}.`,
    ({ name, what }) => `${name} is still held by ${what}.`,
  ],
  erased: [
    ({ name, what }) => `Contrecoup pour ${name} : ${what} s’efface du grimoire.`,
    ({ name, what }) => `Backlash for ${name}: ${what} fades from the grimoire.`,
  ],
  distorted: [
    ({ name, figure }) => `La Distorsion frappe ${name} : ${figure}d6.`,
    ({ name, figure }) => `Distortion strikes ${name}: ${figure}d6.`,
  ],
  undistorted: [({ name }) => `La Distorsion épargne ${name}.`, ({ name }) => `Distortion spares ${name}.`],
  learnt: [({ name, what }) => `${name} apprend ${what}.`, ({ name, what }) => `${name} learns ${what}.`],
  attuned: [
    ({ name, what, figure }) => `${name} place ${what} dans sa matrice ${figure}.`,
    ({ name, what, figure }) => `${name} attunes matrix ${figure} to ${what}.`,
  ],
  emptied: [
    ({ name }) => `Toutes les matrices ${ofName(name)} se vident.`,
    ({ name }) => `All of ${name}’s matrices empty.`,
  ],
  meditated: [
    ({ name, figure }) => `${name} médite ${figure} minutes et réharmonise ses matrices.`,
    ({ name, figure }) => `${name} meditates for ${figure} minutes and reattunes.`,
  ],
  lent: [
    ({ name, what }) => `${name} prête un grimoire à ${what}.`,
    ({ name, what }) => `${name} lends a grimoire to ${what}.`,
  ],
  returned: [
    ({ name, what }) => `${name} rend son grimoire à ${what}.`,
    ({ name, what }) => `${name} returns a grimoire to ${what}.`,
  ],
  believed: [
    ({ name, what }) => `${name} ne voit aucune illusion${aside(what)}.`,
    ({ name, what }) => `${name} sees no illusion${aside(what)}.`,
  ],
  real: [
    ({ name, what }) => `${what} n’est pas une illusion : ${name} en subit tous les effets.`,
    ({ name, what }) => `${what} is no illusion: ${name} suffers it in full.`,
  ],
  disbelieved: [
    ({ name, what, figure }) =>
      `${name} perce ${what} à jour${figure > 0 ? ` et efface ${woundsWord(figure).fr}` : ''}.`,
    ({ name, what, figure }) =>
      `${name} sees through ${what}${figure > 0 ? ` and sheds ${woundsWord(figure).en}` : ''}.`,
  ],
  sees_through: [
    ({ name }) => `${name} perce l’illusion à jour, si c’en est une.`,
    ({ name }) => `${name} sees through the illusion, if it is one.`,
  ],
  free_disbelief: [
    ({ name }) => `Relance : l’Incrédulité ${ofName(name)} ne compte pas comme une action.`,
    ({ name }) => `Raise: ${name}’s Disbelief does not count as an action.`,
  ],
  summoned: [
    ({ name, what, figure }) => `${name} invoque ${what}, qui lui doit ${services(figure).fr}.`,
    ({ name, what, figure }) => `${name} summons ${what}, which owes ${services(figure).en}.`,
  ],
  uncontrolled: [
    ({ name, what }) => `${what} surgit, hors du contrôle ${ofName(name)}.`,
    ({ name, what }) => `${what} appears, out of ${name}’s control.`,
  ],
  not_summoned: [
    ({ name, what }) => `L’invocation ${ofName(name)} échoue${aside(what)}.`,
    ({ name, what }) => `${name}’s summoning fails${aside(what)}.`,
  ],
  services: [
    ({ name, figure }) =>
      `${name} ${figure > 0 ? `doit encore ${services(figure).fr}` : 'ne doit plus rien'}.`,
    ({ name, figure }) =>
      `${name} ${figure > 0 ? `still owes ${services(figure).en}` : 'owes nothing more'}.`,
  ],
  dismissed: [({ name }) => `${name} s’en retourne.`, ({ name }) => `${name} departs.`],
  bled: [
    ({ name, what, figure }) =>
      `${name} recourt à la magie du sang : ${what}, Dommages permanents +${figure}.`,
    ({ name, what, figure }) => `${name} turns to blood magic: ${what}, permanent damage +${figure}.`,
  ],
  charm_used: [({ name, what }) => `${name} utilise ${what}.`, ({ name, what }) => `${name} uses ${what}.`],
  pattern_holds: [
    ({ name }) => `L’architrame ${ofName(name)} tient bon.`,
    ({ name }) => `${name}’s true pattern holds.`,
  ],
  pattern_destroyed: [
    ({ name }) => `L’architrame ${ofName(name)} se déchire : c’est la mort.`,
    ({ name }) => `${name}’s true pattern tears apart: it is death.`,
  ],
  marked: [
    ({ name, what }) => `Une Horreur${aside(what)} marque ${name}.`,
    ({ name, what }) => `A Horror${aside(what)} marks ${name}.`,
  ],
  mark_isolated: [
    ({ name, what }) => `${name} isole la marque d’une Horreur${aside(what)}.`,
    ({ name, what }) => `${name} isolates a Horror’s mark${aside(what)}.`,
  ],
  unmarked: [
    ({ name, what }) => `${name} échappe à la marque${aside(what)}.`,
    ({ name, what }) => `${name} escapes the mark${aside(what)}.`,
  ],
  power_resisted: [
    ({ name, what }) => `${name} repousse le pouvoir de l’Horreur${aside(what)}, pour cette fois.`,
    ({ name, what }) => `${name} fends off the Horror’s power${aside(what)}, this time.`,
  ],
  power_suffered: [
    ({ name, what }) => `L’Horreur${aside(what)} use de son pouvoir sur ${name}.`,
    ({ name, what }) => `The Horror${aside(what)} uses its power on ${name}.`,
  ],
  located: [
    ({ name, what }) => `${name} sait la direction et la distance exactes de l’Horreur${aside(what)}.`,
    ({ name, what }) => `${name} knows the exact direction and distance of the Horror${aside(what)}.`,
  ],
} satisfies Record<string, Line>;

export type MagicNews = keyof typeof NEWS;
export const magicNewsSchema = z.enum(Object.keys(NEWS) as MagicNews[]);

export function wordMagicNews(event: {
  news: MagicNews;
  name: string;
  what: Text | string;
  figure: number;
  detail: Text | string;
}): Text {
  const [fr, en] = NEWS[event.news] as Line;
  const said = (language: keyof Text): Said => ({
    ...event,
    what: say(event.what, language),
    detail: say(event.detail, language),
  });
  return text(fr(said('fr')), en(said('en')));
}
