/** A tone shows by its shape as well as its colour. */
export const TONE_ICONS = {
  good: 'ui:circle-check',
  warn: 'ui:triangle-alert',
  bad: 'ui:circle-x',
  info: 'ui:info',
};
