import { z } from 'zod';
import { withNames } from '@shared/document/prose/links';
import { SECRET_MARK } from '@shared/document/prose/secrets';
import { eveningOf } from '@shared/features/evenings/draft/evening';
import { balanceFights, FORECAST_SEED } from '@shared/features/evenings/draft/fights';
import { outlineEvening, seedsFrom } from '@shared/features/evenings/draft/outline';
import { castable, leadsToFollow, placesOf } from '@shared/features/evenings/draft/wishes';
import { refuse } from '@shared/text/refusal';
import { fold, text, verbatim } from '@shared/text/text';
import { DIFFICULTIES, forecastOf, type Difficulty } from '@shared/tools/forecast/forecast';
import { Simulation } from '@shared/tools/forecast/simulation';
import { GENRES, LENGTHS } from '@shared/tools/generate/evening/words';
import { changeCampaign } from './frame/into';
import { subcommand } from './frame/subcommand';

const LEVELS = Object.keys(DIFFICULTIES) as Difficulty[];
const helps = {
  place: text('un lieu de la campagne', 'a place of the campaign'),
  villain: text('un PNJ vivant de la campagne', 'a living NPC of the campaign'),
  lead: text('une intrigue ouverte, ou un trésor à étudier', 'an open plot, or a treasure being studied'),
};

function idOf(
  flag: keyof typeof helps,
  name: string | undefined,
  among: { id: string; name: string }[],
): string | null {
  if (name === undefined) return null;
  const { fr, en } = helps[flag];
  return (
    among.find((one) => fold(one.name) === fold(name))?.id ??
    refuse('unknown', text(`--${flag} : « ${name} » n’est pas ${fr}.`, `--${flag}: “${name}” is not ${en}.`))
  );
}

export default subcommand({
  summary: text('Ajoute une soirée de jeu à une campagne', 'Add an evening of play to a campaign'),
  flags: {
    '--into <campaign>': text(
      'la campagne à modifier, après une sauvegarde',
      'the campaign to change, after a backup',
    ),
    '--difficulty <level>': verbatim(LEVELS.join(', ')),
    '--length <length>': verbatim(LENGTHS.join(', ')),
    '--kind <kind>': verbatim(GENRES.join(', ')),
    '--place <name>': helps.place,
    '--villain <name>': helps.villain,
    '--lead <name>': helps.lead,
  },
  input: z.object({
    into: z.string().min(1),
    difficulty: z.enum(LEVELS).default('fair'),
    length: z.enum(LENGTHS).default('usual'),
    kind: z.enum(GENRES).optional(),
    place: z.string().optional(),
    villain: z.string().optional(),
    lead: z.string().optional(),
  }),
  async run({ into, difficulty, length, kind, place, villain, lead }, { language, seed, print }) {
    const { evening, fights } = await changeCampaign(into, language, async ({ campaign, run }) => {
      const wish = {
        language,
        difficulty,
        length,
        genre: kind ?? null,
        place: idOf('place', place, placesOf(campaign)),
        villain: idOf('villain', villain, castable(campaign)),
        lead: idOf('lead', lead, leadsToFollow(campaign)),
      };
      const outline = outlineEvening(campaign, wish, seedsFrom(seed));
      const balanced = await balanceFights(campaign, outline, (lineup, runs) =>
        Promise.resolve(forecastOf(lineup, new Simulation(lineup, 'full', FORECAST_SEED).run(runs))),
      );
      const evening = eveningOf(campaign, outline, balanced);
      run('evening.keep', { evening });
      return { evening, fights: [...balanced.values()] };
    });
    const { name, notes, scenes } = evening.session;
    const pages = [`# ${name}`, notes, ...scenes.flatMap((scene) => [`## ${scene.name}`, scene.notes])];
    print(
      {
        name,
        seed,
        scenes: scenes.map((scene) => ({ name: scene.name, kind: scene.kind })),
        encounters: evening.encounters
          .filter(({ situation }) => !situation)
          .map((encounter, index) => ({ name: encounter.name, verdict: fights[index]!.verdict })),
      },
      () => withNames(pages.join('\n\n')).replaceAll(SECRET_MARK, ''),
    );
  },
});
