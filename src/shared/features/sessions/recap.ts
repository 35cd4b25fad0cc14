import { wordDate } from '@shared/document/calendar';
import type { Features } from '@shared/document/command';
import { Door } from '@shared/document/door/door';
import { everybody } from '@shared/document/door/true-names';
import { stayedHidden } from '@shared/document/door/unseen';
import { isAllSecret } from '@shared/document/door/withheld';
import { playerWords } from '@shared/document/door/words';
import type { Scene, Session } from '@shared/document/journal-schema';
import { writeLink } from '@shared/document/prose/links';
import { literal } from '@shared/document/prose/literal';
import { SECRET_MARK } from '@shared/document/prose/secrets';
import { refOf } from '@shared/document/references';
import type { Campaign, LogEvent } from '@shared/document/schema';
import { findThing } from '@shared/document/things';
import { kindNames } from '@shared/document/words';
import { combatEvents } from '@shared/rules/combat/events';
import type { Encounter, Summary } from '@shared/rules/combat/schema';
import { wordSituationEnd } from '@shared/rules/situations/words';
import { say, type Language, type Text } from '@shared/text/text';
import { beatOf, type StoryEvent } from './story';
import { recapWords, sessionWords } from './words';

function silverIn(event: LogEvent): number {
  const told = combatEvents.news.read(event);
  return told?.news === 'silver' ? told.figure : 0;
}

/** The names of the Extras who got up as a fight ended, and whom its summary shows as fit. */
function cameRound({ log }: Campaign, encounter: string): Set<string> {
  const told = log
    .flatMap((chunk) => (chunk.encounter === encounter ? chunk.events : []))
    .flatMap((event) => combatEvents.news.read(event) ?? []);
  const aftermath = told.slice(told.findLastIndex(({ news }) => news === 'ended') + 1);
  return new Set(aftermath.filter(({ news }) => news === 'revived').map(({ name }) => name));
}

// A private-use character keeps a link's place in a sentence while the sentence is escaped.
const LINK_PLACE = '\ue002';

/**
 * A first draft in Markdown, safe to show as it is. What the players have not witnessed is in a secret passage,
 * with the quick notes, what was drawn from tables, and Horror marks.
 */
