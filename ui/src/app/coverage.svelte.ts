import type { UnrunText } from '$api/generated';

/** What never ran in one of the Lab's runs. The Lab sets it, and the editor shades it. */
class Coverage {
  shown = $state.raw<{ run: string; files: UnrunText[] } | null>(null);

  /** None unless the text is the very one that ran, as any edit may change what runs. */
  spansOf(file: string, text: string): UnrunText['spans'] {
    return this.shown?.files.find((ran) => ran.file === file && ran.text === text)?.spans ?? [];
  }
}

export const coverage = new Coverage();
