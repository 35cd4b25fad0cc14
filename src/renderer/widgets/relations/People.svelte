<script lang="ts">
  import type { Note } from '@shared/document/journal-schema';
  import { rulebookOf } from '@shared/document/rulebook';
  import type { Character } from '@shared/document/schema';
  import { factionMembers, residentsOf } from '@shared/features/characters/relations';
  import { identityLabel } from '@shared/rules/character/labels';
  import { joined, type Text } from '@shared/text/text';
  import { app, run } from '@renderer/state';
  import { Section, t } from '@renderer/ui';
  import { ThingLink, ThingPicker } from '@renderer/widgets/journal';
  import { relationWords as words } from './words';

  /** Who lives in a place, or belongs to a faction. */
  let { note }: { note: Note } = $props();

  const isPlace = $derived(note.kind === 'place');
  const people = $derived((isPlace ? residentsOf : factionMembers)(app.campaign, note.id));

  function enrol(id: string, member: boolean): unknown {
    return isPlace
      ? run('relation.home', { id, home: member ? note.id : null })
      : run('relation.faction', { id, faction: note.id, member });
  }

  function about(one: Character): Text {
    const { home } = one.relations;
    const within = isPlace && home !== note.id && app.campaign.notes[home ?? '']?.name;
    return joined([identityLabel(one, rulebookOf(app.campaign)), ...(within ? [within] : [])], ' · ');
  }
</script>

{#if isPlace || note.kind === 'faction'}
  <Section title={isPlace ? words.residents : words.members}>
    {#snippet actions()}
      <ThingPicker
        size="small"
        variant="ghost"
        label={isPlace ? words.resident : words.member}
        kinds={['character']}
        filter={(one) => one.role !== 'template' && !people.includes(one)}
        onpick={(id) => enrol(id!, true)}
      />
    {/snippet}
    <ul class="plain stack tight">
      {#each people as one (one.id)}
        <li class="row">
          <ThingLink id={one.id} onremove={() => enrol(one.id, false)} />
          <span class="muted small truncate">{t(about(one))}</span>
        </li>
      {/each}
    </ul>
  </Section>
{/if}
