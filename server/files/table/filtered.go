package table

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/server/files/intake"
)

// A filtered export of Microsoft Project refers to tasks by numbers that it does not show, and that skip its hidden
// rows. With columns for both predecessors and successors it lists each link twice, once by each end's number, which
// tells the numbers.

// numberedRow is a row with the numbers that it lists, and the range that its own lies in.
type numberedRow struct {
	before, after []numberedMention // by number
	least, most   int
}

type numberedMention struct {
	number int
	link   intake.Link // without its other end
}

func byNumber(a, b numberedMention) int { return cmp.Compare(a.number, b.number) }

func lists(mentions []numberedMention, least, most int) bool {
	i, _ := slices.BinarySearchFunc(mentions, numberedMention{number: least}, byNumber)
	return i < len(mentions) && mentions[i].number <= most
}

// linksListedTwice gives the links whose two rows each list the other, or none if the rows are not in their numbers' order.
func (r *reader) linksListedTwice() []intake.Link {
	if !r.has(fieldPredecessors) || !r.has(fieldSuccessors) {
		return nil
	}
	rows := r.numberedRows()
	if !boundNumbers(rows) {
		return nil
	}
	known := map[int]int{} // from a number to its row
	for i, row := range rows {
		if row.least == row.most {
			known[row.least] = i
		}
	}
	var links []intake.Link
	for i, row := range rows {
		for _, m := range row.before {
			if other, found := known[m.number]; found && other != i && lists(rows[other].after, row.least, row.most) {
				m.link.From = r.positions[other]
				links = append(links, m.link)
			}
		}
		for _, m := range row.after {
			if other, found := known[m.number]; found && row.least < row.most && lists(rows[other].before, row.least, row.most) {
				m.link.To = r.positions[other]
				links = append(links, m.link)
			}
		}
	}
	return slices.DeleteFunc(links, func(l intake.Link) bool { return l.From == 0 || l.To == 0 })
}

func (r *reader) numberedRows() []numberedRow {
	rows, rowOf := make([]numberedRow, len(r.rows)), make([]int, len(r.Tasks)+1)
	for i, position := range r.positions {
		rowOf[position] = i
	}
	for m := range r.newDirectory().mentions() {
		number, err := strconv.Atoi(m.name)
		switch row := &rows[rowOf[max(m.link.From, m.link.To)]]; {
		case err != nil || m.task != 0:
		case m.link.From == 0:
			row.before = append(row.before, numberedMention{number, m.link})
		default:
			row.after = append(row.after, numberedMention{number, m.link})
		}
	}
	for _, row := range rows {
		slices.SortFunc(row.before, byNumber)
		slices.SortFunc(row.after, byNumber)
	}
	return rows
}

// boundNumbers starts from neighbours that list each other, as 7 and 8, and reports whether their numbers rise with the rows.
func boundNumbers(rows []numberedRow) bool {
	for i := range rows {
		rows[i].least, rows[i].most = 1, math.MaxInt32
	}
	for i := 1; i < len(rows); i++ {
		for _, m := range rows[i].before {
			if lists(rows[i-1].after, m.number+1, m.number+1) {
				rows[i-1].least, rows[i].most = max(rows[i-1].least, m.number), min(rows[i].most, m.number+1)
			}
		}
	}
	for i, j := 1, len(rows)-2; j >= 0; i, j = i+1, j-1 {
		rows[i].least, rows[j].most = max(rows[i].least, rows[i-1].least+1), min(rows[j].most, rows[j+1].most-1)
	}
	return !slices.ContainsFunc(rows, func(row numberedRow) bool { return row.least > row.most })
}
