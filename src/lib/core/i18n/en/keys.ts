export const keys = {
  area: 'keys',
  title: 'Keyboard shortcuts',
  actions: { j: 'Next finding', k: 'Previous finding', '/': 'Search', '?': 'Show these shortcuts' },
  enabled: 'Use keyboard shortcuts',
  close: 'Close',
};
