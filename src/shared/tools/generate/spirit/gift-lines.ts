import { Book } from '../kit/draw';
import { table } from '../kit/table';

/** `able` holds from Power d6, and `mighty` from d10. */
export const GIFT_LINES = table(`
    [?air] Il tourne sur lui-même, et tout ce qui n’a pas de racines s’en va. // It spins, and all that has no roots goes elsewhere.
      .name Bourrasque // Gust
      .works whirlwind
    [?air] Il pousse ses amis dans le dos, avec un peu d’impatience. // It pushes its friends from behind, a little impatiently.
      .name Vent arrière // Tailwind
      .works tailwind
    [?air] Ce qu’on lui lance fait un détour. // Whatever is thrown at it takes a detour.
      .name Gifle-flèches // Arrow Slapper
      .works storm_mantle
    [?air ?able] Il entre par la bouche, et ressort avec tout l’air. // It goes in by the mouth, and comes out with all the air.
      .name Souffle volé // Stolen Breath
      .works drowning
    [?air ?able] Le coup n’est rien : c’est le vent derrière. // The blow is nothing: it is the wind behind it.
      .name Coup de bélier // Ram of Wind
      .works thunderclap
    [?air ?mighty] Il noircit, les cheveux se dressent, et il désigne quelqu’un. // It darkens, hair stands on end, and it points at somebody.
      .name Foudre // Lightning
      .works sky_bolt
    [?water] Il se dresse de toute sa hauteur, et se laisse tomber. // It rears to its full height, and lets itself fall.
      .name Déferlante // Breaker
      .works undertow
    [?water] Une ondée lave la fatigue avec la poussière. // A shower washes off weariness with the dust.
      .name Eau fraîche // Cool Water
      .works second_wind
    [?water] Qui il touche marche comme dans un gué. // Whoever it touches walks as if in a ford.
      .name Vase aux chevilles // Mud at the Ankles
      .works rime_fetter
    [?water ?able] Il coiffe une tête comme un seau, et attend. // It settles over a head like a bucket, and waits.
      .name Noyade à sec // Dry Drowning
      .works drowning
    [?water ?able] Il s’enroule autour de sa proie, et ne cesse plus de tourner. // It coils round its prey, and never stops turning.
      .name Remous // Eddy
      .works constrict
    [?water ?mighty] Il se souvient de sa source, et la crache. // It remembers its source, and spits it.
      .name Eau des glaciers // Glacier Water
      .works frost_breath
    [?wood] Il enfonce un doigt dans le sol ; dix ressortent plus loin. // It sinks one finger in the ground; ten come up further off.
      .name Racines // Roots
      .works grasping_roots
    [?wood] Le frapper, c’est frapper une haie. // To strike it is to strike a hedge.
      .name Épines // Thorns
      .works bramble_coat
    [?wood] Un rameau vert sort de l’entaille. // A green shoot springs from the cut.
      .name Repousse // Regrowth
      .works green_mending
    [?wood ?able] Abattu, il fleurit d’un coup. // Felled, it flowers all at once.
      .name Dernier pollen // Last Pollen
      .works spore_burst
    [?wood ?able] Ce qu’il laisse dans la plaie continue de pousser. // What it leaves in the wound keeps growing.
      .name Échardes // Splinters
      .works thorn_sap
    [?wood ?mighty] Il se secoue, et ses feuilles mortes partent en chasse. // It shakes itself, and its dead leaves go hunting.
      .name Meute d’automne // Autumn Hound
      .works jaspree_hound
    [?fire] Il s’arrache une mèche et la noue autour d’une arme. // It plucks a lock of itself and ties it round a weapon.
      .name Flamme prêtée // Lent Flame
      .works lent_flame
    [?fire] Frappé, il jette une lumière de plein midi. // Struck, it throws a noonday light.
      .name Flambée // Flare
      .works flash_boss
    [?fire] Près de lui, la nuit fait moins peur. // Near it, the night is less frightening.
      .name Feu de camp // Campfire
      .works light_quartz
    [?fire ?able] Les sourcils roussissent avant qu’on ait frappé. // Eyebrows singe before a blow is struck.
      .name Fournaise // Furnace
      .works furnace
    [?fire ?able] Il dépense en un instant tout ce qui lui restait à brûler. // It spends in an instant all that it had left to burn.
      .name Dernier brasier // Final Blaze
      .works death_throes
    [?fire ?mighty] Il inspire, et toutes les torches s’éteignent : c’est le seul avertissement. // It breathes in, and every torch goes out: that is the only warning.
      .name Langue de feu // Tongue of Fire
      .works fire_breath
    [?earth] Il tape du pied, et le sol lui obéit. // It stamps, and the ground obeys.
      .name Secousse // Tremor
      .works quake
    [?earth] La terre s’ouvre jusqu’aux genoux, puis durcit. // The earth opens knee-deep, then sets.
      .name Sol mouvant // Sucking Ground
      .works grasping_roots
    [?earth] Son poing arrive avec tout le reste. // Its fist arrives with all the rest of it.
      .name Poids de la colline // Weight of the Hill
      .works pounce
    [?earth ?able] Il se déleste d’un peu de lui-même. // It sheds a little of itself.
      .name Pluie de rocs // Rockfall
      .works hurled_rock
    [?earth ?able] Le métal qu’il frappe se rappelle qu’il fut caillou. // The metal that it strikes remembers being a stone.
      .name Retour au minerai // Back to Ore
      .works sunder
    [?earth ?mighty] Il regarde quelqu’un comme un parent, et la ressemblance vient. // It looks at somebody as at a relative, and the likeness comes.
      .name Regard de granit // Granite Stare
      .works stone_gaze
    [?dead] Il a déjà fait cette erreur, et en est mort. // It has made this mistake before, and died of it.
      .name Conseil d’outre-tombe // Counsel from Beyond
      .works ancestor_counsel
    [?dead] Son contact donne envie de s’allonger. // Its touch makes one want to lie down.
      .name Main froide // Cold Hand
      .works grave_chill
    [?dead] Les meubles partent les premiers, puis les gens. // The furniture goes first, then the people.
      .name Colère sans corps // Bodiless Rage
      .works whirlwind
    [?dead ?able] Il raconte sa fin, et ce sont les autres qui la vivent. // It tells of its end, and others live it.
      .name Lamentation // Keening
      .works keening
    [?dead ?able] Il murmure à quelqu’un le jour de sa mort. Il ment parfois. // It whispers to somebody the day of their death. Sometimes it lies.
      .name La date // The Date
      .works evil_omen
    [?dead ?mighty] Il emprunte un souffle, pour se rappeler comment c’était. // It borrows a breath, to remember what it was like.
      .name Dernier soupir // Last Gasp
      .works drowning
    [?skeleton] Les flèches passent entre les côtes. // Arrows pass between the ribs.
      .name Plus de vide que d’os // More Gap than Bone
      .works storm_mantle
    [?skeleton] Sans chair ni souffle, il court comme un lévrier. // With no flesh and no breath, it runs like a grayhound.
      .name Rien à porter // Nothing to Carry
      .works ork_gallop
    [?skeleton] Chaque coup reçu lui fait une pointe de plus. // Each blow that it takes gives it one more point.
      .name Esquilles // Splintered Bone
      .works bramble_coat
    [?skeleton ?able] Il claque de tous ses os, sur un air que chacun reconnaît. // It rattles every bone, to a tune that all recognize.
      .name Danse macabre // Dance of Death
      .works war_cry
    [?skeleton ?able] Les os se souviennent de trente ans d’exercice. // The bones remember thirty years of drill.
      .name Vieux réflexes // Old Drill
      .works river_dance
    [?skeleton ?mighty] Tous ces os n’étaient pas à lui : leurs propriétaires se lèvent. // Not all of those bones were its own: their owners stand up.
      .name Fosse commune // Common Grave
      .works bone_dice
    [?zombie] Ses doigts se ferment, et la raideur fait le reste. // Its fingers close, and stiffness does the rest.
      .name Poigne de mort // Dead Man’s Grip
      .works constrict
    [?zombie] Il ne frappe pas : il tombe sur les gens. // It does not strike: it falls on people.
      .name Poids mort // Dead Weight
      .works pounce
    [?zombie] Mieux vaut ne pas être là quand il crève. // It is best not to be there when it bursts.
      .name Trop mûr // Overripe
      .works spore_burst
    [?zombie ?able] On se bat mal en retenant son souffle. // It is hard to fight while holding one’s breath.
      .name Puanteur // Stench
      .works carrion_reek
    [?zombie ?able] Une blessure lui rappelle sa mort, et il devient fou. // A wound reminds it of its death, and it goes wild.
      .name Souvenir de douleur // Memory of Pain
      .works gahad
    [?zombie ?mighty] Il rebouche ses trous avec ce qu’il arrache. // It plugs its holes with what it tears off.
      .name Chair d’emprunt // Borrowed Flesh
      .works red_thirst
`);

export const SPIRIT_GIFTS = new Book({ gift: GIFT_LINES });
