import { mod } from '@shared/rules/content/data/shorthand';
import { burst, CONE, damage, one, rolls } from '@shared/tools/gallery/entries/shorthand';
import {
  ailing,
  always,
  inRange,
  aura,
  calls,
  FEEDS,
  HELD,
  hexed,
  onFall,
  onHit,
  onRaise,
  PRONE,
  pushed,
  SHAKEN,
  sudden,
  surge,
  TIRED,
  TURNS_A_BLOW,
  unleashed,
  whenStruck,
  type Workings,
} from '../bestiary/workings';
import { row, table, type Row } from '../kit/table';

export interface Gift {
  id: string;
  workings: Workings;
}

function gift(id: string, workings: Workings, written: string): Row<Gift> {
  return row(written, { id, workings });
}

const MARKED = { who: 'foes', only: 'marked' } as const;

/** What it does to those it has marked, wherever they are. */
export const LEASHES = table([
  gift(
    'leaden_heart',
    sudden(MARKED, 'spirit', TIRED),
    `[?sorrow] Cœur de plomb // Leaden Heart
      .deed Les marqués ne voient plus de raison de lever le bras. // The marked can see no reason to lift an arm.`,
  ),
  gift(
    'boiling_blood',
    sudden(MARKED, 'spirit', damage(2, 4, { ignoresArmor: true })),
    `[?wrath] Sang qui bout // Boiling Blood
      .deed La marque chauffe comme un fer. // The mark heats like a brand.`,
  ),
  gift(
    'breath_on_the_neck',
    sudden(MARKED, 'spirit', SHAKEN),
    `[?dread] Souffle sur la nuque // Breath on the Neck
      .deed Où qu’ils soient, elle est juste derrière eux. // Wherever they are, it is right behind them.`,
  ),
  gift(
    'tithe',
    sudden(MARKED, 'spirit', { type: 'karma', points: -1 }),
    `[?craving] La dîme // The Tithe
      .deed Elle prélève sa part sur tout ce qu’ils sont. // It takes its share of all that they are.`,
  ),
  gift(
    'borrowed_hand',
    sudden(MARKED, 'spirit', hexed(2, mod('roll', -2, 'attack'))),
    `[?deceit] Main prêtée // Borrowed Hand
      .deed Leur bras hésite : il a un autre maître. // Their arm hesitates: it has another master.`,
  ),
  gift(
    'ripening',
    sudden(MARKED, 'vigor', hexed(3, mod('toughness', -2))),
    `[?decay] Mûrissement // Ripening
      .deed Autour de la marque, la chair cède sous le doigt. // Around the mark, the flesh gives under a finger.`,
  ),
]);

