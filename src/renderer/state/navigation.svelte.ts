import { descriptorOf, screensOf } from '@shared/document/kinds/each-kind';
import { findThing, type Ref } from '@shared/document/things';
import { flushDrafts } from '@renderer/ui';
import { remember } from './requests.svelte';
import { readRoute, writeRoute, type Route, type Screen } from './routes';
import { app } from './state.svelte';

const TRAIL_LENGTH = 100;

let trail = $state.raw<Route[]>([{ screen: 'overview' }]);
let place = $state(0);

export function route(): Route {
  return trail[place]!;
}

export function resetNavigation(): void {
  trail = [readRoute(app.remembered.route, app.campaign.game)];
  place = 0;
}

function arrive(routes: Route[], at: number): void {
  void flushDrafts();
  trail = routes;
  place = at;
  app.peeked = null;
  remember('route', writeRoute(route()));
}

export function go(to: Route, { replace = false } = {}): void {
  const stays = replace || writeRoute(to) === writeRoute(route());
  const routes = [...trail.slice(0, stays ? place : place + 1), to].slice(-TRAIL_LENGTH);
  arrive(routes, routes.length - 1);
}

/** Returns to a screen as it was left. */
export function goToScreen(screen: Screen): void {
  go(trail.slice(0, place + 1).findLast((one) => one.screen === screen) ?? { screen });
}

export function canTravel(direction: -1 | 1): boolean {
  return trail[place + direction] !== undefined;
}

export function moveInHistory(direction: -1 | 1): void {
  if (canTravel(direction)) arrive(trail, place + direction);
}

export function screenOf({ kind, id }: Ref): Screen {
  if (kind === 'rule') return 'rules';
  const thing = findThing(app.campaign, { kind, id });
  const screens = screensOf(kind);
  const chosen = thing && descriptorOf(kind).screenOf?.(thing);
  return screens.find((screen) => screen === chosen) ?? screens[0]!;
}

export function openRef(ref: Ref): void {
  go({ screen: screenOf(ref), id: ref.id });
}

/** Shows a sheet or a rule in a drawer, over the present screen. Anything else is opened. */
export function peek(ref: Ref): void {
  if (ref.kind === 'character' || ref.kind === 'rule') app.peeked = ref;
  else openRef(ref);
}
