// Makes a call until it is answered. Every write goes through here, so the state always says how saving is going.
import { call, randomId } from '../host/calls';
import { HostFailure, isUnanswered, Refusal, type ToolResult } from '../host/host';
import type { Arguments } from '../protocol';
import { state, updateSaving } from '../state/store';
import { say } from '../state/words';

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 15_000;
/** After this long with no answer, the user is told. The call stays open. */
const SILENCE_MS = 10_000;

interface Wait {
  attempt(): void;
  giveUp(): void;
}

const waits = new Set<Wait>();

export function tryAgain(): void {
  updateSaving({ stalled: undefined });
  for (const wait of waits) wait.attempt();
}

export function stopWaiting(): void {
  for (const wait of waits) wait.giveUp();
}

/** The call must be safe to repeat. It is rejected only if it is refused, or if the user gives up. */
export function insist<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let failures = 0;

    const end = (conclude: () => void) => {
      if (!waits.delete(wait)) return; // an earlier attempt was answered first
      clearTimeout(timer);
      updateSaving({ open: waits.size, stalled: waits.size > 0 ? state.saving.stalled : undefined });
      conclude();
    };
    const fail = (error: Error) => {
      if (!waits.has(wait)) return;
      if (!isUnanswered(error) || state.closed) return end(() => reject(error));
      const byHost = error instanceof HostFailure;
      failures++;
      clearTimeout(timer);
      if (failures > 1) updateSaving({ stalled: byHost ? say('hostFailed', error.message) : error.message });
      // A host may ask for the user's consent at each try, so after two it is for the user to try again.
      if (!byHost || failures === 1) timer = setTimeout(wait.attempt, Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LAST_RETRY_MS));
    };
    const wait: Wait = {
      attempt() {
        clearTimeout(timer);
        timer = setTimeout(() => updateSaving({ stalled: say('unreachable') }), SILENCE_MS);
        ask().then((answer) => end(() => resolve(answer)), fail);
      },
      giveUp: () => end(() => reject(new Refusal(say('gaveUp')))),
    };

    waits.add(wait);
    updateSaving({ open: waits.size });
    wait.attempt();
  });
}

/** Writes once, however many answers are lost on the way. */
export async function write(name: string, args: Arguments, id = randomId()): Promise<ToolResult> {
  try {
    const result = await insist(() => call(name, { ...args, request_id: `view-${id}` }));
    updateSaving({ saved: true });
    return result;
  } catch (error) {
    updateSaving({ refused: (error as Error).message });
    throw error;
  }
}
