<script lang="ts">
  import { untrack } from 'svelte';
  import type { Session } from '@shared/document/journal-schema';
  import { sessionTitle } from '@shared/document/words';
  import { isDead } from '@shared/features/characters/death';
  import { typingInWords } from '@shared/features/characters/words';
  import { foreseeAward, learners, USUAL_XP } from '@shared/features/sessions/awards';
  import { scenesPlayed } from '@shared/features/sessions/clues';
  import { sessionWords } from '@shared/features/sessions/words';
  import { uiWords } from '@shared/text/common';
  import { app, go, run } from '@renderer/state';
  import { Button, Dialog, language, NumberField, Section, t, toast } from '@renderer/ui';
  import AwardChips from './AwardChips.svelte';

  let { session, onclose }: { session: Session; onclose: () => void } = $props();

  const heroes = $derived(learners(app.campaign));
  const unschooled = $derived(
    Object.values(app.campaign.characters).filter(
      (one) => one.role === 'hero' && one.build.kind === 'block' && !isDead(one),
    ),
  );
  // A game session that was reopened has had its experience already.
  let forAll = $state(untrack(() => (session.awards.length > 0 ? 0 : USUAL_XP)));
  let own = $state<Record<string, number>>({});
  let played = $state(untrack(() => scenesPlayed(session)));

  async function end(): Promise<void> {
    const xp = Object.fromEntries(heroes.map(({ id }) => [id, own[id] ?? forAll]));
    const ended = await run('session.end', { id: session.id, xp, played, language: language() });
    const next = ended?.into && app.campaign.sessions[ended.into];
    if (next && ended.carried > 0) toast(sessionWords.carried(ended.carried, sessionTitle(next)));
    if (next && ended.clues > 0) toast(sessionWords.cluesCarried(ended.clues, sessionTitle(next)));
    if (ended) onclose();
  }
</script>

<Dialog title={sessionWords.end} width={580} {onclose} onsubmit={end}>
  {#if heroes.length > 0}
    <Section title={sessionWords.awards}>
      <NumberField
        label={sessionWords.xpForAll}
        hint={sessionWords.xpHint}
        min={0}
        max={99}
        bind:value={forAll}
      />
      {#each heroes as hero (hero.id)}
        <div class="row">
          <NumberField
            hideLabel
            size="small"
            label={sessionWords.xpFor(hero.name)}
            min={0}
            max={99}
            bind:value={() => own[hero.id] ?? forAll, (xp) => (own[hero.id] = xp)}
          />
          <span class="grow truncate">{hero.name}</span>
          <AwardChips award={foreseeAward(hero, own[hero.id] ?? forAll)} />
        </div>
      {/each}
    </Section>
  {/if}
  {#each unschooled as { id, name } (id)}
    <div class="row">
      <span class="muted small grow">{t(sessionWords.noXp(name))}</span>
      <Button
        size="small"
        label={typingInWords.action}
        onclick={() => go({ screen: 'characters', id, view: 'advance' })}
      />
    </div>
  {/each}
  {#if session.scenes.length > 0}
    <Section title={sessionWords.scenesPlayed} aside={sessionWords.carryHint}>
      {#each session.scenes as scene, index (scene.id)}
        <label class="row">
          <input type="checkbox" value={scene.id} bind:group={played} />
          <span class="truncate">{scene.name || t(sessionWords.scene(index + 1))}</span>
        </label>
      {/each}
    </Section>
  {/if}
  {#if !session.recap}<p class="muted small">{t(sessionWords.recapHint)}</p>{/if}
  {#snippet footer()}
    <Button variant="ghost" label={uiWords.cancel} onclick={onclose} />
    <Button type="submit" variant="primary" label={sessionWords.end} />
  {/snippet}
</Dialog>
