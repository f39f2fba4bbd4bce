<script lang="ts">
  import { Empty } from '$lib/components';
</script>

<Empty icon="candle-flame" title="Duskwright">A studio for people who design hidden-role games.</Empty>
