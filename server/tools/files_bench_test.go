package tools

import (
	"bytes"
	"database/sql"
	"encoding/csv"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/files"
)

// contractTable is a large schedule in the seven usual columns.
func contractTable(rows int) []byte {
	a := layout.Analyze(plantest.Large(rows))
	table := []byte("id,name,group,start,end,duration,predecessors\n")
	for _, b := range a.Blocks[1:] {
		start, end := a.Moments(b.ID)
		var predecessors []string
		for _, id := range a.LinksInto(plan.BlockRef(b.ID)) {
			predecessors = append(predecessors, fmt.Sprint(a.Links[id].From.ID)+a.LinkText(a.Links[id]))
		}
		table = fmt.Appendf(table, "%d,%s,%s,%s,%s,%s,%q\n", b.ID, b.Label, a.Groups[a.GroupOf(b)].Name, start, end, a.Clock(0).DaysText(b.Duration), words(",", predecessors...))
	}
	return table
}

// BenchmarkImportCSV times a whole import, from bytes to a committed schedule, beside the least that any import must do.
func BenchmarkImportCSV(b *testing.B) {
	for _, rows := range []int{1_000, 10_000, 100_000} {
		table := contractTable(rows)
		b.Run(fmt.Sprint(rows, "/import"), func(b *testing.B) {
			d := newDesk(b)
			for b.Loop() {
				imported, err := files.Read(files.File{Name: "plan.csv", Data: table}, files.Options{Today: plantest.Start})
				if err == nil {
					_, err = d.planner.Create(b.Context(), d.caller, CreationOf(imported))
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(fmt.Sprint(rows, "/csv-and-insert"), func(b *testing.B) {
			db, err := sql.Open("sqlite", "file:"+filepath.Join(b.TempDir(), "rows.db")+"?_pragma=journal_mode(wal)&_pragma=synchronous(full)")
			if err == nil {
				defer db.Close()
				_, err = db.Exec("create table tasks (id, name, phase, starts, ends, duration, predecessors)")
			}
			for err == nil && b.Loop() {
				err = insertRows(db, table)
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}

func insertRows(db *sql.DB, table []byte) error {
	rows, err := csv.NewReader(bytes.NewReader(table)).ReadAll()
	if err != nil {
		return err
	}
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	insert, err := tx.Prepare("insert into tasks values (?, ?, ?, ?, ?, ?, ?)")
	if err != nil {
		return err
	}
	defer insert.Close()
	for _, r := range rows[1:] {
		if _, err := insert.Exec(r[0], r[1], r[2], r[3], r[4], r[5], r[6]); err != nil {
			return err
		}
	}
	return tx.Commit()
}
