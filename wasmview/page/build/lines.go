package main

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// The layout of Go's function table since 1.20, as runtime.pcHeader and runtime._func declare it. Offsets are in bytes.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerFunctions = 8
	headerValues    = 56 // where the PC-value tables start
	headerEntries   = 64

	entryStackDelta = 16
	entryFile       = 20
	entryLine       = 24
	entryDataCount  = 28
	entryUnit       = 32
	entryStartLine  = 36
	entryData       = 44

	dataInlineTree   = 2
	dataLiveArgument = 3
)

// dropLineTables blanks what only a printed stack trace reads: files, lines, inlined calls and live arguments.
// The view prints none, and they take a tenth of the page. The tables that the collector and stack growth read stay.
func dropLineTables(memory []byte) error {
	at := bytes.Index(memory, []byte(tableMagic))
	if at < 0 || at != bytes.LastIndex(memory, []byte(tableMagic)) {
		return errors.New("this version of Go lays out its function table in a new way: update dropLineTables")
	}
	table := memory[at:]
	values := table[word(table, headerValues):word(table, headerEntries)]
	entries := table[word(table, headerEntries):]

	kept := make([]byte, len(values))
	for i := range word(table, headerFunctions) {
		entry := entries[word(entries, 8*i+4):]
		needed, unneeded := []int{entryStackDelta}, []int{entryFile, entryLine, entryUnit, entryStartLine}
		for data := range word(entry, entryDataCount) {
			if data == dataInlineTree || data == dataLiveArgument {
				unneeded = append(unneeded, entryData+4*data)
			} else {
				needed = append(needed, entryData+4*data)
			}
		}
		for _, field := range needed {
			if start := word(entry, field); start != 0 {
				copy(kept[start:], values[start:start+valuesLength(values[start:])])
			}
		}
		for _, field := range unneeded {
			clear(entry[field : field+4]) // the runtime reads offset 0 as "no table"
		}
	}
	copy(values, kept)
	return nil
}

func word(data []byte, offset int) int { return int(binary.LittleEndian.Uint32(data[offset:])) }

// valuesLength measures a PC-value table: pairs of varints, up to a zero that does not open it.
func valuesLength(values []byte) int {
	rest := cursor(values)
	for first := true; rest.number() != 0 || first; first = false {
		rest.number()
	}
	return len(values) - len(rest)
}
