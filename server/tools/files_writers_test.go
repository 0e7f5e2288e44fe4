package tools

import (
	"fmt"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// foreignFormats make large files of the kinds that are only imported. They hold whole days, and links as finish to start.
var foreignFormats = []struct {
	name, arguments string
	write           func(a *layout.Analysis) []byte
}{{"xer", "", xerOf}, {"gan", "", ganOf}, {"psplib", "", psplibOf}, {"ics", `,"schedule":"$S","member":"m1"`, daysOffOf}}

func daysOf(a *layout.Analysis, b *plan.Block) string { return a.Clock(0).DaysText(b.Duration) }

func successorsOf(a *layout.Analysis) [][]plan.ID {
	successors := make([][]plan.ID, len(a.Blocks))
	for _, link := range a.Links[1:] {
		successors[link.From.ID] = append(successors[link.From.ID], link.To.ID)
	}
	return successors
}

func usualColumns(a *layout.Analysis) []byte {
	table := []byte("id,name,group,start,end,duration,predecessors\n")
	for _, b := range a.Blocks[1:] {
		start, end := a.Moments(b.ID)
		predecessors := mapped(a.LinksInto(plan.BlockRef(b.ID)), func(id plan.ID) string { return fmt.Sprint(a.Links[id].From.ID) + a.LinkText(a.Links[id]) })
		table = fmt.Appendf(table, "%d,%s,%s,%s,%s,%s,%q\n", b.ID, b.Label, a.Groups[a.GroupOf(b)].Name, start, end, daysOf(a, b), strings.Join(predecessors, ","))
	}
	return table
}

func xerOf(a *layout.Analysis) []byte {
	text := []byte("ERMHDR\n%T\tPROJECT\n%F\tproj_id\tplan_start_date\n%R\t1\t2027-03-01 08:00\n%T\tPROJWBS\n%F\twbs_id\tproj_id\twbs_name\n")
	for _, g := range a.Groups[1:] {
		text = fmt.Appendf(text, "%%R\t%d\t1\t%s\n", g.ID, g.Name)
	}
	text = append(text, "%T\tTASK\n%F\ttask_id\tproj_id\twbs_id\ttask_name\tremain_drtn_hr_cnt\tearly_start_date\n"...)
	for _, b := range a.Blocks[1:] {
		text = fmt.Appendf(text, "%%R\t%d\t1\t%d\t%s\t%d\t%s 08:00\n", b.ID, a.GroupOf(b), b.Label, b.Duration/60, a.Dates[b.ID].Start.Day())
	}
	text = append(text, "%T\tTASKPRED\n%F\ttask_id\tpred_task_id\tpred_type\n"...)
	for _, link := range a.Links[1:] {
		text = fmt.Appendf(text, "%%R\t%d\t%d\tPR_FS\n", link.To.ID, link.From.ID)
	}
	return append(text, "%E\n"...)
}

func ganOf(a *layout.Analysis) []byte {
	text, successors := []byte("<project><tasks>\n"), successorsOf(a)
	for _, b := range a.Blocks[1:] {
		text = fmt.Appendf(text, `<task id="%d" name=%q start="%s" duration=%q>`, b.ID, b.Label, a.Dates[b.ID].Start.Day(), daysOf(a, b))
		for _, id := range successors[b.ID] {
			text = fmt.Appendf(text, `<depend id="%d" type="2"/>`, id)
		}
		text = append(text, "</task>\n"...)
	}
	return append(text, "</tasks></project>"...)
}

func psplibOf(a *layout.Analysis) []byte {
	text, successors := []byte("***\nPRECEDENCE RELATIONS:\njobnr.\n"), successorsOf(a)
	for _, b := range a.Blocks[1:] {
		text = fmt.Appendf(text, "%d 1 %d %s\n", b.ID, len(successors[b.ID]), strings.Trim(fmt.Sprint(successors[b.ID]), "[]"))
	}
	text = append(text, "REQUESTS/DURATIONS:\njobnr.\n"...)
	for _, b := range a.Blocks[1:] {
		text = fmt.Appendf(text, "%d 1 %s 1\n", b.ID, daysOf(a, b))
	}
	return append(text, "RESOURCEAVAILABILITIES:\nR 1\n5\n"...)
}

// daysOffOf has an event for every ten blocks.
func daysOffOf(a *layout.Analysis) []byte {
	text := []byte("BEGIN:VCALENDAR\n")
	for i := range len(a.Blocks) / 10 {
		day := a.Settings.Start.Day() + plan.Day(3*i)
		text = fmt.Appendf(text, "BEGIN:VEVENT\nUID:%d\nDTSTART;VALUE=DATE:%s\nEND:VEVENT\n", i, strings.ReplaceAll(day.String(), "-", ""))
	}
	return append(text, "END:VCALENDAR\n"...)
}
