<!-- Standings need names, so a visitor or a guest chooses one, or signs in. -->
<script lang="ts">
  import { t } from '$/i18n/index.svelte';
  import ChooseName from '$/site/ChooseName.svelte';

  const { text, label, then }: { text: string; label: string; then?: () => unknown } = $props();
</script>

<p>{text}</p>
<ChooseName {label} {then} />
<p class="soft">{t('tournament.have_name')} <a href="/account">{t('nav.sign_in')}</a></p>
