// Makes the page show the state. Each painter names its inputs, and does nothing while they stay the same.
import { keepingFocus } from '../dom/focus';
import { paintAppearance } from './appearance';
import { paintArranger } from './arranger';
import { paintBoardForm, paintUpdateFields } from './boards';
import { paintColumns } from './columns';
import { paintControls, paintFlags, paintSlider } from './controls';
import { paintDetails } from './details';
import { paintCursor, paintEditor, paintReadyCells, paintRowCount } from './grid';
import { paintImporter, paintImporterBusy } from './importer';
import { paintMessages, paintNotice, paintTransfer } from './messages';
import { paintPage, paintParts } from './page';
import { paintSaving } from './saving';
import { paintKnob, paintSelection } from './selection';
import { paintSheet } from './sheet';
import { paintSketches } from './sketches';

/** The engines' markup comes first, then what the shell lays over it. */
const PAINTERS = [
  paintAppearance,
  paintFlags,
  paintPage,
  paintColumns,
  paintParts,
  paintDetails,
  paintSheet,
  paintReadyCells,
  paintRowCount,

  paintSketches,
  paintSelection,
  paintCursor,
  paintEditor,
  paintArranger,
  paintBoardForm,
  paintUpdateFields,
  paintKnob,
  paintControls,
  paintSlider,
  paintImporter,
  paintImporterBusy,
  paintTransfer,
  paintSaving,
  paintNotice,
  paintMessages,
];

export function render(): void {
  keepingFocus(() => {
    for (const paint of PAINTERS) paint();
  });
}
