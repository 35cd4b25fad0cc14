import { z } from 'zod';
import { rulebookOf } from '@shared/document/rulebook';
import { newCampaign, type Campaign } from '@shared/document/schema';
import { adviceOn } from '@shared/features/encounters/advice';
import { lineupOf, missingSide, STARTS } from '@shared/features/encounters/lineup';
import { leftOutOfForecast } from '@shared/features/encounters/unused';
import {
  encounterSchema,
  entrySchema,
  FARTHEST,
  MOST_IN_GROUP,
  type Encounter,
  type RosterEntry,
  type Side,
} from '@shared/rules/combat/schema';
import { wordEvent } from '@shared/runtime/wording';
import { refuse } from '@shared/text/refusal';
import { fold, joined, type Language } from '@shared/text/text';
import { forecastOf, USUAL_RUNS, verdictOf } from '@shared/tools/forecast/forecast';
import { Simulation } from '@shared/tools/forecast/simulation';
import { STYLES } from '@shared/tools/forecast/tactics';
import { wordForecast } from '@shared/tools/forecast/wording';
import { forecastCliWords as words, forecastWords } from '@shared/tools/forecast/words';
import { readCreatures } from '@shared/tools/statblock/read';
import { readCampaign } from '@main/storage/read';
import { readTextFile } from '@main/storage/text-file';
import { subcommand, whole } from './frame/subcommand';

const MOST_RUNS = 1_000_000;

function encounterNamed({ encounters }: Campaign, name: string): Encounter {
  const all = Object.values(encounters);
  const known = all.map((one) => one.name).slice(0, 10);
  return (
    all.find((one) => fold(one.name) === fold(name)) ??
    refuse('no_encounter', words.noEncounter(name, known.join(', ') || '–'))
  );
}

/** Every creature of each `FILE[:COUNT]`. */
async function entriesIn(
  campaign: Campaign,
  files: string[],
  side: Side,
  language: Language,
): Promise<RosterEntry[]> {
  const entries: RosterEntry[] = [];
  for (const given of files) {
    const [, file = given, written = '1'] = /^(.+):([+-]?[\d.]+)$/.exec(given) ?? [];
    const count =
      entrySchema.shape.count.safeParse(Number(written)).data ??
      refuse('bad_input', words.badCount(given, MOST_IN_GROUP));
    for (const { profile } of readCreatures(await readTextFile(file), rulebookOf(campaign), language)) {
      const id = `${side}-${entries.length}`;
      const role = side === 'heroes' ? 'hero' : 'npc';
      entries.push(entrySchema.parse({ id, side, count, profile: { ...profile, id, role } }));
    }
  }
  return entries;
}

export default subcommand({
  summary: words.summary,
  arguments: '[campaign]',
  flags: {
    '--heroes <file...>': words.heroes,
    '--foes <file...>': words.foes,
    '--encounter <name>': words.encounter,
    '--from <state>': words.from,
    '--runs <n>': words.runs,
    '--tactics <style>': words.tactics,
    '--distance <squares>': words.distance,
    '--weakness <state>': words.weakness,
    '--extras <conduct>': words.extras,
    '--advise': words.advise,
    '--log <n>': words.log,
  },
  input: z.object({
    campaign: z.string().optional(),
    heroes: z.array(z.string()).default([]),
    foes: z.array(z.string()).default([]),
    encounter: z.string().optional(),
    from: z.enum(STARTS).default('present'),
    runs: whole(1, MOST_RUNS).default(USUAL_RUNS),
    tactics: z.enum(STYLES).default('full'),
    distance: whole(0, FARTHEST).optional(),
    weakness: z.enum(['known', 'unknown']).optional(),
    extras: z.enum(['flee', 'stay']).optional(),
    advise: z.boolean().default(false),
    log: whole(1, MOST_RUNS).optional(),
  }),
  async run(
    {
      campaign: file,
      heroes,
      foes,
      encounter: name,
      from,
      runs,
      tactics,
      distance,
      weakness,
      extras,
      advise,
      log,
    },
    { language, seed, print },
  ) {
    const enough =
      file === undefined ? heroes.length > 0 && foes.length > 0 && !name : name || foes.length > 0;
    if (!enough) refuse('bad_flags', words.usage);
    const campaign =
      file === undefined
        ? newCampaign({ id: 'forecast', name: '', game: 'savage_of_legend', seed })
        : (await readCampaign(file)).campaign;
    const encounter = name
      ? encounterNamed(campaign, name)
      : encounterSchema.parse({ id: 'forecast', name: '' });
    if (from === 'fight' && !encounter.fight) refuse('no_fight', words.noFight);
    if (from === 'fight' && heroes.length + foes.length > 0) refuse('bad_flags', words.usage);
    encounter.roster.push(
      ...(await entriesIn(campaign, heroes, 'heroes', language)),
      ...(await entriesIn(campaign, foes, 'foes', language)),
    );
    encounter.environment.distance = distance ?? encounter.environment.distance;
    // The tokens would otherwise set it.
    if (distance !== undefined) encounter.map = null;
    if (weakness) encounter.environment.weaknessKnown = weakness === 'known';
    if (extras) encounter.environment.extrasFlee = extras === 'flee';
    campaign.encounters[encounter.id] = encounter;

    const start = file === undefined ? 'fresh' : from;
    const lineup = lineupOf(campaign, encounter.id, start);
    const missing = missingSide(lineup);
    if (missing) refuse('nobody', forecastWords.missing[missing]);
    const simulation = new Simulation(lineup, tactics, seed);
    if (log) {
      const { events, winner, rounds } = simulation.story(log - 1);
      const lines = events.map((event) => wordEvent(event)[language]);
      return print({ seed, winner, rounds, log: lines }, () =>
        joined([...lines, forecastWords.ending(winner, rounds)], '\n'),
      );
    }
    const forecast = forecastOf(lineup, simulation.run(runs));
    const { used, ...figures } = forecast;
    const left = leftOutOfForecast(campaign, encounter.id, start, used);
    const unused = tactics === 'plain' ? [] : left.unused;
    const named = unused.map(({ name, reasons }) => {
      const worded = reasons.map(
        ({ why, abilities }) => [why, abilities.map((one) => one[language])] as const,
      );
      return { name, abilities: worded.flatMap(([, names]) => names), reasons: Object.fromEntries(worded) };
    });
    const advice = advise
      ? await adviceOn({
          campaign,
          encounter: encounter.id,
          start,
          present: forecast,
          judge: (other, count) =>
            Promise.resolve(forecastOf(other, new Simulation(other, tactics, seed).run(count))),
        })
      : [];
    const changes = advice.map(({ label, heroesWin, anyDead }) => ({
      change: label[language],
      verdict: verdictOf({ heroesWin, anyDead }),
      heroesWin,
      anyDead,
    }));
    print({ ...figures, seed, unused: named, absent: left.absent, ...(advise && { advice: changes }) }, () =>
      wordForecast(forecast, { ...left, unused }, advice, seed),
    );
  },
});
