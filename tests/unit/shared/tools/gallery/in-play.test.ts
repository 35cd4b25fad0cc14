import { expect, test } from 'vitest';
import { paceOf } from '@shared/rules/combat/fighter';
import { fullPool } from '@shared/rules/combat/pools';
import { termsOf } from '@shared/rules/combat/terms';
import { standardRulebook } from '@shared/rules/content/rulebook';
import { writeDie } from '@shared/rules/dice/die';
import { galleryCurses, galleryPowers } from '@shared/tools/gallery/gallery';
import { adept, fightOf, hero, villain } from '../../../support/fight';
import { RING } from '../../../support/treasure';

const sheet =
  (name, ...stats) =>
  (w) =>
    stats.map((stat) => w.find(name).sheet[stat]);
const state =
  (name, ...keys) =>
  (w) =>
    keys.map((key) => w.of(name)[key]);
const stat = (name, id) => (w) => [
  (w.find(name).sheet.modifiers[id] ?? []).reduce((sum, { value }) => sum + value, 0),
];
const pace = (name) => (w) => [paceOf(w.find(name))];
const points = (name) => (w) => [w.points(name)];
const roll =
  (name, trait, ...when) =>
  (w) => [termsOf(w.rules(), w.find(name), { trait, when }, true).sum.total];
const blow =
  (by, on, read, { ranged = false, chips = {} } = {}) =>
  (w) => [read(w.preview(by, on, chips, ranged))];
const toHit = ({ parts }) => parts.reduce((sum, { value }) => sum + value, 0);
const bonus = ({ damage }) => damage.total;
const toughness = (preview) => preview.toughness.total;
const events = (w) => w.campaign.log.flatMap((entry) => entry.events);
/** The last damage rolled against somebody. */
const suffered = (name) => (w) => [
  events(w).findLast((one) => one.type.endsWith('damage') && one.victim === name)?.total ?? 0,
];
const pushed = (w) => [
  Number(w.log.findLast((line) => /driven back|pushed/.test(line))?.match(/\d+/)[0] ?? 0),
];
const conjured = (w) =>
  w
    .rules()
    .fighters.slice(3)
    .map(({ sheet }) => writeDie(sheet.attributes.strength));
const borne = (name) => (w) => w.effects(name);
const marks = (w) => [w.campaign.characters[w.find('Foe').id].magic.marks.length];
const both =
  (...probes) =>
  (w) =>
    probes.flatMap((probe) => probe(w));
const burnt = (element) => (w) => {
  const trap = { trait: 'smarts', modifier: -20, consequence: `d6+4 ${element} damage` };
  w.run('call.settle', { prompts: w.run('call.roll', { fighters: ['Ada'], ...trap }) });
  return [w.of('Ada').wounds];
};

const UNDEAD = { foe: { abilities: ['undead'] } };
const HORROR = { foe: { horror: true } };
const ADEPT = { foe: { circle: 1, disciplines: ['thief'] }, foePoints: 2 };
const FRAIL = { toughness: 2 };
const STRONG = { strong: true };
const hurt = (name, change) => ({ hurt: [name, change] });
/** The totals of the Fear checks made. */
const feared = (w) =>
  w
    .rules()
    .queue.results.flatMap(({ prompt }) =>
      prompt.purpose === 'fear' ? prompt.attempts.flat().map(({ total }) => total) : [],
    );

/**
 * By id: what is read, its value without the power, and its value once the power has been used.
 * Dice show 3. Ada succeeds with a raise, and her blow is 3d6; Foe and Bo fail every roll.
 */
