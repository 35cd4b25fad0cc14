<script lang="ts">
  import type { Character } from '@shared/document/schema';
  import { relationsOf, tiesTo } from '@shared/features/characters/relations';
  import { verbatim } from '@shared/text/text';
  import { beforeName, elidedBefore, unelided } from '@shared/text/common';
  import { app, run } from '@renderer/state';
  import { addAndName, Section, t, TextField } from '@renderer/ui';
  import { ThingLink, ThingPicker } from '@renderer/widgets/journal';
  import type { ThingMaker } from '@renderer/widgets/journal/things';
  import { relationWords as words, USUAL_TIES } from './words';

  let { character }: { character: Character } = $props();

  const list = $props.id();
  const id = $derived(character.id);
  const { home, factions, ties } = $derived(relationsOf(app.campaign, character));
  const theirs = $derived(tiesTo(app.campaign, id));

  function founding(kind: 'place' | 'faction'): ThingMaker {
    const label = kind === 'place' ? words.newPlace : words.newFaction;
    return (name) =>
      name ? { label: label(name), run: () => run('relation.found', { id, kind, name }) } : null;
  }

  /** One of the usual ties is kept in both languages. */
  function rename(to: string, typed: string): unknown {
    const whole = unelided(typed);
    const as = USUAL_TIES.find((usual) => t(usual) === whole) ?? verbatim(whole);
    return run('relation.tie', { id, to, as });
  }
</script>

<Section title={words.title}>
  {#snippet actions()}
    <ThingPicker
      size="small"
      variant="ghost"
      label={words.home}
      kinds={['note']}
      filter={(note) => note.kind === 'place' && note.id !== home}
      make={founding('place')}
      onpick={(place) => run('relation.home', { id, home: place })}
    />
    <ThingPicker
      size="small"
      variant="ghost"
      label={words.faction}
      kinds={['note']}
      filter={(note) => note.kind === 'faction' && !factions.includes(note.id)}
      make={founding('faction')}
      onpick={(faction) => run('relation.faction', { id, faction: faction!, member: true })}
    />
    <ThingPicker
      size="small"
      variant="ghost"
      label={words.tie}
      kinds={['character']}
      filter={(other) =>
        other.id !== id && other.role !== 'template' && !ties.some(({ to }) => to === other.id)}
      onpick={(to) => addAndName(`${list}-${to}`, () => run('relation.tie', { id, to: to! }))}
    />
  {/snippet}
  {#if home || factions.length + ties.length + theirs.length > 0}
    <div class="lines">
      {#if home}
        <span class="eyebrow">{t(words.home)}</span>
        <div><ThingLink id={home} onremove={() => run('relation.home', { id, home: null })} /></div>
      {/if}
      {#if factions.length > 0}
        <span class="eyebrow">{t(words.factions)}</span>
        <div class="row tight wrap">
          {#each factions as faction (faction)}
            <ThingLink
              id={faction}
              onremove={() => run('relation.faction', { id, faction, member: false })}
            />
          {/each}
        </div>
      {/if}
      {#if ties.length + theirs.length > 0}
        <span class="eyebrow">{t(words.ties)}</span>
        <ul class="plain stack tight">
          {#each ties as { to, as } (`${id} ${to}`)}
            {const other = $derived(app.campaign.characters[to]?.name ?? '')}
            <li class="row tight">
              <TextField
                class="tie"
                variant="inline"
                maxlength={200}
                {list}
                data-names="{list}-{to}"
                label={words.tieWith(other)}
                placeholder={words.unnamedTie}
                value={elidedBefore(t(as), other)}
                oncommit={(typed) => rename(to, typed)}
              />
              <ThingLink id={to} onremove={() => run('relation.untie', { id, to })} />
            </li>
          {/each}
          {#each theirs as { from, as } (from)}
            <li class="row tight">
              <ThingLink id={from} onremove={() => run('relation.untie', { id: from, to: id })} />
              <span class="muted">{beforeName(t(as) || t(words.unnamedTie), character.name)}</span>
            </li>
          {/each}
        </ul>
      {/if}
    </div>
    <datalist id={list}>
      {#each USUAL_TIES as usual (usual)}<option value={t(usual)}></option>{/each}
    </datalist>
  {/if}
</Section>

<style>
  .lines {
    display: grid;
    grid-template-columns: 8.55em minmax(0, 1fr);
    align-items: baseline;
    gap: var(--space-2) 0;

    :global(.tie) {
      flex: 0 0 220px;
    }
  }
</style>