export const HORROR_GIFTS = table([
  gift(
    'what_is_the_use',
    aura(inRange(3), rolls(-1, 'spirit')),
    `[?sorrow] À quoi bon // Why Bother
      .deed Près d’elle, on se rappelle tout ce qui a mal fini. // Near it, one remembers everything that ended badly.`,
  ),
  gift(
    'salt_tide',
    unleashed(CONE, 'agility', damage(2, 6, { element: 'cold' }), PRONE),
    `[?sorrow] Marée de larmes // Tide of Tears
      .deed Elle rend d’un coup tout ce qu’on a pleuré pour elle. // It gives back at once all that was ever wept for it.`,
  ),
  gift(
    'clinging_arms',
    onHit('strength', HELD),
    `[?sorrow] Ne pars pas // Do Not Go
      .deed Elle serre comme on serre sur un quai. // It holds on as people do on a quayside.`,
  ),
  gift(
    'pitiful',
    whenStruck('spirit', hexed(1, mod('roll', -2, 'attack'))),
    `[?sorrow] Pitié // Pity
      .deed Frappée, elle gémit avec une voix aimée. // When struck, it whimpers in a beloved voice.`,
  ),
  gift(
    'last_sob',
    onFall(inRange(5), 'spirit', TIRED),
    `[?sorrow] Dernier sanglot // Last Sob
      .deed Sa mort est la plus triste chose qu’on ait jamais vue. // Its death is the saddest thing anyone has ever seen.`,
  ),
  gift(
    'spite',
    whenStruck('agility', damage(2, 4)),
    `[?wrath] Rancune // Spite
      .deed Son sang saute au visage de qui l’a versé. // Its blood leaps at the face of whoever spilt it.`,
  ),
  gift(
    'war_drum',
    aura(inRange(6, 'allies'), mod('damage', 1)),
    `[?wrath] Pouls de guerre // War Pulse
      .deed Ses serviteurs ont tous son cœur dans la poitrine. // Its servants all have its heart in their chests.`,
  ),
  gift(
    'hurl_aside',
    onRaise(pushed(3), PRONE),
    `[?wrath] Revers // Backhand
      .deed Elle jette les gens comme on renverse une table. // It throws people as one overturns a table.`,
  ),
  gift(
    'pyre_breath',
    unleashed(CONE, 'agility', damage(2, 8, { element: 'fire' })),
    `[?wrath] Haleine de bûcher // Pyre Breath
      .deed Le feu sent le chaume, et le village. // The fire smells of thatch, and of the village.`,
  ),
  gift(
    'red_hour',
    surge(2, mod('damage', 2), mod('parry', -1)),
    `[?wrath] L’heure rouge // The Red Hour
      .deed Elle cesse de jouer. // It stops playing.`,
  ),
  gift(
    'never_there',
    TURNS_A_BLOW,
    `[?dread] Ce n’était qu’un manteau // Only a Coat
      .deed Le coup porte, sur une ombre et une patère. // The blow lands, on a shadow and a peg.`,
  ),
  gift(
    'corner_of_the_eye',
    always(mod('incoming_attack', -2, 'ranged')),
    `[?dread] Du coin de l’œil // Corner of the Eye
      .deed De loin, on ne la voit qu’en regardant ailleurs. // From afar, it can be seen only by looking elsewhere.`,
  ),
  gift(
    'cold_finger',
    onHit('spirit', hexed(2, mod('pace', -3), mod('parry', -1))),
    `[?dread] Jambes de coton // Leaden Legs
      .deed On court comme dans les rêves. // One runs as one does in dreams.`,
  ),
  gift(
    'hush',
    aura(inRange(3), mod('roll', -1, 'unshake')),
    `[?dread] Le silence // The Hush
      .deed On n’entend plus ses compagnons, seulement son propre cœur. // One no longer hears companions, only one’s own heart.`,
  ),
  gift(
    'under_the_floor',
    unleashed(burst('medium', 8, { sparesAllies: true }), 'agility', damage(2, 4), HELD),
    `[?dread] Ce qu’il y a dessous // What Is Underneath
      .deed Des mains sortent de chaque ombre portée. // Hands come out of every cast shadow.`,
  ),
  gift(
    'gorge',
    FEEDS,
    `[?craving] Bouchée // Mouthful
      .deed Ce qu’elle arrache la recoud. // What it tears off mends it.`,
  ),
  gift(
    'pickpocket',
    onRaise({ type: 'karma', points: -1 }),
    `[?craving] Intérêts // Interest
      .deed Chaque coup emporte un peu de chance. // Each blow carries off a little luck.`,
  ),
  gift(
    'come_closer',
    sudden(one(8), 'spirit', PRONE, hexed(1, mod('parry', -2))),
    `[?craving] Tout ce que tu veux // All You Ever Wanted
      .deed C’est là, par terre, il suffit de se baisser. // It is right there on the ground: one need only stoop.`,
  ),
  gift(
    'maw_wind',
    unleashed(inRange(2), 'strength', damage(2, 6), PRONE),
    `[?craving] Grande goulée // The Great Gulp
      .deed Elle inspire, et la salle penche vers elle. // It breathes in, and the room tilts toward it.`,
  ),
  gift(
    'gilded_hide',
    surge(2, mod('armor', 2)),
    `[?craving] Peau de butin // Hide of Spoils
      .deed Tout ce qu’elle a pris remonte à la surface. // All that it has taken rises to the surface.`,
  ),
  gift(
    'wrong_one',
    TURNS_A_BLOW,
    `[?deceit] Ce n’était pas elle // The Wrong One
      .deed Elle se tenait un pas à gauche, depuis le début. // It was standing one pace to the left all along.`,
  ),
  gift(
    'friendly_face',
    aura(inRange(1), mod('parry', -1)),
    `[?deceit] Geste d’ami // A Friend’s Gesture
      .deed Ses coups commencent comme des accolades. // Its blows begin as embraces.`,
  ),
  gift(
    'false_order',
    sudden(one(10), 'smarts', SHAKEN),
    `[?deceit] Fausse alerte // False Warning
      .deed « Baisse-toi ! », crie la voix d’un compagnon. // “Duck!” shouts a companion’s voice.`,
  ),
  gift(
    'doubles',
    calls('Reflet', 'Reflection', 2, 'construct'),
    `[?deceit] Les reflets // The Reflections
      .deed Deux des héros sortent d’une flaque, gauchers. // Two of the heroes climb out of a puddle, left-handed.`,
  ),
  gift(
    'honeyed_barb',
    onRaise(ailing('poison')),
    `[?deceit] Dard de miel // Honeyed Barb
      .deed La plaie est agréable, et c’est le pire. // The wound feels pleasant, and that is the worst of it.`,
  ),
  gift(
    'rust',
    onHit('agility', hexed(3, mod('toughness', -1))),
    `[?decay] Rouille // Rust
      .deed Le fer s’écaille, le cuir verdit, la peau suit. // Iron flakes, leather greens, and skin follows.`,
  ),
  gift(
    'sweet_reek',
    aura(inRange(1), rolls(-1, 'vigor', 'strength')),
    `[?decay] Odeur sucrée // Sweet Reek
      .deed Cela sent le fruit, puis on comprend. // It smells of fruit, and then one understands.`,
  ),
  gift(
    'eggs',
    onRaise(ailing('infection', -1)),
    `[?decay] Ponte // Clutch
      .deed Quelque chose est resté dans la plaie, et se retourne. // Something has stayed in the wound, and is turning over.`,
  ),
  gift(
    'old_meals',
    calls('Restes', 'Leftovers', 2, 'undead'),
    `[?decay] Les restes // The Leftovers
      .deed Elle recrache deux anciens repas, qui se lèvent. // It brings up two old meals, which get to their feet.`,
  ),
  gift(
    'spores',
    onFall(burst('medium', 0), null, ailing('poison', -1)),
    `[?decay] Semailles // Sowing
      .deed Elle crève, et cela vole. // It bursts, and the stuff drifts.`,
  ),
]);
