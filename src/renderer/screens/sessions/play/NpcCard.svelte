<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { fightOf } from '@shared/document/play/view';
  import { rulebookOf } from '@shared/document/rulebook';
  import type { Character } from '@shared/document/schema';
  import { emblemOf } from '@shared/rules/character/emblem';
  import { identityLabel } from '@shared/rules/character/labels';
  import { personaNames } from '@shared/rules/character/words';
  import { ATTITUDES } from '@shared/rules/combat/condition';
  import { attitudeNames } from '@shared/rules/combat/words/combat';
  import { uiWords } from '@shared/text/common';
  import { app, peek, run } from '@renderer/state';
  import { Face, Kbd, Menu, t } from '@renderer/ui';
  import { MarkdownView } from '@renderer/widgets/journal';
  import ShowButton from '@renderer/widgets/player-window/ShowButton.svelte';
  import StatusChip from '@renderer/widgets/sheets/StatusChip.svelte';
  import { playWords as words } from '../words';

  let { npc, key }: { npc: Character; key: string | undefined } = $props();

  const LINES = ['look', 'voice', 'manner', 'motive', 'secret'] as const;
  const TONES = {
    hostile: 'danger',
    uncooperative: 'warning',
    neutral: 'neutral',
    friendly: 'success',
    helpful: 'success',
  };
  const { id, name, persona, condition, role } = $derived(npc);
  const who = $derived({ encounter: fightOf(app.campaign, id), fighters: [id] });
  const lines = $derived(LINES.filter((line) => t(persona[line]).trim()));
</script>

<article class="card stack" aria-label={name}>
  <div class="row">
    <Face picture={npc.picture} emblem={emblemOf(npc)} size={44} />
    <div class="grow">
      <button type="button" class="name title" title={name} onclick={() => peek({ kind: 'character', id })}>
        <span class="clamp">{name || t(uiWords.unnamed)}</span>
      </button>
      <div class="muted small">{t(identityLabel(npc, rulebookOf(app.campaign)))}</div>
    </div>
    <div class="row tight show">
      {#if key}<Kbd {key} quiet />{/if}
      <ShowButton iconOnly showing={{ kind: 'character', id }} label={words.showNamed(name)} {key} />
    </div>
  </div>
  {#if lines.length > 0 || role !== 'template'}
    <dl>
      {#each lines as line (line)}
        <dt class={line}>{t(personaNames[line])}</dt>
        <dd><MarkdownView source={t(persona[line])} /></dd>
      {/each}
      {#if role !== 'template'}
        <dt>{t(words.attitude)}</dt>
        <dd class="row tight attitude" data-tone={TONES[condition.attitude ?? 'neutral']}>
          <Menu
            size="small"
            variant="ghost"
            label={condition.attitude ? attitudeNames[condition.attitude] : uiWords.choose}
            items={[
              ...ATTITUDES.map((attitude) => ({
                label: attitudeNames[attitude],
                run: () => run('fighter.edit', { ...who, change: { attitude } }),
              })),
              null,
              { label: words.drawAttitude, icon: Dices, run: () => run('roll.reaction', who) },
            ]}
          />
          <StatusChip status={condition.status} />
        </dd>
      {/if}
    </dl>
  {/if}
</article>

<style>
  article {
    flex: none;
    padding: 10px var(--space-2) var(--space-2) var(--space-3);
  }

  .name {
    display: block;
    font-size: var(--title-sm);
    line-height: 1.1;
    text-align: left;
    overflow-wrap: anywhere;

    &:hover {
      color: var(--accent);
    }
  }

  .show {
    --gap: 0;
    flex: none;
    align-self: start;
  }

  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    align-items: baseline;
    gap: 3px var(--space-2);
    margin: 0;
  }

  dt {
    color: var(--muted);
    font-size: var(--text-xs);

    &.secret,
    &.secret + dd {
      color: var(--magic);
    }
  }

  dd {
    margin: 0;

    :global(.markdown) {
      font-size: var(--text-md);
      line-height: 1.35;
    }
  }

  .attitude > :global(.button) {
    margin-left: -8px;
    color: var(--tone);
    font-size: var(--text-md);
  }
</style>
