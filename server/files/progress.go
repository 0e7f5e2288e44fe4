package files

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// Sizes from which an import is long enough to show its progress.
const (
	longBytes  = 1 << 20
	longBlocks = 20_000
)

// Long reports whether reading the file takes long enough to be announced.
func (f File) Long() bool { return f.size() >= longBytes && f.size() <= f.limit() }

// Reading announces the first stage of an import.
func Reading(file File) plan.Message {
	return readingFile.With(plan.Quoted(file.Name), len(file.Data)>>10)
}

// Storing announces the second stage, and reports whether it is long.
func Storing(imported *intake.Imported) (message plan.Message, long bool) {
	blocks := plan.Live(imported.Current.Blocks)
	return storingBlocks.With(blocks), blocks >= longBlocks
}
