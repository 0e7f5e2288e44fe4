// From a command to the tool that writes it.
import type { Arguments, Command } from '../protocol';

/** Every other command goes through apply_patch, as do the `commands` of a `patch`. */
const TOOLS = ['move_periods', 'resize_period', 'update_progress', 'set_action_status'];

export function toolCallFor(command: Command): { tool: string; args: Arguments } {
  const { op, ...args } = command;
  if (op === 'patch') return { tool: 'apply_patch', args };
  return TOOLS.includes(op) ? { tool: op, args } : { tool: 'apply_patch', args: { commands: [command] } };
}
