// Nothing here has been validated yet: what is malformed is passed over, for validation to name.

import { migrateResults } from './format-2-results';
import { at, isFields, type RawFields } from './raw';

function pick(data: unknown, ...keys: string[]): unknown {
  return isFields(data) ? Object.fromEntries(keys.map((key) => [key, data[key]])) : data;
}

/** The data of each roll that kept it elsewhere, or in another shape. */
const ROLL_DATA = new Map<unknown, (old: RawFields) => unknown>([
  ['attack', ({ strike, data }) => ({ strike, volley: data === 'volley' })],
  ['counterattack', ({ strike }) => ({ strike })],
  ['evade', ({ strike, amount }) => ({ strike, raise: typeof amount === 'number' ? amount > 1 : amount })],
  ['soak', ({ amount, blow }) => ({ wounds: amount, blow })],
  ['incapacitation', ({ blow }) => ({ blow })],
  ['life_check', ({ blow }) => ({ blow })],
  ['fear', ({ amount }) => ({ modifier: amount })],
  ['nausea', ({ amount }) => ({ modifier: amount })],
  ['dive', ({ amount }) => ({ dice: amount })],
  ['magic.weave', ({ data, amount }) => ({ request: data, penalty: amount })],
  ['magic.distortion', ({ amount }) => ({ dice: amount })],
  ['magic.escape', ({ data }) => pick(data, 'origin', 'name')],
  ['magic.struggle_reply', ({ data }) => pick(data, 'mark')],
]);

function migrateDamage(damage: RawFields): void {
  const { data = null } = damage;
  if (isFields(data)) damage.source = { kind: 'spell', ...data };
  else damage.source = data === null ? null : { kind: data };
  delete damage.data;
}

function migrateRoll(roll: RawFields): void {
  const { purpose } = roll;
  if (roll.resists && (purpose === 'magic.duel' || purpose === 'magic.struggle'))
    roll.purpose = `${purpose}_reply`;
  if (purpose === 'treasure.deed' || purpose === 'treasure.alchemy') {
    roll.purpose = 'treasure.enchant';
    if (isFields(roll.data)) roll.data.alchemy = purpose === 'treasure.alchemy';
  }
  if (isFields(roll.blow)) migrateDamage(roll.blow);
  roll.data = ROLL_DATA.get(roll.purpose)?.(roll) ?? roll.data ?? null;
  delete roll.amount;
  delete roll.blow;
  delete roll.strike;
}

/**
 * Each roll keeps only the data of its kind, damage names its source, each effect its kind, results hold differences,
 * and the conditions of a fight are its `environment`.
 */
export function toFormat2(campaign: RawFields): void {
  const binned = at([campaign], 'bin.*.thing');
  const fights = at([...at([campaign], 'encounters.*'), ...binned], 'fight');
  const queues = [campaign.table, ...fights];
  const bearers = [...at([campaign], 'characters.*'), ...binned, ...at(fights, 'groups.*.members.*')];

  for (const prompt of [...at(queues, 'prompts.*'), ...at(queues, 'results.*.prompt')])
    (prompt.kind === 'damage' ? migrateDamage : migrateRoll)(prompt);
  for (const holder of [...at([campaign], 'table'), ...at([campaign], 'encounters.*'), ...binned]) {
    migrateResults(holder);
    if ('scene' in holder) holder.environment = holder.scene;
    delete holder.scene;
  }
  for (const effect of at(bearers, 'condition.effects.*'))
    if (typeof effect.key === 'string') effect.kind = effect.key.split(':')[0];
}
