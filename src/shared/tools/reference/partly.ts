import { text, type Text } from '@shared/text/text';

const FREE_BLOW = text(
  'Sans plan, le MJ déclare l’attaque gratuite quand un ennemi vient au contact.',
  'With no map, the GM declares the free blow when a foe closes in.',
);

const WITHDRAWAL = text(
  'Sans plan, le MJ demande le jet quand le personnage quitte la mêlée.',
  'With no map, the GM calls for the roll when the character leaves melee.',
);

/** What is left to the GM of the rules that are otherwise applied, by page. */
export const LEFT_TO_THE_GM: Record<string, Text> = {
  'talents/animal_possession': text(
    'Le Karma et la durée sont comptés ; le MJ joue l’animal et le corps inerte.',
    'The Karma and the time are counted; the GM plays the animal and the inert body.',
  ),
  'talents/dead_fall': text(
    'Le MJ décide qui s’y trompe et, sans plan, retire l’effet quand le personnage bouge.',
    'The GM decides who is fooled and, with no map, ends the effect when the character moves.',
  ),
  'talents/unshakeable_earth': text(
    'Le MJ retire l’effet quand un pied quitte le sol. Sur un plan, se déplacer y met fin.',
    'The GM ends the effect when a foot leaves the ground. On a map, moving ends it.',
  ),
  'talents/wind_catcher': text('Le MJ mesure la distance planée.', 'The GM measures the glide.'),
  'edges/first_strike': FREE_BLOW,
  'edges/improved_first_strike': FREE_BLOW,
  'edges/extraction': WITHDRAWAL,
  'edges/improved_extraction': WITHDRAWAL,
  'abilities/burrowing': text(
    'Sans plan, le MJ décide quand la créature jaillit du sol.',
    'With no map, the GM decides when the creature bursts from the ground.',
  ),
  'edges/berserk': text(
    'Le MJ demande le jet pour se calmer et, sans plan, désigne le voisin touché sur un 1.',
    'The GM calls for the roll to calm down and, with no map, picks the neighbor hit on a 1.',
  ),
  'edges/killer_instinct': text('Le MJ accorde la relance d’un 1.', 'The GM grants the reroll of a 1.'),
  'edges/ace': text('Le MJ fait encaisser le navire.', 'The GM runs the ship’s Soak.'),
  'edges/healer': text(
    'L’horloge donne le +2 aux autres héros ; le MJ le donne aux PNJ.',
    'The clock gives the other heroes their +2; the GM gives it to NPCs.',
  ),
  'edges/liquid_courage': text(
    'Le MJ applique le −2 de l’ivresse.',
    'The GM applies the −2 for being drunk.',
  ),
  'edges/beast_master': text(
    'Le MJ joue les animaux, et fait venir le remplaçant.',
    'The GM plays the animals, and brings the replacement.',
  ),
  'edges/linguist': text(
    'Le MJ applique le −2 dans une langue nouvelle.',
    'The GM applies the −2 in a new language.',
  ),
  'abilities/fast_regeneration': text(
    'Le MJ tient le compte des blessures qui ne se régénèrent pas.',
    'The GM keeps track of the wounds that do not regenerate.',
  ),
  'abilities/infection': text(
    'Le MJ décide de ce que fait la maladie.',
    'The GM decides what the illness does.',
  ),
  'abilities/swarm': text(
    'Sans plan, le MJ inflige les 2d4 à ceux que couvre le gabarit.',
    'With no map, the GM deals the 2d4 to those under the template.',
  ),
};
