export const keys = {
  area: 'keys',
  title: 'Keyboard shortcuts',
  actions: {
    j: 'Next finding',
    k: 'Previous finding',
    x: 'Select the row',
    a: 'Go to the selection’s actions',
    '/': 'Search',
    '?': 'Show these shortcuts',
  },
  enabled: 'Use keyboard shortcuts',
  close: 'Close',
};
