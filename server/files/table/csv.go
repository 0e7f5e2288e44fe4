package table

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

var separators = [...]struct {
	char rune
	name *plan.Phrase
}{{',', &commas}, {';', &semicolons}, {'\t', &tabs}, {'|', &bars}}

// dialect is how a text file is cut into cells.
type dialect struct {
	separator int  // in separators
	padded    bool // a space follows each separator
	lenient   bool // a quotation mark may stand inside an unquoted cell
}

// ReadCSV reads delimited UTF-8 text.
func ReadCSV(text []byte, options Options) (*intake.Document, error) {
	vocabulary, err := newVocabulary(options.Columns)
	if err != nil {
		return nil, err
	}
	ctx := options.Context
	d := sniff(ctx, text, vocabulary)
	g, err := d.split(ctx, text, math.MaxInt)
	if errors.Is(err, csv.ErrBareQuote) {
		d.lenient = true
		g, err = d.split(ctx, text, math.MaxInt)
	}
	if syntax, isSyntax := errors.AsType[*csv.ParseError](err); isSyntax {
		return nil, intake.AtLine(syntax.StartLine, intake.Invalid(&unclosedQuote))
	}
	if err != nil {
		return nil, err
	}
	doc := &intake.Document{}
	doc.Say(separatedBy.With(separators[d.separator].name.With()))
	return doc, read(doc, g, vocabulary, options)
}

// sniff picks the separator that reveals the most known headings or, failing any, the most cells.
func sniff(ctx context.Context, text []byte, vocabulary vocabulary) dialect {
	var best dialect
	bestScore := -1
	for i := range separators {
		g, _ := dialect{separator: i, lenient: true}.split(ctx, text, vocabulary.opening())
		at, known := vocabulary.findHeader(g.rows)
		if at < 0 {
			continue
		}
		cells := g.rows[at].cells
		score := known<<16 + min(len(cells), 1<<15) // one known heading outweighs any number of cells
		if score > bestScore {
			tight := slices.ContainsFunc(cells[1:], func(cell string) bool { return !strings.HasPrefix(cell, " ") })
			best = dialect{separator: i, padded: !tight && separators[i].char != '\t'}
			bestScore = score
		}
	}
	return best
}

// split returns the rows up to a limit, or up to an error.
func (d dialect) split(ctx context.Context, text []byte, limit int) (*grid, error) {
	separator := separators[d.separator].char
	source := &rowLimiter{source: intake.Interruptible(ctx, bytes.NewReader(text)), separator: []byte{byte(separator)}}
	reader := csv.NewReader(source)
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.TrimLeadingSpace = d.padded
	reader.LazyQuotes = d.lenient
	reader.ReuseRecord = true
	g := &grid{}
	for len(g.rows) < limit {
		source.separators = 0
		cells, err := reader.Read()
		if source.separators > maxSeparators {
			return g, plan.Refuse(plan.TooLarge, rowTooWide.With(maxSeparators))
		}
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return g, err
		}
		line, _ := reader.FieldPos(0)
		// A lenient reader lets a cell that is never closed swallow the rest of the file.
		atEnd := reader.InputOffset() == int64(len(text))
		if d.lenient && atEnd && strings.Contains(cells[len(cells)-1], "\n") && !bytes.HasSuffix(bytes.TrimSpace(text), []byte(`"`)) {
			return g, &csv.ParseError{StartLine: line, Err: csv.ErrQuote}
		}
		if err := g.add(line, cells); err != nil {
			return g, err
		}
	}
	return g, nil
}

// maxSeparators is how many separators one row may hold, quoted or not: enough for a cell that lists every task.
const maxSeparators = 500_000

// rowLimiter ends the text within a row that has too many separators, since the CSV reader takes 40 bytes for each.
type rowLimiter struct {
	source     io.Reader
	separator  []byte
	separators int // read since the row began
}

func (l *rowLimiter) Read(buffer []byte) (int, error) {
	if l.separators > maxSeparators {
		return 0, io.EOF
	}
	n, err := l.source.Read(buffer)
	l.separators += bytes.Count(buffer[:n], l.separator)
	return n, err
}

// WriteCSV writes UTF-8, with the byte order mark that Excel needs only where it makes a difference.
func (s Sheet) WriteCSV(ctx context.Context, w io.Writer) error {
	err := s.each(func(e *entry) error {
		for i := range e.cells {
			if isBeyondASCII(e.cells[i].text) {
				return errBeyondASCII
			}
		}
		return ctx.Err()
	})
	if errors.Is(err, errBeyondASCII) || err == nil && slices.ContainsFunc(s.headings(), isBeyondASCII) {
		_, err = io.WriteString(w, "\ufeff")
	}
	if err != nil {
		return err
	}
	out := csv.NewWriter(w)
	record := s.headings()
	if err := out.Write(record); err != nil {
		return err
	}
	err = s.each(func(e *entry) error {
		for i := range e.cells {
			record[i] = e.cells[i].text
			if !e.cells[i].isNumber {
				record[i] = defused(record[i])
			}
		}
		return out.Write(record)
	})
	out.Flush()
	return cmp.Or(err, out.Error())
}

func isBeyondASCII(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

// errBeyondASCII ends the search for a character that needs the byte order mark.
var errBeyondASCII = errors.New("a character is beyond ASCII")