const PROOFS = {
  war_cry: [feared, [], [3]],
  waking_edge: [blow('Ada', 'Foe', bonus), [0], [2]],
  ember_bite: [suffered('Foe'), [9], [12]],
  rime_fetter: [pace('Foe'), [6], [4]],
  thunderclap: [both(pushed, state('Foe', 'prone')), [0, false], [2, true]],
  horror_bane: [both(blow('Ada', 'Foe', bonus), blow('Ada', 'Bo', bonus)), [0, 0], [3, 0], HORROR],
  second_burial: [both(blow('Ada', 'Foe', bonus), blow('Ada', 'Foe', toHit)), [0, 0], [2, 1], UNDEAD],
  giant_feller: [blow('Ada', 'Foe', bonus), [0], [3], { foe: { abilities: [{ id: 'size', figure: 4 }] } }],
  thread_cutter: [roll('Foe', 'spellcasting'), [0], [-2], { spells: ['fireball'] }],
  crystal_point: [blow('Ada', 'Foe', ({ damage }) => damage.ap), [0], [2]],
  red_thirst: [state('Ada', 'wounds'), [1], [0], hurt('Ada', { wounds: 1 })],
  last_oath: [suffered('Foe'), [9], [18]],
  thorn_sap: [roll('Foe', 'notice'), [0], [-1]],
  sunder: [sheet('Foe', 'toughness'), [50], [48]],
  sky_bolt: [suffered('Foe'), [0], [12]],
  quake: [state('Foe', 'prone'), [false], [true]],
  river_dance: [sheet('Ada', 'parry'), [2], [4]],
  true_flight: [blow('Ada', 'Foe', toHit), [0], [2]],
  chain_breaker: [blow('Ada', 'Foe', bonus, { chips: { told: ['sworn_foe'] } }), [0], [2]],
  karma_leech: [both(points('Foe'), points('Ada')), [2, 0], [1, 1], ADEPT],
  undertow: [both(pushed, state('Foe', 'prone')), [0, false], [3, true]],
  grave_chill: [state('Foe', 'fatigue'), [0], [1]],

  shield_wall: [both(sheet('Bo', 'parry'), sheet('Foe', 'parry')), [5, 5], [6, 5]],
  turned_blow: [state('Ada', 'wounds'), [1], [0], FRAIL],
  bramble_coat: [suffered('Foe'), [0], [6]],
  liferock: [both(sheet('Ada', 'armor'), pace('Ada')), [0, 6], [4, 4]],
  salamander: [burnt('fire'), [1], [0], FRAIL],
  winter_pelt: [burnt('cold'), [1], [0], FRAIL],
  kaer_ward: [both(blow('Foe', 'Ada', toughness), blow('Bo', 'Ada', toughness)), [50, 50], [52, 50], HORROR],
  mist_step: [blow('Foe', 'Ada', toHit), [0], [-2]],
  gahad: [both(blow('Ada', 'Foe', bonus), roll('Ada', 'vigor', 'unshake')), [0, 0], [2, 2]],
  last_stand: [
    both(state('Bo', 'shaken'), blow('Bo', 'Foe', bonus)),
    [true, 0],
    [false, 2],
    hurt('Bo', { shaken: true }),
  ],
  steady_heart: [both(roll('Ada', 'vigor', 'soak'), roll('Ada', 'vigor')), [0, 0], [2, 0]],
  storm_mantle: [
    both(blow('Foe', 'Ada', toHit, { ranged: true }), blow('Foe', 'Ada', toHit)),
    [0, 0],
    [-1, 0],
  ],
  flash_boss: [state('Foe', 'shaken'), [false], [true]],
  blood_pebble: [state('Ada', 'wounds', 'fatigue'), [1, 0], [0, 1], FRAIL],
  barrow_guard: [blow('Foe', 'Ada', toughness), [50], [52], UNDEAD],
  green_mending: [state('Ada', 'wounds'), [2], [1], hurt('Ada', { wounds: 2 })],
  rally_crest: [roll('Bo', 'spirit', 'unshake'), [0], [1]],

  fireball_charges: [suffered('Foe'), [0], [6]],
  stored_blizzard: [suffered('Foe'), [0], [6]],
  stored_dagger: [suffered('Foe'), [0], [10], { face: 5 }],
  garlen_cup: [
    state('Bo', 'wounds', 'shaken'),
    [1, true],
    [0, false],
    { ...hurt('Bo', { wounds: 1, shaken: true }), on: 'Bo' },
  ],
  second_wind: [state('Bo', 'fatigue'), [1], [0], { ...hurt('Bo', { fatigue: 1 }), on: 'Bo' }],
  light_quartz: [roll('Bo', 'spirit', 'fear'), [0], [2]],
  dawn_burst: [suffered('Foe'), [0], [9], UNDEAD],
  windling_wings: [stat('Ada', 'fly_pace'), [0], [6]],
  serpent_pearl: [both(stat('Ada', 'aquatic'), roll('Ada', 'swimming')), [0, 0], [1, 1]],
  kratas_shadow: [roll('Ada', 'stealth'), [2], [6]],
  chorrolis_coin: [sheet('Ada', 'charisma'), [0], [2]],
  mynbruje_eye: [both(roll('Ada', 'notice', 'clues'), roll('Ada', 'notice')), [0, 0], [2, 0]],
  bone_dice: [conjured, [], ['d6', 'd6']],
  jaspree_hound: [conjured, [], ['d8']],
  clay_porter: [conjured, [], ['d10']],
  servos_seed: [both(pace('Foe'), sheet('Foe', 'parry')), [6, 5], [0, 3]],
  astendar_song: [state('Foe', 'shaken'), [false], [true]],
  karma_well: [points('Ada'), [0], [1]],
  desperate_blow: [roll('Ada', 'notice'), [0], [3]],
  ork_gallop: [pace('Ada'), [6], [10]],
  troll_vigor: [(w) => [writeDie(w.find('Ada').sheet.attributes.strength)], ['d6'], ['d10']],
  evil_omen: [roll('Foe', 'notice'), [0], [-2]],
  banishing_bell: [both(state('Foe', 'shaken'), pushed), [false, 0], [true, 3], HORROR],
  night_eye: [blow('Ada', 'Foe', toHit, { chips: { light: 'dark' } }), [-2], [0]],

  fire_breath: [suffered('Foe'), [0], [6]],
  frost_breath: [both(suffered('Foe'), pace('Foe')), [0, 6], [6, 4]],
  acid_spit: [suffered('Foe'), [0], [9]],
  web: [both(pace('Foe'), sheet('Foe', 'parry')), [6, 5], [0, 3]],
  pounce: [state('Foe', 'prone'), [false], [true]],
  constrict: [both(pace('Foe'), roll('Foe', 'notice')), [6, 0], [0, -1]],
  tail_sweep: [both(suffered('Foe'), state('Foe', 'prone')), [0, false], [6, true]],
  espagra_sting: [borne('Foe'), [], ['Paralyzed']],
  roar: [feared, [], [3]],
  stone_gaze: [both(pace('Foe'), state('Foe', 'wounds')), [6, 0], [0, 1]],
  carrion_reek: [both(roll('Foe', 'notice'), roll('Bo', 'notice')), [0, 0], [-1, 0]],
  pack_howl: [blow('Bo', 'Foe', toHit), [0], [1], { on: 'Bo' }],
  spore_burst: [state('Foe', 'fatigue'), [0], [1]],
  death_throes: [suffered('Foe'), [0], [6]],

  furnace: [suffered('Foe'), [0], [6]],
  lent_flame: [blow('Bo', 'Foe', bonus), [0], [2], { on: 'Bo' }],
  whirlwind: [pushed, [0], [3]],
  tailwind: [pace('Bo'), [6], [7]],
  drowning: [state('Foe', 'fatigue'), [0], [1], STRONG],
  grasping_roots: [pace('Foe'), [6], [0]],
  bark_gift: [sheet('Bo', 'armor'), [0], [2], { on: 'Bo' }],
  hurled_rock: [suffered('Foe'), [0], [9], STRONG],
  keening: [feared, [], [2]],
  ancestor_counsel: [roll('Bo', 'smarts'), [0], [2], { on: 'Bo' }],

  marking_touch: [marks, [0], [1]],
  skin_shift: [suffered('Foe'), [0], [12]],
  cursed_luck: [roll('Foe', 'notice'), [0], [-2]],
  karma_rot: [points('Foe'), [2], [0], ADEPT],
  marked_agony: [state('Foe', 'shaken', 'fatigue'), [false, 0], [true, 1], { marked: true }],
  damage_shift: [both(state('Ada', 'wounds'), suffered('Foe')), [1, 0], [0, 6], FRAIL],
  despair: [roll('Foe', 'spirit'), [0], [-1]],
  raise_cadavers: [conjured, [], ['d6', 'd6', 'd6']],
  feast_on_pain: [state('Ada', 'wounds'), [1], [0], hurt('Ada', { wounds: 1 })],
  true_face: [feared, [], [1]],
  worm_bite: [borne('Foe'), [], ['Infected']],

  grim_aspect: [sheet('Ada', 'charisma'), [0], [-2]],
  clinging: [
    (w) => [w.table.attempt('treasure.edit', { id: w.item, change: { stowed: true } }).ok],
    [true],
    [false],
  ],
  leaden: [pace('Ada'), [6], [4]],
  beacon: [stat('Ada', 'incoming_mark'), [0], [4]],
  raggok_rage: [sheet('Ada', 'parry'), [2], [0]],
  blood_tithe: [state('Ada', 'fatigue'), [0], [1]],
  craven: [roll('Ada', 'vigor', 'fear'), [0], [-4]],
  whispers: [roll('Ada', 'notice'), [0], [-2]],
  lodestone: [blow('Foe', 'Ada', toHit, { ranged: true }), [0], [2]],
  glass_bones: [sheet('Ada', 'toughness'), [50], [49]],
  drowned_call: [roll('Ada', 'swimming'), [0], [-4]],
  ill_company: [sheet('Bo', 'parry'), [5], [4]],
  last_memory: [feared, [], [3], { timid: true }],
  karma_hunger: [(w) => [fullPool(w.find('Ada'))], [9], [8]],
  singing: [roll('Ada', 'stealth'), [2], [0]],
  taking_root: [pace('Ada'), [6], [3]],
  smoulder: [roll('Ada', 'vigor', 'natural_healing'), [0], [-2]],
};

