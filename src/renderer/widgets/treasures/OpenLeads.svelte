<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { openLeads } from '@shared/features/treasures/treasures';
  import { treasureTerms } from '@shared/rules/treasure/words';
  import { app, go, run } from '@renderer/state';
  import { Button, Section, t } from '@renderer/ui';
  import { ThingLink } from '@renderer/widgets/journal';
  import { discoveryWords as words } from './words';

  let { most = 6 }: { most?: number } = $props();

  let pages = $state(1);

  const leads = $derived(openLeads(app.campaign));
  const shown = $derived(leads.slice(0, most * pages));
</script>

<Section title={words.leads} aside={String(leads.length)}>
  <ul class="plain stack">
    {#each shown as { treasure, rank, next, step, seekers, text } (`${treasure.id} ${rank}`)}
      <li class="card stack tight">
        <div class="row tight small">
          <button
            type="button"
            class="link truncate"
            onclick={() => go({ screen: 'treasures', id: treasure.id, view: 'play' })}
          >
            {treasure.name}
          </button>
          <span class="muted nowrap">· {t(treasureTerms.rank(rank))}</span>
          {#if next !== 'identify'}<Button
              class="push"
              size="small"
              variant="ghost"
              icon={Check}
              label={words.settled[next]}
              onclick={() =>
                run('treasure.discover', {
                  id: treasure.id,
                  key: step.key,
                  characters: [...seekers],
                  finding: `${next}s`,
                })}
            />{/if}
        </div>
        <h3>{t(text)}</h3>
        {#if next === 'answer' && (step.lead || step.source)}
          <p class="muted">
            {step.lead}
            {#if step.source}<ThingLink id={step.source} />{/if}
          </p>
        {/if}
      </li>
    {/each}
  </ul>
  {#if leads.length > shown.length}
    <Button
      variant="ghost"
      label={words.moreLeads(Math.min(most, leads.length - shown.length))}
      onclick={() => pages++}
    />
  {/if}
</Section>
