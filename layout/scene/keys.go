package scene

// Key names a value in a Request.
type Key string

// Use says who needs a key's value. A key with none is said anew in each request.
type Use uint8

// The uses, which combine.
const (
	InState  Use = 1 << iota // the shell keeps it, and sends it with every request
	InLink                   // it means the same in a link's query
	InLayout                 // the chart is laid out again when it changes
	OnePage                  // it is forgotten when another page opens
)

// Definition is a key with its uses.
type Definition struct {
	Key Key
	Use Use
}

// Keys lists every key. The shell's types are written from it: see keys_test.go.
var Keys []Definition

func define(key Key, use Use) Key {
	Keys = append(Keys, Definition{key, use})
	return key
}

// Which panel is shown. A flag is set by any value.
var (
	KeyView      = define("view", InState|InLink)      // gantt, kanban, agenda or update
	KeyProposal  = define("proposal", InState|InLink)  // its ID
	KeyBefore    = define("before", InState|InLink)    // the version or rank that a comparison starts from
	KeyAfter     = define("after", InState|InLink)     // the one that it ends at, or the rank that an adviser's panel was made for
	KeyReference = define("reference", InState|InLink) // the version or rank to draw as shadows
	KeyAdvice    = define("advice", InState|InLink)    // an adviser's panel with its options, which only the adviser reads
	KeyDay       = define("day", InState|InLink)       // the day that a panel fixed in time was made on, which it takes for today
	KeySkip      = define("skip", InState)             // how many changes a before/after, or blocks an update, leaves out at the start of its list
	KeyReadOnly  = define("readonly", InState)         // flag
	KeyBack      = define("back", InState)             // flag: the view opened this import, report or schedule, and can go back
)

// Where it is shown.
var (
	KeyLang   = define("lang", InState|InLayout)
	KeyZone   = define("zone", InState)
	KeyToday  = define("today", InState|InLayout)
	KeyInline = define("inline", InState|InLayout) // flag: inside a conversation
	KeyWidth  = define("width", InState|InLayout)  // of the timeline, in pixels
	KeyHeight = define("height", InState)          // in pixels
)

// Which rows show, and how.
var (
	KeyFilter   = define("filter", InState|InLink|InLayout)
	KeyCritical = define("critical", InState|InLayout)       // flag
	KeyLayout   = define("layout", InState|InLayout)         // grid, timeline or both
	KeyOnly     = define("only", InState|InLayout)           // flag: only the lines that are occupied in the window, changed or seen
	KeySeen     = define("seen", InState|InLayout)           // blocks whose lines stay when they leave the window
	KeySought   = define("sought", InState|InLayout|OnePage) // blocks and groups that the user went to or made, which show whatever the filter
	KeyAwaited  = define("awaited", InState|InLayout)        // blocks and groups that other schedules wait for, which only the server knows
	KeyFolded   = define("folded", InState|InLayout)         // group IDs; after "all", the exceptions
)

// How the grid is arranged. Only the server can sort or group, since only it has every column.
var (
	KeyColumns = define("columns", InState|InLink|InLayout) // their names apart by commas, each perhaps with a width: start,notes:240
	KeySort    = define("sort", InState|InLink)             // a column's name, after "-" if the last comes first
	KeyGroupBy = define("group_by", InState|InLink)         // a column's name
	KeyNamed   = define("named", InState|InLink)            // the named view that was last opened
)

// Which time shows.
var (
	KeyZoom   = define("zoom", InState|InLayout)          // pixels per week; absent fits the window to the width
	KeyFrom   = define("from", InState|InLink|InLayout)   // the first date that show_schedule asked for
	KeyTo     = define("to", InState|InLink|InLayout)     // the last
	KeyOpened = define("opened", InState|InLayout)        // the first day of the window, pinned so that edits do not move it
	KeyClosed = define("closed", InState|InLayout)        // the last
	KeyWhole  = define("whole", InState|InLayout|OnePage) // flag: a window around everything
)

// What one request asks for.
var (
	KeyWant     = define("want", 0)     // of the server: page, body, details, commands, form, suggestions, board-form, grid, cells, decision, link or today; absent is the chart
	KeyForm     = define("form", 0)     // of the server: the address of a form, as server/forms writes it
	KeySearch   = define("search", 0)   // of the server: what is typed in a field of that form, after its name
	KeyRank     = define("rank", 0)     // of the server; absent is the latest
	KeyBudget   = define("budget", 0)   // bytes, after which a frame takes no further band
	KeyX        = define("x", 0)        // the scroll position, from the origin of time; absent opens the view on its window
	KeyBands    = define("bands", 0)    // those to draw
	KeyFull     = define("full", 0)     // flag: the parts as well as the tiles
	KeySelected = define("selected", 0) // IDs; without full, the last alone is enough
	KeyAnchor   = define("anchor", 0)   // an ID, then how many pixels below the top to keep its row; see place.go
	KeyFind     = define("find", 0)     // 1 or -1: the match that follows or precedes the last selected block
	KeyGesture  = define("gesture", 0)  // see gesture.go
	KeySuppose  = define("suppose", 0)  // flag: keep the gesture's outcome until the journal settles it
)
