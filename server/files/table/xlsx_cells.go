package table

import (
	"cmp"
	"strconv"
	"strings"
)

// bytesPerCell is the memory that a cell takes in a row, even if it is empty.
const bytesPerCell = 16

// sheetScanner turns a sheet's tags into a grid.
type sheetScanner struct {
	*xlsxFile
	grid     *grid
	rowLimit int
	shared   map[string]string // the formulas that several cells share, by their number

	line, outlineLevel int
	cells              []string // of the row being read
	cell               storedCell
	inline             richText
}

// storedCell is the cell being read.
type storedCell struct {
	column, style int
	kind, value   string
	hasFormula    bool
	formula       string
	sharedFormula string
}

// grid reads a sheet's rows that are not empty, up to a limit.
func (f *xlsxFile) grid(sheet worksheet, limit int) (*grid, error) {
	book := &workbook{from1904: f.from1904, outlineLevels: map[int]int{}, styles: map[place]cellStyle{}, formulas: map[place]string{}}
	s := &sheetScanner{xlsxFile: f, grid: &grid{workbook: book}, rowLimit: limit, shared: map[string]string{}}
	return s.grid, f.scan(sheet.part, s.visit)
}

func (s *sheetScanner) visit(t tag) error {
	switch {
	case t.starts("row"):
		s.line = max(t.number("r"), s.line+1)
		s.outlineLevel = t.number("outlineLevel")
		s.cells = s.cells[:0]
		s.cell.column = -1
	case t.starts("c"):
		column, _, named := parseCellName(t.attribute("r"))
		if !named {
			column = s.cell.column + 1
		}
		s.cell = storedCell{column: column, style: t.number("s"), kind: t.attribute("t")}
	case t.starts("f"):
		s.cell.hasFormula = true
		s.cell.sharedFormula = t.attribute("si")
	case t.ends("f"):
		s.cell.formula = string(t.text)
	case t.ends("v"):
		s.cell.value = string(t.text)
	case t.ends("c"):
		return s.addCell()
	case t.ends("row"):
		return s.addRow()
	case t.starts("mergeCell"):
		return s.addMerged(t.attribute("ref"))
	default:
		s.inline.add(t)
	}
	return nil
}

func (s *sheetScanner) cellText() string {
	inline := s.inline.take()
	switch s.cell.kind {
	case "inlineStr":
		return cmp.Or(inline, s.cell.value)
	case "s":
		index, err := strconv.Atoi(strings.TrimSpace(s.cell.value))
		if err == nil && index >= 0 && index < len(s.strings) {
			return s.strings[index]
		}
	case "b":
		return strconv.FormatBool(s.cell.value == "1")
	case "", "n":
		return withoutBinaryNoise(s.cell.value)
	}
	return s.cell.value
}

func (s *sheetScanner) addCell() error {
	cell := s.cell
	text := s.cellText()
	if cell.sharedFormula != "" && cell.formula != "" {
		s.shared[cell.sharedFormula] = cell.formula
	}
	if cell.column < 0 || text == "" && !cell.hasFormula {
		return nil
	}
	if cell.column >= maxColumns {
		s.grid.leaveOut(place{cell.column, s.line})
		return nil
	}
	if err := s.spend(len(text)); err != nil {
		return err
	}
	for len(s.cells) <= cell.column {
		s.cells = append(s.cells, "")
	}
	s.cells[cell.column] = text
	book := s.grid.workbook
	at := place{cell.column, s.line}
	if cell.style >= 0 && cell.style < len(s.styles) {
		book.noteStyle(at, s.styles[cell.style], text != "" && (cell.kind == "" || cell.kind == "n"))
	}
	// A formula whose result is an empty text is of another kind.
	if text == "" && (cell.kind == "" || cell.kind == "n") {
		book.formulas[at] = cmp.Or(cell.formula, s.shared[cell.sharedFormula])
	}
	return nil
}

func (s *sheetScanner) addRow() error {
	cells := s.cells
	s.cells = s.cells[:0]
	if isEmpty(cells) {
		return nil
	}
	if err := s.spend(bytesPerCell * len(cells)); err != nil {
		return err
	}
	if err := s.grid.add(s.line, cells); err != nil {
		return err
	}
	if s.outlineLevel > 0 {
		s.grid.workbook.outlineLevels[s.line] = s.outlineLevel
	}
	if len(s.grid.rows) >= s.rowLimit {
		return errEnough
	}
	return nil
}

// addMerged notes a range such as A4:A9, and pays for repeating its value. A sheet lists them after its rows.
func (s *sheetScanner) addMerged(reference string) error {
	from, to, _ := strings.Cut(reference, ":")
	column, top, fromOK := parseCellName(from)
	_, bottom, toOK := parseCellName(to)
	if !fromOK || !toOK {
		return nil
	}
	area := mergedArea{column: column, top: top, bottom: bottom}
	rows := area.rowsIn(s.grid.rows)
	if len(rows) < 2 {
		return nil
	}
	s.grid.workbook.merged = append(s.grid.workbook.merged, area)
	return s.spend(len(rows) * (1 + len(rows[0].raw(column))))
}

// parseCellName reads a name such as C12. Columns count from 0, and lines from 1.
func parseCellName(name string) (column, line int, ok bool) {
	digits := strings.IndexAny(name, "0123456789")
	if digits < 1 || digits > len("XFD") {
		return 0, 0, false
	}
	for _, letter := range strings.ToUpper(name[:digits]) {
		if letter < 'A' || letter > 'Z' {
			return 0, 0, false
		}
		column = column*26 + int(letter-'A') + 1
	}
	line, err := strconv.Atoi(name[digits:])
	return column - 1, line, err == nil
}

// cellName undoes parseCellName.
func cellName(column, line int) string { return columnLetter(column) + strconv.Itoa(line) }

func columnLetter(column int) string {
	letters := ""
	for number := column + 1; number > 0; number = (number - 1) / 26 {
		letters = string(rune('A'+(number-1)%26)) + letters
	}
	return letters
}

// withoutBinaryNoise turns a stored 1.1000000000000001 back into the 1.1 that the sheet shows.
func withoutBinaryNoise(cell string) string {
	if len(cell) > 15 && strings.Contains(cell, ".") {
		if value, err := strconv.ParseFloat(cell, 64); err == nil {
			return strconv.FormatFloat(value, 'f', -1, 64)
		}
	}
	return cell
}
