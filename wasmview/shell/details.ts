import { byId, find, flag, press } from './dom';
import { report } from './feedback';
import { forgetPart, mountParts } from './mount';
import { elementOf } from './selection';
import type { View } from './view';

/** The pane about the last chosen block. The server draws it under both engines. */
export class Details {
  open = false;
  /** While a value is half typed, the pane is left alone. */
  typing = false;
  private asked = 0;
  private readonly view: View;

  constructor(view: View) {
    this.view = view;
  }

  async toggle(open = !this.open, focus = 'h2'): Promise<void> {
    const id = this.view.selection.last?.id;
    const hadFocus = byId('details')?.contains(document.activeElement);
    this.open = open && id?.[0] === 'b' && this.view.panel.name === 'gantt';
    this.typing = false;
    flag('details', this.open);
    press('details', this.open);
    if (!this.open) mountParts({ details: '' });
    if (!this.open && hadFocus && id) elementOf(id)?.focus({ preventScroll: true });
    await this.refresh();
    if (this.open) find(`#details ${focus}`)?.focus();
  }

  async refresh(): Promise<void> {
    const id = this.view.selection.last?.id;
    if (!this.open) return;
    if (id?.[0] !== 'b') return this.toggle(false);
    const asked = ++this.asked;
    const frame = await this.view.server.frame({ ...this.view.state, want: 'details', selected: id }).catch(report);
    if (asked !== this.asked || !this.open || this.typing || !this.view.edits.quiet) return;
    forgetPart('details'); // a refused value must give way to the true one
    mountParts(frame?.parts);
  }
}