export function draftRecap(
  campaign: Campaign,
  session: Session,
  language: Language,
  wordEvent: Features['wordEvent'],
): string {
  const door = new Door(campaign, language);
  const chunks = campaign.log.filter((chunk) => chunk.session === session.id);
  const events = chunks.flatMap((chunk) => chunk.events);
  const line = (subject: string, facts: string[]): string =>
    facts.some(Boolean) ? recapWords.line(subject, facts.filter(Boolean).join(', '))[language] : subject;

  function link(id: string | null): string {
    const ref = id ? refOf(id) : null;
    return ref && findThing(campaign, ref) ? writeLink(ref.id, door.nameOf(ref)) : '';
  }

  function list(heading: Text, lines: string[]): string {
    return lines.length > 0 ? [`## ${heading[language]}`, ...lines.map((one) => `- ${one}`)].join('\n') : '';
  }

  function sceneLine(scene: Scene, index: number): string {
    const met = scene.npcs
      .filter((id) => !door.isUnseen(campaign.characters[id]?.name ?? ''))
      .map(link)
      .filter(Boolean)
      .join(', ');
    const title = door.namesUnseen(scene.name) ? '' : door.line(scene.name);
    const name = literal(title) || sessionWords.scene(index + 1)[language];
    return line(`**${name}**`, [link(scene.place), met && recapWords.met(met)[language]]);
  }

  function inSight(encounter: Encounter): Summary['fighters'] {
    return encounter.summary?.fighters.filter((one) => !stayedHidden(campaign, encounter, one)) ?? [];
  }

  /** Of a character who is gone for good, nobody can tell whether the name was a secret. */
  function isTraceable({ id }: { id: string }): boolean {
    return !refOf(id) || id in campaign.characters || id in campaign.bin;
  }

  function fightLine(encounter: Encounter): string {
    const { id, fight, summary } = encounter;
    const outcome = campaign.encounters[id]?.outcome;
    if (outcome && !fight && !summary) return line(link(id), [wordSituationEnd(outcome)[language]]);
    if (fight || !summary) return line(link(id), [recapWords.outcomes[fight ? 'paused' : 'none'][language]]);
    const grazed = cameRound(campaign, id);
    const out = inSight(encounter).filter(({ name, status }) => status !== 'fit' || grazed.has(name));
    const known = out
      .filter(({ name }) => named.has(name) && door.line(name))
      .map(({ name }) => literal(door.line(name)));
    const nameless = out.length - known.length;
    const fallen = [...known, ...(nameless > 0 ? [recapWords.extras(nameless)[language]] : [])].join(', ');
    const silver = chunks
      .flatMap((chunk) => (chunk.encounter === id ? chunk.events : []))
      .reduce((sum, event) => sum + silverIn(event), 0);
    return line(link(id), [
      recapWords.outcomes[summary.winner ?? 'none'][language],
      recapWords.rounds(summary.rounds)[language],
      silver > 0 ? recapWords.silver(silver)[language] : '',
      fallen && recapWords.fell(fallen)[language],
    ]);
  }

  /** The log holds names as they were. One that now leads to nothing may have been a true name. */
  function tell(event: LogEvent, { treasure, spirit }: StoryEvent): string {
    const word = (told: LogEvent): string => literal(wordEvent(told)[language]);
    const told = door.pass(event);
    if (treasure !== undefined) {
      const namesakes = Object.values(campaign.treasures).filter(({ name }) => name === treasure);
      const item =
        (namesakes.length === 1 && link(namesakes[0]!.id)) ||
        (namesakes.length > 1 ? literal(door.line(treasure)) : kindNames.treasure[language]);
      return word({ ...told, item: LINK_PLACE }).replace(LINK_PLACE, () => item);
    }
    const lost = spirit !== undefined && !everybody(campaign).some(({ name }) => name === spirit);
    return word(lost ? { ...told, what: playerWords.spirit } : told);
  }

  const [first, last] = [events[0], events.at(-1)].map(
    (event) => event && wordDate(door.campaign.clock, event.at),
  );
  const fought = [...new Set(chunks.map((chunk) => chunk.encounter))].flatMap(
    (id) => campaign.encounters[id ?? ''] ?? [],
  );
  const named = new Set(
    [
      ...Object.values(campaign.characters).filter(({ role }) => role !== 'template'),
      ...fought.flatMap(
        ({ summary }) => summary?.fighters.filter((one) => one.wildCard && isTraceable(one)) ?? [],
      ),
    ].map(({ name }) => name),
  );
  const played = new Set(
    [
      ...Object.values(campaign.characters).filter(({ role }) => role === 'hero'),
      ...Object.values(campaign.actors).filter(({ personified }) => !personified),
    ].map(({ name }) => name),
  );
  const witnessed: string[] = [];
  const unwitnessed: LogEvent[] = [];
  for (const { encounter, events: logged } of chunks)
    for (const event of logged) {
      const beat = beatOf(event);
      if (!beat || (beat.fate && !beat.people.some((name) => named.has(name)))) continue;
      const { people, about, secret } = beat;
      const atTheTable = encounter !== null || people.some((name) => played.has(name));
      const unseen =
        event.hidden ||
        isAllSecret(say(about ?? '', language)) ||
        [...people, about].some((name) => typeof name === 'string' && door.isUnseen(name));
      if (secret || unseen || !atTheTable) unwitnessed.push(event);
      else witnessed.push(tell(event, beat));
    }
  const awards = session.awards.map((award) =>
    line(link(award.character) || literal(door.line(award.name)), [recapWords.award(award)[language]]),
  );
  const jots = Object.values(campaign.notes)
    .filter((note) => note.session === session.id)
    .map(({ body }) => body.replace(/%{2,}/g, '').replace(/\s*\n\s*/g, ' '));
  const drawn = session.scenes
    .flatMap((scene) => scene.drawn)
    .map(({ title, text }) => literal(line(title, [text]).replace(/\s*\n\s*/g, ' ')));
  const secrets = list(recapWords.forTheGm, [
    ...unwitnessed.map((event) => literal(wordEvent(event)[language])),
    ...drawn,
    ...jots,
  ]);
  return [
    first && last && campaign.game === 'savage_of_legend' && literal(recapWords.span(first, last)[language]),
    list(sessionWords.scenes, session.scenes.filter((scene) => scene.played).map(sceneLine)),
    list(recapWords.fights, fought.map(fightLine)),
    list(recapWords.events, witnessed),
    list(sessionWords.awards, awards),
    secrets && [SECRET_MARK, secrets, SECRET_MARK].join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
