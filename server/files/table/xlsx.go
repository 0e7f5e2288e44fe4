package table

import (
	"cmp"
	"context"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// ReadXLSX reads the sheet asked for or, by default, the one that the workbook opens on, unless another holds more of a schedule.
func ReadXLSX(data []byte, options Options) (*intake.Document, error) {
	vocabulary, err := newVocabulary(options.Columns)
	if err != nil {
		return nil, err
	}
	file, err := openXLSX(options.Context, data)
	if err != nil {
		return nil, err
	}
	doc := &intake.Document{}
	chosen, err := file.chooseSheet(doc, vocabulary, options)
	if err != nil {
		return nil, err
	}
	g, err := file.grid(chosen, math.MaxInt)
	if err != nil {
		return nil, err
	}
	doc.Say(sheetRead.With(plan.Quoted(chosen.name)))
	return doc, read(doc, g, vocabulary, options)
}

// xlsxFile is what a workbook's sheets share.
type xlsxFile struct {
	*parts
	sheets    []worksheet
	strings   []string
	styles    []cellStyle
	from1904  bool
	allowance int // how many more bytes the cells may come to
}

type worksheet struct {
	name, part string
	visible    bool
	active     bool // the workbook opens on it
}

func openXLSX(ctx context.Context, data []byte) (*xlsxFile, error) {
	parts, err := openParts(ctx, data)
	if err != nil {
		return nil, err
	}
	_, roots, err := parts.related("")
	if err != nil {
		return nil, err
	}
	main := cmp.Or(roots["officeDocument"], "xl/workbook.xml")
	// Excel for the web may number it, as workbook2.xml.
	if isWorkbook, _ := path.Match("workbook*.xml", path.Base(main)); !isWorkbook || parts.byName[main] == nil {
		return nil, intake.Invalid(&notAWorkbook)
	}
	byID, byType, err := parts.related(main)
	if err != nil {
		return nil, err
	}
	// Shared strings, merged cells and gaps let a sheet stand for more than it holds, but only for this much.
	file := &xlsxFile{parts: parts, allowance: plan.MaxContent + 4*parts.size}
	if err := file.readSheetList(main, byID); err != nil {
		return nil, err
	}
	if err := file.readStrings(cmp.Or(byType["sharedStrings"], "xl/sharedStrings.xml")); err != nil {
		return nil, err
	}
	return file, file.readStyles(cmp.Or(byType["styles"], "xl/styles.xml"))
}

func (f *xlsxFile) spend(bytes int) error {
	f.allowance -= bytes
	if f.allowance < 0 {
		return plan.Refuse(plan.TooLarge, cellsTooLarge.With())
	}
	return nil
}

// readSheetList lists each part once, however many sheets claim it.
func (f *xlsxFile) readSheetList(main string, partsByID map[string]string) error {
	listed := map[string]bool{}
	activeTab := 0
	tab := -1
	return f.scan(main, func(t tag) error {
		if t.starts("workbookPr") && t.attribute("date1904") != "" {
			f.from1904, _ = strconv.ParseBool(t.attribute("date1904"))
		}
		if t.starts("workbookView") {
			activeTab = t.number("activeTab")
		}
		if t.starts("sheet") {
			tab++
		}
		if !t.starts("sheet") || t.attribute("id") == "" { // an old module of macros is listed, and has no part
			return nil
		}
		part := partsByID[t.attribute("id")]
		if f.byName[part] == nil {
			return intake.Invalid(&damagedWorkbook, plan.Quoted(t.attribute("name")))
		}
		if !listed[part] {
			listed[part] = true
			state := t.attribute("state")
			f.sheets = append(f.sheets, worksheet{name: t.attribute("name"), part: part, visible: state == "" || state == "visible", active: tab == activeTab})
		}
		return nil
	})
}

func (f *xlsxFile) readStrings(part string) error {
	var current richText
	return f.scan(part, func(t tag) error {
		current.add(t)
		if t.ends("si") {
			f.strings = append(f.strings, current.take())
		}
		return nil
	})
}

func (f *xlsxFile) readStyles(part string) error {
	formats := map[int]cellStyle{}
	for format, ids := range builtInFormats {
		for _, id := range ids {
			formats[id] = styleOfFormat(format)
		}
	}
	var list string // the same elements appear in other lists, which cells do not use
	return f.scan(part, func(t tag) error {
		switch {
		case t.starts("numFmts") || t.starts("cellXfs"):
			list = t.name
		case t.ends(list):
			list = ""
		case list == "numFmts" && t.starts("numFmt"):
			formats[t.number("numFmtId")] = styleOfFormat(t.attribute("formatCode"))
		case list == "cellXfs" && t.starts("xf"):
			f.styles = append(f.styles, formats[t.number("numFmtId")])
		case list == "cellXfs" && t.starts("alignment") && len(f.styles) > 0:
			f.styles[len(f.styles)-1].indent = int32(t.number("indent"))
		}
		return nil
	})
}

func (f *xlsxFile) chooseSheet(doc *intake.Document, vocabulary vocabulary, options Options) (worksheet, error) {
	var chosen worksheet
	var filled []string
	var best []int
	facts := options.Facts
	for _, sheet := range f.sheets {
		facts.Sheets = append(facts.Sheets, sheet.name)
	}
	for _, sheet := range f.sheets {
		g, err := f.grid(sheet, vocabulary.opening())
		if err != nil {
			return chosen, err
		}
		if len(g.rows) > 0 {
			filled = append(filled, sheet.name)
		}
		merits := sheet.merits(g, vocabulary, options)
		if options.Sheet == "" && slices.Compare(merits, best) > 0 || strings.EqualFold(sheet.name, options.Sheet) {
			chosen = sheet
			best = merits
		}
	}
	if chosen.part == "" {
		return chosen, plan.InField("sheet", intake.Invalid(&noSuchSheet, plan.Quoted(options.Sheet), facts.Sheets))
	}
	facts.Sheet = chosen.name
	for _, name := range filled {
		if name != chosen.name {
			doc.Count(&sheetsNotRead, name)
		}
	}
	return chosen, nil
}

// merits rank a sheet by its opening rows, the weightiest first.
func (s worksheet) merits(opening *grid, vocabulary vocabulary, options Options) []int {
	r := newReader(&intake.Document{}, opening, vocabulary, options)
	if err := r.findColumns(opening); err != nil || !r.namesTasks() || len(r.rows) == 0 {
		return []int{0, oneIf(len(opening.rows) > 0), oneIf(s.active)}
	}
	// Two of start, end and duration make a schedule, and so does a duration alone. One date may be a list of holidays.
	timing := min(r.timingFields()+oneIf(r.has(fieldDuration)), 2)
	return []int{1, oneIf(timing > 0), oneIf(s.visible), timing, oneIf(s.active), r.count()}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
