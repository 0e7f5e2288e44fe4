package files

import (
	"github.com/palmaplan/palmaplan/server/files/analysis"
	"github.com/palmaplan/palmaplan/server/files/backup"
	"github.com/palmaplan/palmaplan/server/files/ical"
	"github.com/palmaplan/palmaplan/server/files/mermaid"
	"github.com/palmaplan/palmaplan/server/files/mspdi"
	"github.com/palmaplan/palmaplan/server/files/table"
	"github.com/palmaplan/palmaplan/server/files/xer"
)

var formats = []Format{
	{
		Name: "csv", Extension: ".csv", MIME: "text/csv; charset=utf-8", readBack: true, filters: true, lacks: tableLacks,
		memory: writeCost{fixed: 1 * mib, perItem: 120},
		write:  func(e *export) error { return e.sheet().WriteCSV(e.ctx, e) },
	},
	{
		Name: "xlsx", Extension: ".xlsx", MIME: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", Binary: true,
		readBack: true, filters: true, lacks: tableLacks,
		memory: writeCost{fixed: 2 * mib, perItem: 120}, warnsAsItWrites: true,
		write: func(e *export) (err error) {
			e.unzipped, err = e.sheet().WriteXLSX(e.ctx, e, &e.report)
			return err
		},
	},
	{
		Name: "mspdi", Extension: ".xml", MIME: "application/xml", HoldsVersions: true, readBack: true, lacks: projectLacks,
		memory: writeCost{fixed: 4 * mib, perItem: 120}, warnsAsItWrites: true,
		write: func(e *export) error { return mspdi.Write(e, e.Analysis, e.Versions, &e.report) },
	},
	{
		Name: "xer", Extension: ".xer", MIME: "application/octet-stream", Binary: true, readBack: true, lacks: xerLacks,
		memory: writeCost{fixed: 4 * mib, perItem: 400}, warnsAsItWrites: true,
		write: func(e *export) error { return xer.Write(e, e.Analysis, e.Today, &e.report) },
	},
	{
		Name: "mermaid", Extension: ".mmd", MIME: "text/plain; charset=utf-8", readBack: true,
		lacks:  mermaidLacks,
		memory: writeCost{fixed: 1 * mib, perItem: 120}, warnsAsItWrites: true,
		write: func(e *export) error { return mermaid.Write(e, e.Analysis, &e.report) },
	},
	{
		Name: "ics", Extension: ".ics", MIME: "text/calendar; charset=utf-8", filters: true,
		memory: writeCost{fixed: 1 * mib, perItem: 120},
		write:  func(e *export) error { return ical.Write(e, e.Analysis, e.kept, e.Origin, e.Today) },
	},
	{
		Name: "json", Extension: ".json", MIME: "application/json", HoldsVersions: true, IsBackup: true, readBack: true,
		memory: writeCost{fixed: 1 * mib, perItem: 350},
		write:  func(e *export) error { return backup.Write(e, e.Schedule, e.Versions, e.History, e.Private) },
	},
	{
		Name: "analysis", Extension: ".analysis.json", MIME: "application/json",
		memory: writeCost{fixed: 1 * mib, perItem: 120},
		write:  func(e *export) error { return analysis.Write(e, e.Analysis, nil) },
	},
	{
		Name: "svg", Extension: ".svg", MIME: "image/svg+xml", IsPicture: true, filters: true,
		memory: writeCost{fixed: 2 * mib, perItem: 900},
		check:  (*export).checkSVG,
		write:  (*export).svg,
	},
	{
		Name: "png", Extension: ".png", MIME: "image/png", Binary: true, IsPicture: true, filters: true,
		memory: writeCost{fixed: 80 * mib, perItem: 120},
		check:  (*export).checkPNG,
		write:  (*export).png,
	},
	{
		Name: "pdf", Extension: ".pdf", MIME: "application/pdf", Binary: true, IsPicture: true, filters: true,
		memory: writeCost{fixed: 8 * mib, perItem: 150}, warnsAsItWrites: true,
		write: (*export).pdf,
	},
}

func (s Subject) sheet() table.Sheet {
	return table.Sheet{Analysis: s.Analysis, Origin: s.Origin, Kept: s.kept}
}
