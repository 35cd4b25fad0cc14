import { allThings } from '@shared/document/references';
import { makePack } from '@shared/features/exchange/pack';
import { needsTraining } from '@shared/rules/character/legality';
import { viewPrompt } from '@shared/rules/combat/view';
import { spiritKindSchema } from '@shared/rules/content/spirits';
import { chance, pick } from '@shared/rules/dice/draw';
import { isRunning } from '@shared/rules/magic/running';
import { FEAT_AIMS } from './feats';
import { giveUp } from './focus';
import { MAP_AIMS } from './maps';
import { SITUATION_AIMS } from './situations';

const typed = (dice) => [{ total: dice.roll(14), mark: pick(dice, [...Array(8), 'trait_one', 'critical']) }];

function answer(focus) {
  const { campaign, current, dice } = focus;
  const encounter = focus.where(campaign.encounters[current]?.fight.prompts.length > 0 ? current : null);
  const prompt = focus.rules().queue.prompts[0] ?? giveUp();
  const boosts = viewPrompt(focus.rules(), prompt).boosts.map(({ id }) => ({ type: 'boost', boost: id }));
  const real = { type: 'typed', typed: typed(dice), bare: chance(dice, 0.3) };
  const usual =
    prompt.attempts.length > 0
      ? [...Array(6).fill({ type: 'accept' }), { type: 'reroll', free: chance(dice, 0.3) }, real]
      : [...Array(4).fill({ type: 'roll' }), real, real, real, { type: 'skip' }];
  const aimed = { encounter, prompt: prompt.id, step: prompt.step };
  return chance(dice, 0.1) ? aimed : { ...aimed, answer: pick(dice, [...usual, ...boosts.slice(0, 2)]) };
}

function attack(focus) {
  const { id, group, sheet } = focus.fighter(({ condition }) => condition.status === 'fit');
  const others = focus.present().filter((one) => one.id !== id && one.condition.status !== 'dead');
  return {
    fighters: group && chance(focus.dice, 0.3) ? group.members.map((one) => one.id) : [id],
    targets: Array.from({ length: pick(focus.dice, [1, 1, 1, 2]) }, () => focus.among(others).id),
    attack: focus.among(sheet.attacks).id,
    boosts: [],
  };
}

function cast(focus) {
  const { dice, among, rulebook } = focus;
  const { sheet, condition } = focus.fighter((one) => one.sheet.spells.length > 0);
  const known = condition.spells.threads?.spell ?? among(sheet.spells);
  // Any spell with more to it than a reminder comes up too, since the GM may cast one that is not known.
  const lasting = [...rulebook.spells.values()].filter(({ reminder }) => !reminder);
  const spell = (chance(dice, 0.5) && rulebook.spells.get(known)) || among(lasting);
  const request = {
    spell: spell.id,
    option: dice.roll(spell.options.length) - 1,
    method: pick(dice, ['matrix', 'matrix', 'matrix', 'raw', 'grimoire']),
    targets: [among(focus.present()).id],
    modifier: pick(dice, [0, 4]),
    atOnce: chance(dice, 0.2),
  };
  return { request };
}

const effectOf = (focus, fits) =>
  focus.among(focus.fighter(({ condition }) => condition.effects.some(fits)).condition.effects.filter(fits));
const optionOf = ({ rulebook }, { data }) => rulebook.spells.get(data?.spell)?.options[data.option];
const running = (focus) => ({ origin: effectOf(focus, isRunning).key });

const having = (fits) => (focus) => ({ id: focus.the('character', fits).id });
const built = (kind) => having(({ build }) => build.kind === kind);
const acting = (fits) => (focus) => ({ fighter: focus.fighter(fits).id });
const owing = acting(({ condition }) => condition.services);
const hasMark = ({ magic }) => magic.marks.length > 0;
const mark = (focus) => ({ mark: focus.among(focus.the('character', hasMark).magic.marks).id });
const markBorne = (focus) => ({ ...mark(focus), fighter: focus.the('character').id });

function grimoire(focus) {
  const isBook = ({ spells }) => spells;
  const owner = focus.the('character', ({ possessions }) => possessions.some(isBook));
  return { item: focus.among(owner.possessions.filter(isBook)).id };
}

