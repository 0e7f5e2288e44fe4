// Starts the view, in a conversation or under a link. README.md describes its parts.
import { keepModelInformed } from './actions/conversation';
import { shiftBars } from './actions/edits';
import { notify, reasonOf } from './actions/feedback';
import { followJournal } from './actions/live';
import { close, openPage, takeContext } from './actions/pages';
import { followVerdict } from './actions/proposal';
import { keepCellsReady } from './actions/ready-cells';
import { watchSaving } from './actions/saving';
import { byId } from './dom/find';
import { wasmMemory } from './engine/wasm';
import { connect, type HostEvents } from './host/app-host';
import { type Host, setHost } from './host/host';
import { type Addresses, httpHost } from './host/http-host';
import { listenToBoards } from './input/boards';
import { listenToButtons } from './input/buttons';
import { listenToCommands } from './input/commands';
import { listenToFields } from './input/fields';
import { listenToForms } from './input/forms';
import { listenToGridControls } from './input/grid-controls';
import { listenToGridKeys } from './input/grid-keys';
import { listenToTaps } from './input/grid-pointer';
import { hostEvents } from './input/host-events';
import { listenToKeys } from './input/keys';
import { listenToPointer } from './input/pointer';
import { listenToChart, listenToPageSize, listenToVisibility, listenToWheel } from './input/viewport';
import { listenToUpdate } from './input/weekly-update';
import type { Frame } from './protocol';
import { render } from './render/render';
import { state, subscribe, update } from './state/store';
import { learnWords, say, type Words } from './state/words';

/** What /embed puts in the page. */
interface Boot extends Addresses {
  view: Frame;
}

/** For scripts that drive the page, such as the benchmark. `drag` is the call that releasing a bar makes. */
const palmaplan = {
  drag: (ids: string, steps: number) => shiftBars({ kind: 'move', steps, ids: ids.split(' ') }),
  memory: wasmMemory,
};

function start(host: Host): void {
  setHost(host);
  takeContext();
  followJournal();
  followVerdict();
  watchSaving();
  keepModelInformed();
  keepCellsReady();
  listenToButtons();
  listenToCommands();
  listenToFields();
  listenToForms();
  listenToBoards();
  listenToUpdate();
  listenToGridControls();
  listenToGridKeys();
  listenToTaps();
  listenToKeys();
  listenToPointer();
  listenToWheel();
  listenToChart();
  listenToPageSize();
  listenToVisibility();
  Object.assign(window, { palmaplan });
}

function startInConversation(host: Host): HostEvents {
  start(host);
  update({ notice: { text: say('loading') } });
  return hostEvents;
}

const readJSON = (id: string): unknown => JSON.parse(byId(id)?.textContent || 'null');

const { lang, dataset } = document.documentElement;
const boot = readJSON('boot') as Boot | null;
learnWords(readJSON('words') as Words);
update({ build: dataset.build });
subscribe(render);
if (boot) {
  start(httpHost(boot, lang, (reason) => close('expired', reason)));
  openPage(boot.view);
} else {
  connect(state.build, startInConversation).catch((error: unknown) => notify(reasonOf(error)));
}
