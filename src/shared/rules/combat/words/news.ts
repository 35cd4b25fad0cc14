import { z } from 'zod';
import { ofName } from '@shared/text/common';
import { counted, inBoth, say, text, type Text } from '@shared/text/text';
import { fatigueNames } from './combat';

/** In a sentence, `{name}` is the fighter, `{n}` the figure and `{what}` a second name. */
const SENTENCES = {
  started: text('Le combat commence.', 'The fight begins.'),
  ended: text('Le combat prend fin au round {n}.', 'The fight ends in round {n}.'),
  reshuffled: text(
    'Un Joker est sorti\u00a0: le paquet est mélangé.',
    'A Joker was dealt: the deck is shuffled.',
  ),
  turn: text('Au tour de {name}.', '{name}’s turn.'),
  card: text('{name} reçoit {what}.', '{name} gets {what}.'),
  holds: text('{name} se met En attente.', '{name} goes on Hold.'),
  interrupts: text('{name} agit avant {what}.', '{name} acts before {what}.'),
  simultaneous: text('{name} et {what} agissent en même temps.', '{name} and {what} act at the same time.'),
  acts_after: text('{name} agira après {what}.', '{name} will act after {what}.'),
  surprised: text(
    '{name} ne voit rien venir\u00a0: pas de carte ce round.',
    '{name} is surprised: no card this round.',
  ),
  spare_cards: text(
    '{name} peut donner des cartes à ses alliés\u00a0: {n}.',
    'Cards that {name} may give to allies: {n}.',
  ),
  arrives: text('{name} entre dans le combat.', '{name} joins the fight.'),
  leaves: text('{name} quitte le combat.', '{name} leaves the fight.'),
  promoted: text('{what} a désormais un nom\u00a0: {name}.', '{what} now has a name: {name}.'),
  runs: text('{name} court jusqu’à {n} cases.', '{name} runs up to {n} squares.'),
  breaks_into_run: text('{name} se met à courir.', '{name} breaks into a run.'),
  slips_away: text('{name} se dégage de {what} sans dommage.', '{name} slips away from {what}.'),
  stray_blow: text(
    '1 au dé\u00a0: {name} touche {what} par accident.',
    'A 1 on the die: {name} hits {what} by accident.',
  ),
  prone: text('{name} est à terre.', '{name} is prone.'),
  bystander: text(
    '1 au dé\u00a0: le tir de {name} touche un voisin de {what}, s’il y en a un.',
    'A 1 on the die: {name}’s shot hits somebody next to {what}, if anybody is.',
  ),
  berserk_blow: text(
    '1 au dé\u00a0: dans sa rage, {name} frappe un voisin au hasard.',
    'A 1 on the die: in a rage, {name} strikes a neighbor at random.',
  ),
  deviates: text(
    'Le tir de {name} dévie de {n} cases, à {what} heures.',
    '{name}’s shot lands {n} squares off, at {what} o’clock.',
  ),
  no_ammunition: text(
    '{name} tire sans munitions dans son équipement.',
    '{name} shoots with no ammunition in their gear.',
  ),
  evaded: text('{name} y échappe.', '{name} gets clear.'),
  glides: text('{name} se pose sans dommage.', '{name} lands unharmed.'),
  unharmed: text('{name} n’a rien.', '{name} is unharmed.'),
  immune: text('{name} y est insensible.', '{name} is immune.'),
  shaken: text('{name} est Secoué.', '{name} is Shaken.'),
  still_shaken: text('{name} reste Secoué.', '{name} is still Shaken.'),
  recovered: text('{name} se reprend.', '{name} recovers.'),
  recovered_winded: text(
    '{name} se reprend, mais n’a que des actions gratuites.',
    '{name} recovers, with free actions only.',
  ),
  wounded: text('{name} subit {wounds}.', '{name} takes {wounds}.'),
  soaked: text('{name} encaisse {wounds}.', '{name} Soaks {wounds}.'),
  absorbed: text('{what} épargne {wounds} à {name}.', '{what} spares {name} {wounds}.'),
  healed: text('{name} guérit de {wounds}.', '{name} heals {wounds}.'),
  worsened: text('L’état de {name} empire.', '{name} gets worse.'),
  old_wounds: text(
    'Les blessures de {name} ont plus d’une heure\u00a0: les Soins ne devraient plus agir.',
    '{name}’s wounds are over an hour old: Healing should no longer work on them.',
  ),
  out: text('{name} est hors combat.', '{name} is out.'),
  incapacitated: text('{name} est en État critique.', '{name} is Incapacitated.'),
  bleeding: text('{name} perd son sang.', '{name} is bleeding out.'),
  stable: text('L’état de {name} se stabilise.', '{name} is stable.'),
  stands: text('{name} refuse de tomber.', '{name} refuses to fall.'),
  revived: text('{name} revient à soi.', '{name} comes round.'),
  dead: text('{name} meurt.', '{name} dies.'),
  cheated_death: text('{name} trompe la mort.', '{name} cheats death.'),
  injury_permanent: text('{name}\u00a0: {what}, pour toujours.', '{name}: {what}, for good.'),
  injury_healed: text('{name}\u00a0: {what}, jusqu’à la guérison.', '{name}: {what}, until healed.'),
  injury_day: text('{name}\u00a0: {what}, pour 24 heures.', '{name}: {what}, for 24 hours.'),
  injury_over: text('{name} se remet\u00a0: {what}.', '{name} gets over it: {what}.'),
  fatigue: text('{name}\u00a0: {fatigue}.', '{name}: {fatigue}.'),
  fearless: text('{name} ne connaît pas la peur.', '{name} is Fearless.'),
  fright: text('{name} fait {n} sur la table de terreur.', '{name} gets {n} on the fright table.'),
  panics: text('{name} panique et fuit de {n} cases.', '{name} panics and flees {n} squares.'),
  contest_won: text('{name} l’emporte sur {what}.', '{name} gets the better of {what}.'),
  contest_lost: text('{name} échoue face à {what}.', '{name} fails against {what}.'),
  attitude: text('Attitude de {name}\u00a0: {what}.', '{name}’s attitude: {what}.'),
  effect_began: text('{name}\u00a0: {what}.', '{name}: {what}.'),
  effect_ended: text('{name}\u00a0: fin de «\u00a0{what}\u00a0».', '{name}: “{what}” ends.'),
  uses: text('{name} utilise {what}.', '{name} uses {what}.'),
  used_again: text(
    '{name} a déjà utilisé {what} dans ce combat.',
    '{name} has already used {what} in this fight.',
  ),
  karma_spent: text('{name} dépense {n} Karma.', '{name} spends {n} Karma.'),
  karma_gained: text('{name} gagne {n} Karma.', '{name} gains {n} Karma.'),
  benny_spent: text('{name} dépense {bennies}.', '{name} spends {bennies}.'),
  benny_gained: text('{name} gagne {bennies}.', '{name} gains {bennies}.'),
  gm_benny_spent: text('Le MJ dépense un Jeton pour {name}.', 'The GM spends a Benny for {name}.'),
  refunded: text('{name} récupère le point dépensé.', '{name} gets the point back.'),
  gm_refunded: text('Le MJ récupère son Jeton.', 'The GM gets the Benny back.'),
  ritual: text('{name} accomplit son rituel karmique.', '{name} performs the Karma ritual.'),
  pools_reset: text(
    'Karma et Jetons sont remis à neuf. Jetons du MJ\u00a0: {n}.',
    'Karma and Bennies are reset. The GM’s Bennies: {n}.',
  ),
  corrected: text('Résultat repris\u00a0: {what}.', 'Result reopened: {what}.'),
  silver: text('{name} reçoit {n} pièces d’argent.', '{name} gets {n} silver pieces.'),
  looted: text('{name} reçoit {n} × {what}.', '{name} gets {n} × {what}.'),
};
export type News = keyof typeof SENTENCES;
export const newsSchema = z.enum(Object.keys(SENTENCES) as News[]);

export function woundsWord(wounds: number): Text {
  return counted(wounds, text('blessure', 'wound'), text('blessures', 'wounds'));
}

export function wordNews(news: News, name: string, figure: number, what: Text | string): Text {
  const slots: Record<string, Text | string> = {
    name,
    what,
    n: String(figure),
    wounds: woundsWord(figure),
    bennies: counted(figure, text('Jeton', 'Benny'), text('Jetons', 'Bennies')),
    fatigue: fatigueNames[figure] ?? '',
  };
  return inBoth((language) =>
    SENTENCES[news][language].replace(
      /(\bde (?=\{(?:name|what)))?\{(\w+)\}/g,
      (_, of: string | undefined, slot: string) => {
        const said = say(slots[slot]!, language);
        return of ? ofName(said) : said;
      },
    ),
  );
}