const SURE = { faces: 12, bonus: 9 };
const LONG_SWORD = { kind: 'weapon', gear: 'long_sword' };

function arena({ suits }, { foe, face = 3, toughness = 50, strong, timid, spells, marked, foePoints = 0 }) {
  const ada = adept('Ada', 'thief', { points: 0, stated: { parry: 2, toughness } });
  const { attributes, skills } = ada.character.build;
  Object.assign(attributes, { agility: SURE }, timid || { spirit: SURE }, strong && { strength: SURE });
  Object.assign(skills, { melee_weapons: SURE, persuasion: SURE });
  const enemy = villain('Foe', { stated: { toughness: 50 }, points: foePoints, ...foe });
  enemy.character.spells = spells;
  const w = fightOf([ada, hero('Bo'), enemy], { face });
  const base = suits.includes('weapon') ? LONG_SWORD : RING;
  const ranks = [1, 2, 3].map((key) => ({ key }));
  w.item = w.run('treasure.create', { design: { name: 'Item', base, ranks }, bearer: 'Ada' });
  w.run('treasure.weave', { id: w.item, character: 'Ada', rank: 3, override: true });
  if (marked) w.run('mark.add', { fighter: 'Foe', horror: 'Ada' });
  return w;
}

function give(w, entry) {
  const { feat, cost, suits } = entry;
  if ('binds' in entry) return w.table.run('treasure.edit', { id: w.item, change: { curses: [entry] } });
  if (['weapon', 'armor', 'trinket'].includes(suits[0]))
    return w.table.run('treasure.addPower', { id: w.item, key: 1, power: { type: 'feat', cost, feat } });
  w.table.run('character.block', { id: w.find('Ada').id, change: { feats: [feat] } });
}

