//go:build wasip1

// Command wasmview is the view's WebAssembly module. The shell writes into the buffer that reserve
// gives it, then calls the export that reads it.
package main

import (
	"runtime"
	"unsafe"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
)

var (
	input, output []byte
	shown         *scene.Scene
)

func main() {}

// setGCPercent is debug.SetGCPercent, whose package would add 60 KB to the page.
//
//go:linkname setGCPercent runtime/debug.setGCPercent
func setGCPercent(percent int32) int32

// take hands over the input, so that a large one is not kept.
func take() []byte {
	data := input
	input = nil
	return data
}

//go:wasmexport reserve
func reserve(size int32) unsafe.Pointer {
	input = make([]byte, size)
	return unsafe.Pointer(unsafe.SliceData(input))
}

// load reads an encoded scene, and reports whether it could. Nearly all that it allocates is kept,
// so it stops the collector until the next call to collect.
//
//go:wasmexport load
func load() bool {
	setGCPercent(-1)
	var err error
	shown, err = scene.Decode(take())
	return err == nil
}

// collect frees what a load left over, and starts the collector again.
//
//go:wasmexport collect
func collect() {
	runtime.GC()
	setGCPercent(100)
}

// confirm settles some supposed gestures, and reports whether it could read the changes that come with that.
//
//go:wasmexport confirm
func confirm(settled int32) bool {
	changes, err := plan.DecodeChanges(take())
	shown.Confirm(changes, int(settled))
	return err == nil
}

// draw reads a request, and gives the size of the answer.
//
//go:wasmexport draw
func draw() int32 {
	output = shown.Draw(scene.Request(take()))
	return int32(len(output))
}

// answer gives the address of the last answer.
//
//go:wasmexport answer
func answer() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(output)) }

// yield lets the collector work. It has no thread of its own here, so without this a collection may never end.
//
//go:wasmexport yield
func yield() { runtime.Gosched() }
