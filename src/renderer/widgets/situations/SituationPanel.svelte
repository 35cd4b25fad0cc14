<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { stageOf } from '@shared/features/situations/cast';
  import { presentScene } from '@shared/features/sessions/sessions';
  import { situationNames } from '@shared/rules/situations/words';
  import { app, go, run } from '@renderer/state';
  import { Button, Callout, language, Menu, t } from '@renderer/ui';
  import Preparation from './Preparation.svelte';
  import Running from './Running.svelte';
  import { STARTERS } from './starters';
  import { situationWords as words } from './words';

  /** Prepares and runs a scene's situation, or an encounter's. It shows nothing for a plain fight. */
  interface Props {
    session?: string;
    scene?: string;
    encounter?: string;
    /** The page around it has the roster and the button that starts it. */
    framed?: boolean;
    /** When it has turned into a fight. By default, the tracker opens. */
    onfight?: (encounter: string) => unknown;
  }

  let { session, scene, encounter, framed = false, onfight = toTracker }: Props = $props();

  const ref = $derived(session && scene ? { session, id: scene } : null);
  const sitting = $derived(app.campaign.sessions[session ?? '']);
  const id = $derived(encounter ?? sitting?.scenes.find((one) => one.id === scene)?.encounter ?? '');
  const saved = $derived(app.campaign.encounters[id]);
  const part = $derived(saved?.situation && { encounter: id, ...stageOf(app.campaign, id, saved.situation) });
  const running = $derived(Boolean(saved?.fight?.situation));
  // Several scenes may be open on one page, and only one can have the keys.
  const keyed = $derived.by(() => {
    const { current } = app.campaign.table;
    if (!sitting || current === id) return true;
    return (
      presentScene(sitting)?.id === scene &&
      !sitting.scenes.some((one) => current && one.encounter === current)
    );
  });

  $effect(() => {
    if (!part && app.peeked?.id === id) app.peeked = null;
  });

  function toTracker(fought: string): void {
    app.peeked = null;
    go({ screen: 'encounters', id: fought });
  }

  function start(): unknown {
    return ref ? run('scene.fight', ref) : run('fight.start', { encounter: id });
  }

  async function resumeFight(): Promise<void> {
    await run('fight.start', { encounter: id });
    onfight(id);
  }
</script>

{#if part}
  <section class={['situation stack', { running }]} aria-label={t(situationNames[part.progress.plan.kind])}>
    {#if running}
      {#key id}<Running {part} {onfight} {keyed} />{/key}
    {:else if saved?.fight}
      <Callout tone="danger" title={words.fighting}>
        {#snippet actions()}<Button label={words.toTheFight} onclick={resumeFight} />{/snippet}
      </Callout>
    {:else}
      <Preparation {part} {keyed} onstart={framed ? undefined : start} />
    {/if}
  </section>
{:else if ref && !saved && app.campaign.game === 'savage_of_legend'}
  <div>
    <Menu
      size="small"
      variant="ghost"
      icon={Plus}
      label={words.situation}
      items={STARTERS.map(({ label, icon, situation }) => ({
        label,
        icon,
        run: () => run('scene.prepareSituation', { ...ref, situation, language: language() }),
      }))}
    />
  </div>
{/if}

<style>
  .situation {
    min-width: 0;
    container: situation / inline-size;

    :global(.lead) {
      max-width: 220px;
    }
  }

  .situation:not(.running) {
    --gap: var(--space-3);
  }

  .running {
    flex: 1;
    height: 100%;
    min-height: 440px;
  }
</style>
