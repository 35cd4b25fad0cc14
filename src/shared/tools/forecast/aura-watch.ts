import type { HeldFeat, Sheet } from '@shared/rules/character/sheet';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { isOut } from '@shared/rules/combat/fighter';
import { aurasHoldStill, settleAuras } from '@shared/rules/powers/auras';
import type { FeatWorld } from '@shared/rules/powers/world';

/** An aura for the marked also depends on marks, which are not watched. */
export function isWatched({ feat }: HeldFeat): boolean {
  return feat.targets.only !== 'marked';
}

/** With no map, auras depend on nothing else of a fighter that a simulated fight changes. */
interface Seen {
  sheet: Sheet;
  out: boolean;
  engaged: string | null;
}

function isAsSeen(fighter: Fighter, { sheet, out, engaged }: Seen): boolean {
  return fighter.sheet === sheet && fighter.condition.engaged === engaged && isOut(fighter) === out;
}

/** Follows auras only after a roll that may have moved them: a forecast takes a quarter less time. */
export class AuraWatch {
  private seen: Seen[] = [];
  private round = 0;

  forget(): void {
    this.seen = [];
  }

  settle(rules: RulesContext, world: FeatWorld): void {
    const { fighters } = rules;
    const { round } = rules.fight!;
    const { seen } = this;
    const still =
      round === this.round &&
      fighters.length === seen.length &&
      fighters.every((fighter, index) => isAsSeen(fighter, seen[index]!));
    if (still || aurasHoldStill(rules)) return;
    settleAuras(rules, world);
    this.round = round;
    this.seen = fighters.map((one) => ({
      sheet: one.sheet,
      out: isOut(one),
      engaged: one.condition.engaged,
    }));
  }
}
