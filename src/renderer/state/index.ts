export { default as Lazy } from './Lazy.svelte';
export { go, goToScreen, openRef, peek, route, screenOf } from './navigation.svelte';
export { ask, attempt, sendErrorToLog, remember, run } from './requests.svelte';
export { RAIL, TOOL_SCREENS } from './routes';
export { freshSeed } from './seed';
export { app } from './state.svelte';
export { SCREEN_ICONS } from './screen-icons';
