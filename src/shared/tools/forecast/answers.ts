import { ATTACK_ROLL } from '@shared/rules/combat/attack';
import { isHelpless } from '@shared/rules/combat/attack-means';
import { successesOn } from '@shared/rules/combat/attempts';
import { SOAK_ROLL } from '@shared/rules/combat/blows';
import { boostsFor } from '@shared/rules/combat/boosts';
import { improvesDamage, improvesRoll, mayReroll, reactionTo } from '@shared/rules/combat/choices';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { woundsDue } from '@shared/rules/combat/damage';
import { mostWounds } from '@shared/rules/combat/fighter';
import { BLEEDING_ROLL, INCAPACITATION_ROLL } from '@shared/rules/combat/incapacitation';
import { pointsOf } from '@shared/rules/combat/pools';
import type { Answer, DamagePrompt, Prompt, RollPrompt } from '@shared/rules/combat/prompt';
import { rollerOf } from '@shared/rules/combat/queue';
import { isRoll } from '@shared/rules/combat/roll-kind';
import { UNSHAKE_ROLL } from '@shared/rules/combat/unshake';
import { CASTING_ROLL } from '@shared/rules/magic/casting';
import { offersOn, type FeatOffer } from '@shared/rules/powers/reactions';
import { deflects } from '@shared/rules/powers/use';
import { isRash } from './feats';
import type { Moves } from './moves';

const ROLL: Answer = { type: 'roll' };
const ACCEPT: Answer = { type: 'accept' };
const SKIP: Answer = { type: 'skip' };
const REROLL: Answer = { type: 'reroll' };

/** A Wild Card keeps the last point for a Soak. */
export function sparePoints(fighter: Fighter): number {
  return pointsOf(fighter) - (fighter.sheet.wildCard ? 1 : 0);
}

/** Points in hand past which a miss on a Wild Card is worth one. */
const PLENTY = 3;
/** A Soak that needs more successes than this is a lost cause, and the points are kept for what follows. */
const LONGEST_SOAK = 2;

/** What a lucky reroll adds to damage; a foe whom that leaves whole is not worth the point. */
const LUCKY_DAMAGE = 8;

function isWorthRerolling(rules: RulesContext, prompt: RollPrompt, roller: Fighter): boolean {
  const made = successesOn(prompt);
  if (isRoll(prompt, SOAK_ROLL)) {
    const needed = roller.condition.wounds + prompt.data.wounds - mostWounds(roller.sheet);
    return made < needed && needed <= LONGEST_SOAK;
  }
  if (made > 0) return false;
  if (isRoll(prompt, INCAPACITATION_ROLL) || isRoll(prompt, BLEEDING_ROLL)) return true;
  if (!isRoll(prompt, ATTACK_ROLL) && !isRoll(prompt, CASTING_ROLL)) return false;
  if (prompt.attempts.length > 1 || prompt.other === null || pointsOf(roller) <= PLENTY) return false;
  return rules.find(prompt.other)!.sheet.wildCard;
}

function improve(moves: Moves, prompt: Prompt, roller: Fighter): boolean {
  const { rules } = moves;
  for (const { id, value, payer } of boostsFor(rules, prompt, roller)) {
    const helps =
      prompt.kind === 'roll'
        ? improvesRoll(rules, prompt, value)
        : improvesDamage(rules, prompt, rules.find(prompt.victim)!, value);
    if (!helps || sparePoints(payer) <= 0) continue;
    moves.noteUse(payer, id);
    moves.answer(prompt, { type: 'boost', boost: id });
    return true;
  }
  return false;
}

function dodge(moves: Moves, prompt: RollPrompt): boolean {
  const reaction = reactionTo(moves.rules, prompt);
  if (!reaction || isHelpless(reaction.fighter) || sparePoints(reaction.fighter) <= 0) return false;
  if (Math.min(2, successesOn(prompt)) === Math.min(2, successesOn(prompt, -1))) return false;
  moves.talent(reaction.fighter, reaction.talent.id);
  return true;
}

/** No Mercy: damage that did not wound a Wild Card is rolled once more. */
function strikeHarder(moves: Moves, prompt: DamagePrompt, roller: Fighter): boolean {
  const { rules } = moves;
  if (prompt.attempts.length > 1 || sparePoints(roller) <= 1 || !mayReroll(rules, prompt, roller))
    return false;
  const victim = rules.find(prompt.victim)!;
  if (!victim.sheet.wildCard || woundsDue(rules, prompt, victim) > 0) return false;
  if (woundsDue(rules, prompt, victim, LUCKY_DAMAGE) <= 0) return false;
  moves.noteUse(roller, 'no_mercy');
  moves.answer(prompt, REROLL);
  return true;
}

/** A parry is kept for a wound. Other feats go on a foe whom the blow leaves standing, if their price can be spared. */
function isWorthUsing(rules: RulesContext, blow: DamagePrompt, { user, held: { feat } }: FeatOffer): boolean {
  const victim = rules.find(blow.victim)!;
  const wounds = woundsDue(rules, blow, victim);
  const fells = wounds + victim.condition.wounds > mostWounds(victim.sheet);
  const { karma, fatigue } = feat.cost;
  if (isRash(feat) || feat.outcomes.length === 0) return false;
  if (feat.trigger === 'struck' && deflects(feat))
    return fells || (wounds > 0 && fatigue === 0 && (karma < 2 || wounds > 1));
  if (fatigue > 0 || (karma > 0 && sparePoints(user) <= karma)) return false;
  if (feat.trigger === 'struck') return true;
  return (
    !fells && (karma === 0 || victim.sheet.wildCard || feat.outcomes.some(({ type }) => type === 'extra'))
  );
}

function react(moves: Moves, blow: DamagePrompt): boolean {
  const { rules, world } = moves;
  const offer = offersOn(rules, world, blow).find((one) => isWorthUsing(rules, blow, one));
  if (offer) moves.react(blow, offer);
  return offer !== undefined;
}

function choose(moves: Moves, prompt: Prompt): void {
  const { rules } = moves;
  const roller = rollerOf(rules, prompt);
  if (prompt.attempts.length === 0) return moves.answer(prompt, ROLL);
  if (roller && improve(moves, prompt, roller)) return;
  if (roller && prompt.kind === 'damage' && strikeHarder(moves, prompt, roller)) return;
  if (prompt.kind === 'damage' && react(moves, prompt)) return;
  if (roller && prompt.kind === 'roll') {
    if (isRoll(prompt, UNSHAKE_ROLL) && successesOn(prompt) === 0 && sparePoints(roller) > 0)
      return moves.unshake(roller);
    if (isWorthRerolling(rules, prompt, roller) && mayReroll(rules, prompt, roller))
      return moves.answer(prompt, REROLL);
    if (dodge(moves, prompt)) return;
  }
  moves.answer(prompt, ACCEPT);
}

/** Answers every prompt as a player would; `plain` turns down all that is offered. */
export function answerAsPlayer(moves: Moves, plain: boolean): void {
  const { queue } = moves.rules;
  while (queue.prompts.length > 0) {
    const prompt = queue.prompts[0]!;
    if (!plain) choose(moves, prompt);
    else if (prompt.attempts.length > 0) moves.answer(prompt, ACCEPT);
    else moves.answer(prompt, prompt.kind === 'roll' && prompt.price ? SKIP : ROLL);
  }
}