function thing(focus) {
  const { kind, thing } = focus.among(allThings(focus.campaign));
  return { kind, id: thing.id };
}

function homebrew(focus, shelf = 'homebrew') {
  const entries = Object.entries(focus.campaign[shelf]);
  return focus.among(entries.flatMap(([section, list]) => list.map(({ id }) => ({ section, id }))));
}

function shoesRoll(focus) {
  const { dice, among, campaign } = focus;
  const { id: skill, level } = among(focus.the('actor').skills);
  const shown = chance(dice, 0.5) ? Array.from({ length: level }, () => pick(dice, [1, 4, 6, 6])) : undefined;
  const opposition = pick(dice, [
    { kind: 'dice', count: dice.roll(4) },
    { kind: 'number', toBeat: dice.roll(12) },
    { kind: 'actor', actor: among(campaign.actors).id },
  ]);
  return { skill, shown, opposition };
}

const mostly = ({ dice }) => ({ override: chance(dice, 0.85) });

/**
 * The fields of a command that must agree with the state of play; its schema gives the others.
 * A command needs a line here only if random play never has it accepted without one.
 */
export const AIMS = {
  ...MAP_AIMS,
  ...FEAT_AIMS,
  ...SITUATION_AIMS,
  'evening.keep': () => ({
    evening: {
      session: { name: 'The Bell', scenes: [{ id: 'scene-draft1xxxxxx', place: 'note-draft0xxxxxx' }] },
      notes: [{ id: 'note-draft0xxxxxx', name: 'The ford', kind: 'place' }],
    },
  }),
  'roll.answer': answer,
  'call.answer': answer,
  'call.settle': (focus) => ({ prompts: focus.rules().queue.prompts.map(({ id }) => id) }),
  'roll.correct': (focus) => ({
    result: focus.among(focus.rules().queue.results.slice(-4)).prompt.id,
  }),
  'roll.trait': () => ({ boosts: [] }),
  'fight.start': (focus) => ({ encounter: focus.the('encounter').id }),
  'fight.next': (focus) => ({ step: focus.rules().fight?.step }),
  'fight.attack': attack,
  'fight.finish': (focus) => ({
    fighter: focus.fighter(({ condition }) => condition.status === 'fit').id,
    target: focus.among(focus.present().filter(({ condition }) => condition.status === 'incapacitated')).id,
    attack: undefined,
  }),
  'fight.damage': ({ dice }) =>
    chance(dice, 0.6) ? { total: dice.roll(20), dice: undefined } : { dice: '2d6+1' },
  'fight.promote': acting(({ group }) => group?.profile),
  'fighter.talent': (focus) => ({
    talent: focus.among(focus.fighter(({ sheet }) => sheet.activations.length > 0).sheet.activations).id,
    targets: [focus.among(focus.present()).id],
  }),
  'fighter.unshake': acting(({ condition }) => condition.shaken),
  'fighter.ritual': acting(({ condition }) => condition.karmaSpent > 0),
  'fighter.cure': (focus) => ({
    injury: focus.among(focus.fighter(({ condition }) => condition.injuries.length > 0).condition.injuries)
      .id,
  }),
  'effect.edit': (focus) => ({ effect: effectOf(focus, () => true).id }),
  'effect.end': (focus) => ({ effect: effectOf(focus, () => true).id }),

  'magic.weave': cast,
  'magic.cast': cast,
  'magic.dropThreads': acting(({ condition }) => condition.spells.threads),
  'magic.keep': running,
  'magic.end': running,
  'magic.trigger': (focus) => ({
    origin: effectOf(focus, (one) => isRunning(one) && optionOf(focus, one)?.trigger).key,
  }),
  'magic.escape': (focus) => ({
    origin: effectOf(focus, (one) => !isRunning(one) && optionOf(focus, one)?.escape).origin,
  }),
  'magic.disbelieve': (focus) => ({
    origin: focus.fighter().condition.spells.suffered.at(-1)?.origin ?? null,
  }),
  'magic.reattune': (focus) => {
    const { sheet } = focus.fighter((one) => one.sheet.matrices > 0);
    return { changes: [{ slot: focus.dice.roll(sheet.matrices) - 1, spell: focus.among(sheet.spells) }] };
  },
  'magic.summon': ({ dice, ...focus }) => ({
    fighter: focus.fighter(({ sheet }) => sheet.spells.length > 0).id,
    summoning: {
      kind: pick(dice, spiritKindSchema.options),
      power: { faces: pick(dice, [4, 6]), bonus: 0 },
      modifier: pick(dice, [0, 8]),
    },
  }),
  'spirit.services': owing,
  'spirit.dismiss': owing,
  'spirit.join': (focus) => ({ fighter: focus.the('character', ({ magic }) => magic.spirit).id }),
  'spirit.edit': having(({ magic }) => magic.spirit),
  'spell.forget': (focus) => ({ spell: focus.among(focus.the('character').spells) }),
  'grimoire.edit': grimoire,
  'grimoire.lend': grimoire,
  'blood.remove': (focus) => ({
    entry: focus.among(focus.the('character', ({ magic }) => magic.blood.length > 0).magic.blood).id,
  }),
  'mark.edit': mark,
  'mark.remove': mark,
  'mark.struggle': markBorne,
  'mark.locate': markBorne,

  'clue.mark': () => ({ scene: null, at: 2 }),
  'scene.introduce': ({ dice }) => ({ thing: { kind: pick(dice, ['place', 'actor']), name: 'Newcomer' } }),
  'character.ledger': built('ledger'),
  'character.step': built('ledger'),
  'character.qualify': (focus) => ({
    ...having(({ build }) => build.purchases?.length === 0 && !build.opening)(focus),
    circle: 1,
  }),
  'character.knowledge': built('ledger'),
  'character.buy': built('ledger'),
  'character.award': built('ledger'),
  'character.block': built('block'),
  'character.typeIn': having(({ build }) => build.kind === 'block' && build.race !== null),
  'character.opening': having(({ build }) => build.opening),
  'character.die': having(({ build }) => build.kind === 'block' || build.opening),
  'character.ghost': having(needsTraining),
  'character.train': having(needsTraining),
  'character.refund': (focus) => {
    const { purchases } = focus.the('character', ({ build }) => build.purchases?.length > 0).build;
    return { places: [purchases.length - 1], advance: purchases.at(-1).advance };
  },

  'treasure.weave': (focus) => ({
    ...mostly(focus),
    character: focus.the('treasure').bearer ?? focus.the('character').id,
    rank: focus.among([...focus.the('treasure').ranks.keys()]) + 1,
  }),
  'treasure.breakThread': (focus) => {
    const { ties } = focus.the('treasure');
    return { character: focus.among(Object.keys(ties).filter((one) => ties[one].thread > 0)) };
  },
  'treasure.identify': mostly,
  'treasure.enchant': mostly,
  'treasure.finishWork': (focus) => ({ ...mostly(focus), id: focus.the('treasure', ({ work }) => work).id }),
  'treasure.abandonWork': (focus) => ({ id: focus.the('treasure', ({ work }) => work).id }),

  'thing.rename': thing,
  'thing.tag': thing,
  'thing.duplicate': thing,
  'thing.delete': thing,
  'homebrew.create': ({ among, rulebook, campaign, dice }) => {
    const section = among(Object.keys(campaign.homebrew));
    return { section, copyOf: chance(dice, 0.5) ? among([...rulebook[section].keys()]) : undefined };
  },
  'homebrew.edit': (focus) => {
    const name = `Draft ${focus.dice.roll(99)}`;
    return { ...homebrew(focus), change: { name: { fr: name, en: name } } };
  },
  'homebrew.delete': homebrew,
  'homebrew.restore': (focus) => homebrew(focus, 'homebrewBin'),
  'exchange.pack': (focus) => {
    const { id } = thing(focus);
    const pack = JSON.stringify(makePack(focus.campaign, [id]));
    // Under an id of its own, the thing is new to the campaign.
    return { pack: JSON.parse(pack.replaceAll(id, id.slice(0, -4) + (999 + focus.dice.roll(9000)))) };
  },
  'session.end': ({ campaign }) => ({ id: campaign.currentSession ?? giveUp() }),

  'shoes.roll': shoesRoll,
  'shoes.learn': ({ campaign }) => ({ contest: campaign.shoes.contest?.id ?? giveUp() }),
};
