package table

import "slices"

// AreHeadings reports whether a row heads a table, and is not its first task.
// It must name the column of tasks and, if it has other cells, one more column.
func AreHeadings(cells []string) bool {
	known := 0
	namesTasks := false
	for _, cell := range cells {
		found := meanings(cell)
		known += min(len(found), 1)
		namesTasks = namesTasks || slices.ContainsFunc(found, func(m meaning) bool { return m.field == fieldName })
	}
	return namesTasks && known >= min(len(cells), 2)
}
