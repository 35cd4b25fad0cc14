<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Scene, Session } from '@shared/document/journal-schema';
  import { journalWords } from '@shared/features/journal/words';
  import { lookOver } from '@shared/features/sessions/look-over';
  import { sessionWords } from '@shared/features/sessions/words';
  import { emblemOf } from '@shared/rules/character/emblem';
  import { traitNames } from '@shared/rules/content/words';
  import { joined } from '@shared/text/text';
  import { forecastWords } from '@shared/tools/forecast/words';
  import { app, run } from '@renderer/state';
  import { Button, Chip, Drawer, Face, Section, t } from '@renderer/ui';
  import { WorkerPool } from '@renderer/widgets/forecast/worker-pool';
  import FightLine from './FightLine.svelte';
  import { lookOverWords as words } from './words';

  let { session, onclose }: { session: Session; onclose: () => void } = $props();

  const pool = new WorkerPool();
  onDestroy(() => pool.dismiss());

  const { fights, hitches, heroes } = $derived(lookOver(app.campaign, session));

  function where(scene: Scene | null): string {
    return scene ? `${session.scenes.indexOf(scene) + 1}. ${scene.name}` : t(sessionWords.plan);
  }
</script>

<Drawer title={words.title} width={460} {onclose}>
  <div class="stack loose">
    {#if app.campaign.game === 'savage_of_legend'}
      <Section title={words.fights}>
        <ul class="plain stack">
          {#each fights as encounter (encounter)}<FightLine {encounter} {pool} />{:else}<li class="muted">
              {t(words.noFight)}
            </li>{/each}
        </ul>
        {#if fights.some((id) => app.campaign.encounters[id]?.map)}
          <p class="muted small">{t(forecastWords.noMap)}</p>
        {/if}
      </Section>
    {/if}
    <Section title={words.hitches}>
      <ul class="plain stack">
        {#each hitches as { what, name, id, scene }, at (at)}
          <li class="row">
            <div class="grow">
              <b>{name}</b>
              <div class="muted small truncate">{where(scene)}</div>
            </div>
            {#if id && app.campaign.bin[id]}
              <Button size="small" label={journalWords.restore} onclick={() => run('bin.restore', { id })} />
            {/if}
            <Chip tone={what === 'dead' ? 'danger' : 'warning'} label={words.what[what]} />
          </li>
        {:else}
          <li class="muted">{t(words.noHitch)}</li>
        {/each}
      </ul>
    </Section>
    {#if heroes.length > 0}
      <Section title={words.heroes}>
        <ul class="plain stack">
          {#each heroes as { id, moment } (id)}
            {const hero = $derived(app.campaign.characters[id]!)}
            <li class="row">
              <Face picture={hero.picture} emblem={emblemOf(hero)} />
              <div class="grow">
                <b>{hero.name}</b>
                <div class="muted small">
                  {t(
                    moment
                      ? joined(
                          [where(moment.scene), ...(moment.skill ? [traitNames[moment.skill]] : [])],
                          ' · ',
                        )
                      : words.idleHint,
                  )}
                </div>
              </div>
              {#if !moment}<Chip tone="warning" label={words.idle} />{/if}
            </li>
          {/each}
        </ul>
      </Section>
    {/if}
  </div>
</Drawer>
