<script lang="ts">
  import type { Scene } from '@shared/document/journal-schema';
  import { regionOfPlace } from '@shared/document/places';
  import { rulebookOf } from '@shared/document/rulebook';
  import { kindNames } from '@shared/document/words';
  import { sessionWords } from '@shared/features/sessions/words';
  import { regionNames } from '@shared/rules/magic/words';
  import type { CommandInput } from '@shared/runtime/registry';
  import { joined } from '@shared/text/text';
  import { readNpc } from '@shared/views/search/npc-intent';
  import { app, openRef, run } from '@renderer/state';
  import { Chip, t } from '@renderer/ui';
  import { ThingLink, ThingPicker } from '@renderer/widgets/journal';
  import { drawNpcs, drawTreasure, makingNpcs, makingTreasure } from '@renderer/widgets/journal/making';
  import { answersTo } from '@renderer/widgets/journal/npc-question';
  import type { ThingMaker } from '@renderer/widgets/journal/things';
  import SceneSituation from './SceneSituation.svelte';

  let { session, scene, edit }: { session: string; scene: Scene; edit: (change: Partial<Scene>) => unknown } =
    $props();

  const look = { variant: 'ghost', size: 'small' } as const;
  const savage = $derived(app.campaign.game === 'savage_of_legend');
  const region = $derived(savage ? regionOfPlace(app.campaign, scene.place) : null);

  const encounter = $derived(app.campaign.encounters[scene.encounter ?? '']);
  const foes = $derived(
    (encounter?.situation ? [] : (encounter?.roster ?? [])).flatMap(({ side, character, profile, count }) => {
      const who = profile ?? app.campaign.characters[character ?? ''];
      return who && side === 'foes' ? { name: who.name, count } : [];
    }),
  );

  const introduce = (thing: CommandInput<'scene.introduce'>['thing']): unknown =>
    run('scene.introduce', { session, id: scene.id, thing });

  const newPlace: ThingMaker = (name) =>
    name ? { label: sessionWords.placeNamed(name), run: () => introduce({ kind: 'place', name }) } : null;

  const newActor: ThingMaker = (name) =>
    name ? { label: sessionWords.actorNamed(name), run: () => introduce({ kind: 'actor', name }) } : null;

  const newNpc: ThingMaker = (name) => {
    const typed = { ...readNpc(name.split(/\s+/), 1, rulebookOf(app.campaign)), count: 1 };
    // The list has room for one offer, which says how it takes the words that it does not know.
    const [answer] = answersTo(typed);
    const intent = answer?.intent ?? typed;
    const { label, hint } = makingNpcs(intent);
    return {
      label: answer ? joined([label, answer.label], ' · ') : label,
      hint,
      run: async () => introduce({ kind: 'character', ...(await drawNpcs(intent))[0]! }),
    };
  };

  const newTreasure: ThingMaker = () => ({
    ...makingTreasure({ kind: 'treasure' }),
    run: async () => introduce({ kind: 'treasure', design: await drawTreasure() }),
  });

  const newEncounter: ThingMaker = () => ({
    label: sessionWords.newEncounter,
    hint: scene.npcs.length > 0 ? sessionWords.withTheseNpcs : undefined,
    async run() {
      const id = await run('scene.prepareFight', { session, id: scene.id });
      if (id) openRef({ kind: 'encounter', id });
    },
  });
</script>

{#snippet listed(field: 'npcs' | 'treasures')}
  {#each scene[field] as id (id)}
    <ThingLink {id} onremove={() => edit({ [field]: scene[field].filter((other) => other !== id) })} />
  {/each}
{/snippet}

<div class="row tight wrap">
  {#if foes.length > 0}<p class="foes muted small">{t(sessionWords.facing(foes))}</p>{/if}
  {#if scene.place}
    <ThingLink id={scene.place} onremove={() => edit({ place: null })} />
    {#if region}<Chip tone="magic" label={sessionWords.region(regionNames[region])} />{/if}
  {/if}
  {@render listed('npcs')}
  {#if scene.encounter}<ThingLink id={scene.encounter} onremove={() => edit({ encounter: null })} />{/if}
  {@render listed('treasures')}

  <div class="row tight wrap push" role="group" aria-label={t(sessionWords.addToScene)}>
    {#if !scene.place}
      <ThingPicker
        {...look}
        label={sessionWords.place}
        kinds={['note']}
        filter={(note) => note.kind === 'place'}
        make={newPlace}
        onpick={(place) => edit({ place })}
      />
    {/if}
    <ThingPicker
      {...look}
      label={savage ? sessionWords.npcs : kindNames.character}
      kinds={[savage ? 'character' : 'actor']}
      filter={(one) => !scene.npcs.includes(one.id) && app.campaign.characters[one.id]?.role !== 'hero'}
      make={savage ? newNpc : newActor}
      onpick={(id) => edit({ npcs: [...scene.npcs, id!] })}
    />
    {#if savage && !scene.encounter}
      <ThingPicker
        {...look}
        label={sessionWords.encounter}
        kinds={['encounter']}
        make={newEncounter}
        onpick={(encounter) => edit({ encounter })}
      />
    {/if}
    {#if savage && !scene.encounter}<SceneSituation {session} scene={scene.id} />{/if}
    {#if savage}
      <ThingPicker
        {...look}
        label={kindNames.treasure}
        kinds={['treasure']}
        filter={({ id }) => !scene.treasures.includes(id)}
        make={newTreasure}
        onpick={(id) => edit({ treasures: [...scene.treasures, id!] })}
      />
    {/if}
  </div>
</div>

<style>
  .foes {
    width: 100%;
  }
</style>
