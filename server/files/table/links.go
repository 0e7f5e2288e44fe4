package table

import (
	"iter"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// mention is a reference, and the row that makes it.
type mention struct {
	reference
	cell cell
	link intake.Link
}

// mentions reads the columns of predecessors and successors.
func (d *directory) mentions() iter.Seq[mention] {
	return func(yield func(mention) bool) {
		for i, own := range d.positions {
			if d.scopes != nil && own != 0 {
				d.keys = d.scopes[d.subproject(own)]
			}
			for _, f := range [...]field{fieldPredecessors, fieldSuccessors} {
				for _, column := range d.byField[f] {
					c := cell{&d.rows[i], column}
					if own == 0 || c.text() == "" {
						continue
					}
					for _, ref := range d.references(c.text()) {
						link := intake.Link{From: ref.task, To: own, Type: ref.kind, Written: ref.lag}
						if f == fieldSuccessors {
							link.From, link.To = own, ref.task
						}
						if !yield(mention{ref, c, link}) {
							return
						}
					}
				}
			}
		}
	}
}

func (d *directory) resolvesAll() bool {
	for m := range d.mentions() {
		if m.task == 0 {
			return false
		}
	}
	return true
}

func (r *reader) readLinks() error {
	d := r.newDirectory(r.keysIn(r.of(fieldID)), r.keysIn(r.of(fieldAlias)))
	if err := d.readParents(); err != nil {
		return err
	}
	byRowNumber := false
	if !r.has(fieldID) && !d.resolvesAll() {
		d, byRowNumber = r.inferKeys(d)
		if d == nil {
			return nil
		}
	}
	if byRow := d.rowsInsteadOfOutline(); byRow != nil {
		d = byRow
		byRowNumber = true
	}
	for m := range d.mentions() {
		if err := r.options.Context.Err(); err != nil {
			return err
		}
		if err := d.addLink(m, byRowNumber); err != nil {
			r.faults.Add(r.at(m.cell, err))
			if r.faults.Full() || len(d.Links) > plan.MaxLinks {
				return r.faults.Err()
			}
		}
	}
	return d.checkKeys()
}

func (d *directory) addLink(m mention, byRowNumber bool) error {
	switch {
	case m.task == several:
		return plan.Refuse(plan.Ambiguous, severalTasks.With(plan.Quoted(m.name)))
	case m.task != 0 && m.rival != 0 && m.rival != m.link.From && m.rival != m.link.To:
		return plan.Refuse(plan.Ambiguous, lagOrTask.With(plan.Quoted(m.text)))
	case m.task == 0 && m.name == "0": // a common way to say that there is none
		return nil
	case m.task == 0 && d.options.Partial && !byRowNumber:
		if other := d.elsewhere(m.name); m.link.From == 0 {
			m.link.From = other
		} else {
			m.link.To = other
		}
	case m.task == 0 && d.fromTracker(m.cell.column):
		d.Count(&linksDropped, m.text)
		return nil
	case m.task == 0:
		return plan.Refuse(plan.NotFound, noSuchTask.With(plan.Quoted(m.text)))
	}
	if len(d.Links) > plan.MaxLinks {
		return plan.Refuse(plan.TooLarge, tooManyLinks.With(plan.MaxLinks))
	}
	d.Links = append(d.Links, m.link)
	return nil
}

// fromTracker reports whether a column of links comes from a tool such as Jira or Asana, whose exports leave out other projects' tasks.
func (r *reader) fromTracker(column int) bool {
	return r.has(fieldAlias) || strings.HasSuffix(r.header.text(column), "(Dependencies)")
}

// elsewhere stands for a task that only the schedule being amended holds.
func (d *directory) elsewhere(name string) intake.Position {
	if d.keys[name] == 0 {
		d.keys[name] = d.Add(intake.Task{Key: name, Name: name, Elsewhere: true})
	}
	return d.keys[name]
}

// checkKeys refuses a repeated ID where it would hide which task is meant, and otherwise reports it.
func (d *directory) checkKeys() error {
	seen := map[string]bool{}
	for i := range d.rows {
		c := cell{&d.rows[i], d.of(fieldID)}
		key := c.row.text(c.column)
		if d.keys[key] != several {
			continue
		}
		if seen[key] && (d.options.Partial || len(d.Links) > 0) {
			return d.at(c, plan.Refuse(plan.Ambiguous, severalTasks.With(plan.Quoted(key))))
		} else if seen[key] {
			d.Count(&repeatedKeys, key)
		}
		seen[key] = true
	}
	return nil
}

// readParents follows the parent column. A parent that has no row is a group of that name.
// Of several rows with its name, it is the nearest above.
func (d *directory) readParents() error {
	if !d.has(fieldParent) {
		return nil
	}
	latest := map[string]intake.Position{} // by name
	for i, position := range d.positions {
		if position == 0 {
			continue
		}
		c := cell{&d.rows[i], d.of(fieldParent)}
		above := latest[c.text()]
		latest[d.Task(position).Name] = position
		if c.text() == "" {
			continue
		}
		parent := d.find(c.text())
		if parent == several && d.keys[c.text()] == 0 && above != 0 {
			parent = above
		}
		switch {
		case parent == several:
			return d.at(c, plan.Refuse(plan.Ambiguous, severalTasks.With(plan.Quoted(c.text()))))
		case parent == 0 && c.text() == "0":
		case parent == 0:
			name := c.text()
			if summary := c.row.text(d.of(fieldGroup)); summary != "" && d.has(fieldAlias) {
				name = summary
			}
			parent = d.Add(intake.Task{At: c.row.line, Key: c.text(), Name: name, Group: true})
			d.keys[c.text()] = parent
		}
		d.Task(position).Parent = parent
	}
	return nil
}
