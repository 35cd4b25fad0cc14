import { viewWorld } from '@shared/document/play/magic-world';
import { chance } from '@shared/rules/dice/draw';
import { escapesOf } from '@shared/rules/powers/effects';
import { isAtWill } from '@shared/rules/powers/plan';
import { offersOn } from '@shared/rules/powers/reactions';
import { giveUp } from './focus';

function held(focus, fits) {
  const { id, sheet } = focus.fighter((one) => one.sheet.feats.some(fits));
  return { fighter: id, key: focus.among(sheet.feats.filter(fits)).key };
}

function curse(focus) {
  const { id, curses } = focus.the('treasure', (one) => one.curses.length > 0);
  return { id, curse: focus.among(curses).feat.id };
}

export const FEAT_AIMS = {
  'feat.use': (focus) => ({
    ...held(focus, isAtWill),
    targets: chance(focus.dice, 0.1)
      ? null
      : [focus.among(focus.present()).id, focus.among(focus.present()).id],
  }),
  'feat.react'(focus) {
    const rules = focus.rules();
    const prompt = rules.queue.prompts[0] ?? giveUp();
    const { user, held } = focus.among(offersOn(rules, viewWorld(focus.campaign, rules), prompt));
    return { fighter: user.id, key: held.key, prompt: prompt.id };
  },
  'feat.setUses': (focus) => held(focus, ({ feat }) => feat.uses),
  'feat.near': (focus) => ({ ...held(focus, () => true), other: focus.among(focus.present()).id }),
  'feat.escape'(focus) {
    const holds = (effect) => escapesOf(effect).length > 0;
    const effect = focus
      .fighter(({ condition }) => condition.effects.some(holds))
      .condition.effects.find(holds);
    return { effect: effect.id, trait: escapesOf(effect)[0] };
  },
  'curse.reveal': curse,
  'curse.lift': curse,
};
