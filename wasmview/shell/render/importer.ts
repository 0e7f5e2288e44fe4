// The import's dialog, which the server draws.
import { byId } from '../dom/find';
import { state, whenChanged } from '../state/store';
import { morph } from './morph';

export const paintImporter = whenChanged(() => [state.importer], () => {
  const part = byId('importer');
  const isTyping = document.activeElement?.matches('input[type=date]');
  if (part) morph(part, state.importer.markup, isTyping);
});

export const paintImporterBusy = whenChanged(() => [state.rereading], () => {
  byId('importer')?.setAttribute('aria-busy', String(state.rereading ?? false));
});
