import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chosenColumns, movedTo, resizedTo, spellColumns } from './columns';
import { asClipboardText, withIds } from './grid';

test('what was typed for a new row goes to its ID, and a text that looks like a key stays a text', () => {
  const command = { op: 'type_cells', cells: [{ item: 'b+1', column: 'notes', text: 'b+1' }] };
  assert.deepEqual(withIds(command, { 'b+1': 'b7' })?.cells, [{ item: 'b7', column: 'notes', text: 'b+1' }]);
  assert.equal(withIds(command, {}), undefined);
});

test('the name stays the first column', () => {
  const columns = chosenColumns({ columns: 'float:90,label:200,end' });
  assert.deepEqual(spellColumns(columns), ['label:200', 'float:90', 'end']);
  assert.deepEqual(spellColumns(movedTo(columns, 'end', 0)), ['label:200', 'end', 'float:90']);
  assert.deepEqual(spellColumns(resizedTo(columns, 'end', -5)), ['label:200', 'float:90', 'end:40']);
});

test('a copied cell is quoted only if it must be', () => {
  assert.equal(asClipboardText([['6" pipe', '3d'], ['a\nb', '']]), '"6"" pipe"\t3d\n"a\nb"\t');
});
