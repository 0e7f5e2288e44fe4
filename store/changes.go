package store

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	streamed "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// storedChanges is the JSON form in which the journal and proposals hold changes. Every later release
// must read it: add to it, with a new format, and never rename or reuse anything.
type storedChanges struct {
	// Moves has an array for each block whose dates changed: [block, old start, old length, shift of the start,
	// change of length], in minutes. No dates count as 0. One edit can move every block, hence the brevity.
	Moves string
	// Items is a storedItems, which may be packed.
	Items string

	plainBytes int // about how long Items would be, if it was packed here
}

type storedItems struct {
	Settings  table[settings] `json:"settings,omitempty"`
	Holidays  table[holidays] `json:"holidays,omitempty"`
	Calendars table[calendar] `json:"calendars,omitempty"`
	Members   table[member]   `json:"members,omitempty"`
	Absences  table[absence]  `json:"absences,omitempty"`
	Groups    table[group]    `json:"groups,omitempty"`
	Lines     table[line]     `json:"lines,omitempty"`
	Blocks    table[block]    `json:"blocks,omitempty"`
	Actions   table[action]   `json:"actions,omitempty"`
	Links     table[link]     `json:"links,omitempty"`
}

// byKind has no table for dates.
func (s *storedItems) byKind() []anyTable {
	return []anyTable{
		plan.KindSettings: &s.Settings, plan.KindHolidays: &s.Holidays, plan.KindCalendar: &s.Calendars,
		plan.KindMember: &s.Members, plan.KindAbsence: &s.Absences, plan.KindGroup: &s.Groups, plan.KindLine: &s.Lines,
		plan.KindBlock: &s.Blocks, plan.KindAction: &s.Actions, plan.KindLink: &s.Links,
	}
}

// form is the stored form F of one kind of item.
type form[F any] interface {
	of(item plan.Item) *F
	item(id plan.ID) plan.Item
}

type table[F form[F]] []row[F]

type row[F form[F]] struct {
	ID  plan.ID `json:"id"`
	Old *F      `json:"old,omitempty"`
	New *F      `json:"new,omitempty"`

	change *plan.Change // of a row to write; its forms are made only as it is written
}

// MarshalJSONTo holds one row's forms at a time. Together they would take as much memory as the schedule.
func (r row[F]) MarshalJSONTo(encoder *jsontext.Encoder) error {
	type filledRow row[F]
	var form F
	filled := filledRow{ID: r.change.Ref.ID}
	if r.change.Before != nil {
		filled.Old = form.of(r.change.Before)
	}
	if r.change.After != nil {
		filled.New = form.of(r.change.After)
	}
	return streamed.MarshalEncode(encoder, &filled)
}

type anyTable interface {
	add(change *plan.Change)
	appendTo(changes []plan.Change, kind plan.Kind) []plan.Change
}

func (t *table[F]) add(change *plan.Change) { *t = append(*t, row[F]{change: change}) }

func (t *table[F]) appendTo(changes []plan.Change, kind plan.Kind) []plan.Change {
	for _, row := range *t {
		change := plan.Change{Ref: plan.Ref{Kind: kind, ID: row.ID}}
		if row.Old != nil {
			change.Before = (*row.Old).item(row.ID)
		}
		if row.New != nil {
			change.After = (*row.New).item(row.ID)
		}
		changes = append(changes, change)
	}
	return changes
}

// encodeChanges packs large items if it may.
func encodeChanges(changes []plan.Change, mayPack bool) (storedChanges, error) {
	var items storedItems
	tables := items.byKind()
	moves := []byte{'['}
	itemBytes := 0
	for i, change := range changes {
		if change.Ref.Kind == plan.KindDates {
			moves = appendMove(moves, change)
		} else {
			tables[change.Ref.Kind].add(&changes[i])
			itemBytes += usualRowBytes + plan.ContentOf(change.Before) + plan.ContentOf(change.After)
		}
	}
	stored := storedChanges{Moves: string(append(moves, ']'))}
	writeItems := func(w io.Writer) error {
		return streamed.MarshalWrite(w, &items, jsonv1.DefaultOptionsV1(), jsontext.EscapeForHTML(false))
	}
	var err error
	if mayPack && itemBytes > largeEntryBytes {
		stored.Items, err = packText(writeItems)
		stored.plainBytes = itemBytes
		return stored, err
	}
	var encoded strings.Builder
	encoded.Grow(itemBytes)
	err = writeItems(&encoded)
	stored.Items = encoded.String()
	return stored, err
}

// usualRowBytes is what an item takes in JSON, beside its texts.
const usualRowBytes = 100

// size is how many bytes of JSON there are to replay.
func (s storedChanges) size() int { return len(s.Moves) + max(len(s.Items), s.plainBytes) }

func appendMove(moves []byte, change plan.Change) []byte {
	from, _ := change.Before.(plan.Span)
	to, _ := change.After.(plan.Span)
	if len(moves) > 1 {
		moves = append(moves, ',')
	}
	moves = strconv.AppendInt(append(moves, '['), int64(change.Ref.ID), 10)
	length := from.End - from.Start
	for _, minutes := range [...]plan.Time{from.Start, length, to.Start - from.Start, to.End - to.Start - length} {
		moves = strconv.AppendInt(append(moves, ','), int64(minutes), 10)
	}
	return append(moves, ']')
}

// decode gives the changes by kind, as plan.Diff does.
func (s storedChanges) decode() ([]plan.Change, error) {
	items, err := decodeItems(s.Items)
	if err != nil {
		return nil, err
	}
	moves, err := decodeMoves(s.Moves)
	if err != nil {
		return nil, err
	}
	changes := make([]plan.Change, 0, len(moves))
	for kind, table := range items.byKind() {
		if table != nil {
			changes = table.appendTo(changes, plan.Kind(kind))
			continue
		}
		for _, move := range moves {
			changes = append(changes, plan.Change{
				Ref:    plan.Ref{Kind: plan.KindDates, ID: plan.ID(move[0])},
				Before: spanItem(move[1], move[2]), After: spanItem(move[1]+move[3], move[2]+move[4]),
			})
		}
	}
	return changes, nil
}

// decodeItems refuses a key that it does not know: a later write would erase its value.
func decodeItems(text string) (*storedItems, error) {
	items := new(storedItems)
	if text == "{}" { // the commonest entry only moves blocks
		return items, nil
	}
	text, err := plainText(text)
	if err != nil {
		return nil, err
	}
	strict := json.NewDecoder(strings.NewReader(text))
	strict.DisallowUnknownFields()
	if strict.Decode(items) == nil {
		return items, nil
	}
	if err := json.Unmarshal([]byte(text), items); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return nil, plan.Refuse(plan.Unavailable, unknownKeys.With())
}

// numbersPerMove is the length of each array of storedChanges.Moves.
const numbersPerMove = 5

func decodeMoves(text string) ([][numbersPerMove]plan.Time, error) {
	var moves [][numbersPerMove]plan.Time
	if err := json.Unmarshal([]byte(text), &moves); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	if numbers := strings.Count(text, ",") + 1; len(moves) > 0 && numbers > numbersPerMove*len(moves) { // Unmarshal drops the extra ones
		return nil, plan.Refuse(plan.Unavailable, unknownKeys.With())
	}
	return moves, nil
}

func spanItem(start, length plan.Time) plan.Item {
	if start == 0 {
		return nil
	}
	return plan.Span{Start: start, End: start + length}
}
