import { z } from 'zod';
import { command, type Command, type CommandContext } from '@shared/document/command';
import { interject, play } from '@shared/document/play/play';
import type { Campaign } from '@shared/document/schema';
import { need } from '@shared/document/things';
import { anywhere, fighterLabel, inFight } from '@shared/features/encounters/commands/inputs';
import { clingOn } from '@shared/features/treasures/binding';
import { featName } from '@shared/rules/character/feats';
import type { RulesContext } from '@shared/rules/combat/context';
import { fighterOf } from '@shared/rules/combat/fighter';
import { combatRefusals } from '@shared/rules/combat/words/combat';
import { idSchema } from '@shared/rules/content/fields';
import { traitSchema } from '@shared/rules/content/traits';
import { magicSteps } from '@shared/features/magic/words';
import { askFeatEscape, escapesOf } from '@shared/rules/powers/effects';
import { featEvents } from '@shared/rules/powers/events';
import { featOf, featRequestSchema, planFeat } from '@shared/rules/powers/plan';
import { sayNear } from '@shared/rules/powers/reach';
import { offersOn, takeOffer } from '@shared/rules/powers/reactions';
import { useFeat } from '@shared/rules/powers/use';
import { setUsesLeft } from '@shared/rules/powers/uses';
import { featRefusals, featWords } from '@shared/rules/powers/words';
import type { FeatWorld } from '@shared/rules/powers/world';
import { refuse } from '@shared/text/refusal';
import type { Text } from '@shared/text/text';
import { endCurseEffects, uncoverToll } from './curses';
import { featSteps } from './words';

const ofFeat = anywhere.extend({ fighter: idSchema, key: idSchema });
const careful = z.boolean().default(false);
const ofCurse = z.object({ id: idSchema, curse: idSchema, on: z.boolean().default(true) });

function worldOf(rules: RulesContext): FeatWorld {
  return rules.hooks.world!(rules) as FeatWorld;
}

/** Reveals or lifts a curse, by the id of its feat; with `on` false, takes that back. */
function curseCommand(list: 'revealed' | 'lifted', label: Text): Command<typeof ofCurse, void> {
  function run(
    campaign: Campaign,
    { id, curse, on }: z.output<typeof ofCurse>,
    context: CommandContext,
  ): void {
    const treasure = need(campaign, 'treasure', id);
    const { feat } =
      treasure.curses.find((one) => one.feat.id === curse) ?? refuse('no_curse', featRefusals.noCurse);
    if (treasure[list].includes(curse) === on) return;
    treasure[list] = on ? [...treasure[list], curse] : treasure[list].filter((one) => one !== curse);
    if (!on) return clingOn(campaign, treasure);
    (list === 'revealed' ? uncoverToll : endCurseEffects)(campaign, treasure, feat);
    context.record(featEvents[list].of({ item: treasure.name, curse: featName(feat, featWords.curse) }));
  }
  return { input: ofCurse, label: () => label, run };
}

export const featCommands = {
  'feat.use': command({
    input: ofFeat.extend({ ...featRequestSchema.shape, careful }),
    label: fighterLabel(featSteps.use),
    run(campaign, { encounter, fighter, careful, ...request }, context) {
      play(campaign, encounter, context, (rules) => {
        rules.careful = careful;
        const world = worldOf(rules);
        useFeat(rules, world, planFeat(rules, world, fighterOf(rules, fighter), request));
      });
    },
  }),
  /** Answers the blow awaited with a feat of the one who strikes or of the one struck. */
  'feat.react': command({
    input: ofFeat.extend({ prompt: z.int() }),
    label: fighterLabel(featSteps.use),
    run(campaign, { encounter, fighter, key, prompt }, context) {
      interject(campaign, encounter, context, (rules) => {
        const [blow] = rules.queue.prompts;
        if (blow?.id !== prompt || blow.kind !== 'damage') refuse('stale', combatRefusals.stale);
        const offer = offersOn(rules, worldOf(rules), blow).find(
          ({ user, held }) => user.id === fighter && held.key === key,
        );
        takeOffer(rules, blow, offer ?? refuse('not_offered', featRefusals.notOffered));
      });
    },
  }),
  'feat.setUses': command({
    input: ofFeat.extend({ left: z.int().min(0).max(99) }),
    label: () => featSteps.uses,
    run(campaign, { encounter, fighter, key, left }, context) {
      interject(campaign, encounter, context, (rules) => {
        const user = fighterOf(rules, fighter);
        setUsesLeft(rules, worldOf(rules), user, featOf(user, key), left);
      });
    },
  }),
  /** The GM says whether somebody stands in an aura, or in range of a feat that goes off by itself. */
  'feat.near': command({
    input: inFight.extend({ fighter: idSchema, key: idSchema, other: idSchema, near: z.boolean() }),
    label: () => featSteps.near,
    run(campaign, { encounter, fighter, key, other, near }, context) {
      interject(campaign, encounter, context, (rules) => {
        const user = fighterOf(rules, fighter);
        sayNear(rules, user, featOf(user, key), fighterOf(rules, other), near);
      });
    },
  }),
  'feat.escape': command({
    input: anywhere.extend({ fighter: idSchema, effect: z.int(), trait: traitSchema }),
    label: () => magicSteps.escape,
    run(campaign, { encounter, fighter, effect, trait }, context) {
      play(campaign, encounter, context, (rules) => {
        const bearer = fighterOf(rules, fighter);
        const borne = bearer.condition.effects.find(
          (one) => one.id === effect && escapesOf(one).includes(trait),
        );
        askFeatEscape(rules, bearer, borne ?? refuse('no_escape', featRefusals.noEscape), trait);
      });
    },
  }),
  'curse.reveal': curseCommand('revealed', featSteps.reveal),
  'curse.lift': curseCommand('lifted', featSteps.lift),
};
