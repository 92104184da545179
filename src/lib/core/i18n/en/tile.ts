/** A share's summary, for a portal's dashboard. */
export const tile = {
  area: 'tile',
  worst: 'Worst finding',
  worstKnown: 'Worst finding known',
  open: 'Open the full report',
};
