import { refuse } from '@shared/text/refusal';
import { expectation } from '@shared/text/validation';
import { allThings } from '../references';
import { campaignSchema, FORMAT_VERSION, type Campaign } from '../schema';
import { storageWords } from '../storage-words';
import { findThing } from '../things';
import { migrate, type RawCampaign } from './migrate';
import { isFields, type RawFields } from './raw';

const DEEPEST = 64;

export interface Loaded {
  campaign: Campaign;
  /** The format that the text was in, before any migration. */
  formatVersion: number;
}

function parse(json: string, file: string): unknown {
  if (!/\S/.test(json)) refuse('empty', storageWords.empty(file));
  try {
    return JSON.parse(json);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = Number(/at position (\d+)/.exec(message)?.[1] ?? NaN);
    if (message.includes('end of JSON') || position >= json.trimEnd().length)
      refuse('damaged', storageWords.cutShort(file));
    const line = Number.isNaN(position) ? null : json.slice(0, position).split('\n').length;
    return refuse('damaged', storageWords.syntax(file, line));
  }
}

function fitsIn(levels: number, value: RawFields): boolean {
  if (levels === 0) return false;
  for (const inner of Array.isArray(value) ? value : Object.values(value))
    if (isFields(inner) && !fitsIn(levels - 1, inner)) return false;
  return true;
}

/** A path through the file, with the name of each named thing on the way. */
function placeOf(path: PropertyKey[], raw: RawFields): string {
  let value: unknown = raw;
  const steps = path.map((key) => {
    value = isFields(value) ? value[String(key)] : undefined;
    const name = isFields(value) && typeof value.name === 'string' ? value.name.slice(0, 60) : '';
    return name ? `${String(key)} (${name})` : String(key);
  });
  return steps.join(' › ');
}

/** Validation drops the fields that it does not know. They are somebody's data, so they go back in. */
function restoreUnknown(valid: RawFields, raw: RawFields): void {
  for (const key of Object.keys(raw)) {
    const [kept, given] = [valid[key], raw[key]];
    if (kept === given || key === '__proto__') continue;
    if (!Object.hasOwn(valid, key)) valid[key] = given;
    else if (isFields(kept) && isFields(given)) restoreUnknown(kept, given);
  }
}

/** Reads a campaign's text, or refuses it with its cause. `file` is how messages name it. */
export function loadCampaign(json: string, file: string): Loaded {
  const raw = parse(json, file);
  if (!isFields(raw) || !('formatVersion' in raw)) refuse('foreign', storageWords.foreign(file));
  if (!Number.isInteger(raw.formatVersion) || (raw.formatVersion as number) < 1)
    refuse('invalid', storageWords.invalid(file, 'formatVersion', storageWords.wrongVersion));
  const { formatVersion } = raw as RawCampaign;
  if (formatVersion > FORMAT_VERSION) refuse('newer', storageWords.newer(file));
  if (!fitsIn(DEEPEST, raw)) refuse('too_deep', storageWords.tooDeep(file, DEEPEST));
  migrate(raw as RawCampaign);
  const parsed = campaignSchema.safeParse(raw);
  if (!parsed.success) {
    const issue = parsed.error.issues[0]!;
    refuse('invalid', storageWords.invalid(file, placeOf(issue.path, raw), expectation(issue)));
  }
  const campaign = parsed.data;
  const astray = allThings(campaign).find((found) => findThing(campaign, found) !== found.thing);
  if (astray) {
    const place = `${astray.kind}s › ${astray.thing.name} › id`;
    refuse('invalid', storageWords.invalid(file, place, storageWords.wrongId));
  }
  restoreUnknown(campaign, raw);
  return { campaign, formatVersion };
}
