package store

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// What comes right before an ID in storedChanges. JSON escapes the quotes in users' texts, so none can pass for a row.
const (
	beforeItemID = `{"id":`
	beforeMoveID = `[`
)

// Mentions visits, in order, the entries after one rank and up to another that may have changed one of some items.
// It decodes no other entry. Each has only its rank, what it reverts and its changes, without the dates unless some are asked for.
func (s *Store) Mentions(ctx context.Context, schedule string, after, upTo int, refs []plan.Ref, visit func(Entry)) error {
	items := map[plan.ID]bool{}
	moves := map[plan.ID]bool{}
	for _, ref := range refs {
		if ref.Kind == plan.KindDates {
			moves[ref.ID] = true
		} else {
			items[ref.ID] = true
		}
	}
	selection := `SELECT rank, reverts, moves, items FROM journal WHERE `
	if len(moves) == 0 {
		selection = `SELECT rank, reverts, '[]', items FROM journal WHERE items <> '{}' AND `
	}
	rows, err := s.reader.QueryxContext(ctx, selection+`schedule_id = $1 AND rank > $2 AND rank <= $3 ORDER BY rank`, schedule, after, upTo)
	if err != nil {
		return err
	}
	defer rows.Close()
	var row entryRow
	for rows.Next() {
		if err := rows.Scan(&row.Rank, &row.Reverts, &row.Moves, &row.Items); err != nil {
			return explain(ctx, err)
		}
		if !isPacked(row.Items) && !holdsID(row.Items, beforeItemID, items) && !holdsID(row.Moves, beforeMoveID, moves) {
			continue
		}
		entry, err := row.entry()
		if err != nil {
			return err
		}
		visit(entry)
	}
	return explain(ctx, rows.Err())
}

// holdsID reports whether a text has one of some IDs between a prefix and a comma.
func holdsID(text, prefix string, ids map[plan.ID]bool) bool {
	for part := range strings.SplitSeq(text, prefix) {
		digits, _, found := strings.Cut(part, ",")
		if !found {
			continue
		}
		id, err := strconv.Atoi(digits)
		if err == nil && ids[plan.ID(id)] {
			return true
		}
	}
	return false
}

// ranksPerQuery keeps a query's text short.
const ranksPerQuery = 1_000

// Headings gives the entries of some ranks, without their changes.
func (s *Store) Headings(ctx context.Context, schedule string, ranks []int) ([]Entry, error) {
	var entries []Entry
	for chunk := range slices.Chunk(ranks, ranksPerQuery) {
		var numbers []string
		for _, rank := range chunk {
			numbers = append(numbers, strconv.Itoa(rank))
		}
		var found []Entry
		query := strings.TrimSuffix(entryColumns, ", ") + fromJournal + `j.rank IN (` + strings.Join(numbers, ",") + `)`
		if err := s.reader.SelectContext(ctx, &found, query, schedule); err != nil {
			return nil, explain(ctx, err)
		}
		entries = append(entries, found...)
	}
	return entries, nil
}