/** Makes the occasion that a power waits for, and takes it if Ada has the power. */
function provoke(w, { trigger, targets, cost }, on) {
  const [held] = w.find('Ada').sheet.feats;
  const by = held && { fighter: 'Ada', key: held.key };
  if (held) w.edit('Ada', { points: cost.karma });
  if (trigger === 'hit' || trigger === 'struck') {
    const [attacker, victim] = trigger === 'hit' ? ['Ada', 'Foe'] : ['Foe', 'Ada'];
    w.strike(attacker, victim, {});
    if (held && w.prompt?.kind === 'damage') w.run('feat.react', { ...by, prompt: w.prompt.id });
  } else if (held && (trigger === 'action' || trigger === 'free'))
    w.run('feat.use', { ...by, targets: [on] });
  else if (held && trigger !== 'always') {
    w.run('feat.near', { ...by, other: targets.who === 'allies' ? 'Bo' : 'Foe', near: true });
    if (trigger === 'fall') w.hurt('Ada', 66);
    if (trigger === 'turn') [1, 2, 3].forEach(() => w.next());
  }
  while (w.prompt) w.answer(w.prompt.attempts.length > 0 ? 'accept' : 'roll');
}

const rulebook = standardRulebook();
const ENTRIES = [...galleryPowers(rulebook), ...galleryCurses(rulebook)];

test('every power and curse of the gallery has its proof', () => {
  expect(ENTRIES.map(({ feat }) => feat.id)).toEqual(Object.keys(PROOFS));
});

test.each(ENTRIES.map((entry) => [entry.feat.id, entry]))('%s changes its figure', (id, entry) => {
  const [read, without, used, options = {}] = PROOFS[id];
  const w = arena(entry, options);
  const play = () => {
    if (options.toughness) w.edit('Ada', { wounds: 0, shaken: false });
    if (options.hurt) w.edit(...options.hurt);
    provoke(w, entry.feat, options.on ?? 'Foe');
    return read(w);
  };
  expect(play()).toEqual(without);
  give(w, entry);
  expect(play()).toEqual(used);
  if (entry.feat.cost.karma > 0) expect(w.points('Ada')).toBe(0);
});
