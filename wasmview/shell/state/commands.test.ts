import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toolCallFor } from './commands';

test('a command with no tool of its own goes through apply_patch', () => {
  assert.deepEqual(toolCallFor({ op: 'resize_period', block: 'b1' }), { tool: 'resize_period', args: { block: 'b1' } });
  assert.deepEqual(toolCallFor({ op: 'delete', items: ['b1'] }), { tool: 'apply_patch', args: { commands: [{ op: 'delete', items: ['b1'] }] } });
});
