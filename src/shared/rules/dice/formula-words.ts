import { quoting } from '@shared/text/common';
import { text } from '@shared/text/text';

export const formulaWords = {
  foreign: {
    variable: quoting(
      'est une variable d’un autre outil. Écrivez sa valeur.',
      'is another tool’s variable. Write its value.',
    ),
    fudge: quoting(
      'demande des dés Fudge, qui ne se lancent pas ici.',
      'asks for Fudge dice, which are not rolled here.',
    ),
    repeat: quoting(
      'fait plusieurs jets séparés. Lancez-les un par un.',
      'makes several separate rolls. Roll them one at a time.',
    ),
    keep: quoting(
      'garde ou écarte des dés, ce qu’ici seul le dé Joker fait : d8 joker.',
      'keeps or drops dice, which only the Wild Die does here: d8 wild.',
    ),
    reroll: quoting('relance des dés, ce qui ne se fait pas ici.', 'rerolls dice, which is not done here.'),
    count: quoting(
      'compte des succès contre un seuil. Ici, un jet donne un total.',
      'counts successes against a target. Here a roll gives a total.',
    ),
    arithmetic: quoting(
      'est un calcul. Un jet ne fait qu’ajouter et soustraire des dés et des entiers.',
      'is arithmetic. A roll only adds and subtracts dice and whole numbers.',
    ),
    acing: quoting(
      'fait exploser un dé autrement qu’un As, qui se relance à chaque maximum : d8!.',
      'explodes a die otherwise than an Ace, which rolls again at every maximum: d8!.',
    ),
  },
  otherPool: text(
    'Entre accolades ne se lancent qu’un dé de Trait et son dé Joker : {1d8!!,1d6!!}kh1.',
    'Braces only roll a Trait die and its Wild Die: {1d8!!,1d6!!}kh1.',
  ),
  unevenPool: text(
    'Le dé de Trait et le dé Joker prennent le même modificateur : {1d8!!,1d6!!}kh1+2.',
    'The Trait die and the Wild Die take the same modifier: {1d8!!,1d6!!}kh1+2.',
  ),
};
