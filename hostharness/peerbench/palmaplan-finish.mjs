// PalmaPlan's costlier edit: the block that ends the schedule moves too, so every late date is computed again.
import { palmaplan } from './palmaplan.mjs';

export default {
  ...palmaplan('palmaplan-finish', 'manual'),
  edit: ({ id, start, last }) => {
    const drawn = document.querySelector(`.bar[data-id=b${id}]`).dataset.start;
    window.palmaplan.drag(`b${id} b${last}`, (Date.parse(start) - Date.parse(drawn)) / 864e5);
  },
};
