import { ofName } from '@shared/text/common';
import { counted, inBoth, text, type Text } from '@shared/text/text';
import { woundsWord } from './news';

export const verdicts = {
  critical: text('Échec critique', 'Critical failure'),
  failure: text('Échec', 'Failure'),
  success: text('Succès', 'Success'),
  miss: text('Raté', 'Miss'),
  hit: text('Touché', 'Hit'),
  resisted: text('Résiste', 'Resists'),
  beaten: text('Cède', 'Gives way'),
  skipped: text('Passé', 'Skipped'),
  unharmed: text('Sans effet', 'No effect'),
  shaken: text('Secoué', 'Shaken'),
  out: text('Hors combat', 'Out'),
  withRaises: (verdict: Text, raises: number): Text => {
    const count = counted(raises, text('Relance', 'raise'), text('Relances', 'raises'));
    return raises > 0 ? inBoth((language) => `${verdict[language]}, ${count[language]}`) : verdict;
  },
  wounds: (wounds: number): Text =>
    text(`Secoué, ${woundsWord(wounds).fr}`, `Shaken, ${woundsWord(wounds).en}`),
  soaks: (soaked: number, of: number): Text =>
    text(`Encaisse ${woundsWord(soaked).fr} sur ${of}`, `Soaks ${soaked} of ${woundsWord(of).en}`),
  toSoak: (wounds: number): Text =>
    text(`${woundsWord(wounds).fr} à encaisser`, `${woundsWord(wounds).en} to Soak`),
};

export const rollWords = {
  round: (round: number, cards: Text): Text =>
    cards.en
      ? text(`Round ${round}\u00a0: ${cards.fr}.`, `Round ${round}: ${cards.en}.`)
      : inBoth(() => `Round ${round}.`),
  rolled: (title: Text, working: Text, target: number, verdict: Text): Text =>
    text(
      `${title.fr}\u00a0: ${working.fr} contre ${target}. ${verdict.fr}.`,
      `${title.en}: ${working.en} against ${target}. ${verdict.en}.`,
    ),
  damaged: (victim: string, title: Text, working: string, toughness: number): Text =>
    text(
      `Dégâts sur ${victim} (${title.fr})\u00a0: ${working} contre ${toughness}.`,
      `Damage to ${victim} (${title.en}): ${working} against ${toughness}.`,
    ),
  wildDie: text('dé Joker', 'Wild Die'),
  announced: text('annoncés', 'announced'),
};

export const endingWords = {
  turnStart: (name: string, left: number): Text =>
    left === 1
      ? text(`jusqu’au début du tour ${ofName(name)}`, `until ${name}’s turn starts`)
      : text(`encore ${left} rounds (tour ${ofName(name)})`, `${left} more rounds (${name}’s turn)`),
  turnEnd: (name: string, left: number): Text =>
    left === 1
      ? text(`jusqu’à la fin du tour ${ofName(name)}`, `until ${name}’s turn ends`)
      : text(`encore ${left} tours ${ofName(name)}`, `${left} more turns of ${name}`),
  clock: (minutes: number): Text => {
    if (minutes < 120) return text(`encore ${minutes}\u00a0min`, `${minutes} min left`);
    const hours = Math.round(minutes / 60);
    const days = Math.round(hours / 24);
    return hours < 48
      ? text(`encore ${hours}\u00a0h`, `${hours} h left`)
      : text(`encore ${days} jours`, `${days} days left`);
  },
  by: (name: string): Text => text(`causé par ${name}`, `caused by ${name}`),
  somebody: '…',
  roll: text('pour le prochain jet', 'for the next roll'),
  round_end: text('jusqu’à la fin du round', 'until the round ends'),
  fight_end: text('jusqu’à la fin du combat', 'until the fight ends'),
  never: text('jusqu’à nouvel ordre', 'until ended'),
};
