package intake

import "github.com/palmaplan/palmaplan/layout/plan"

// PathSeparator joins the names of nested groups in formats that have one field for them.
const PathSeparator = " > "

// Path names a group within its parent's path, which is empty at the top.
func Path(parent, name string) string {
	if parent == "" {
		return name
	}
	return parent + PathSeparator + name
}

// PathOf names a group and those around it. Group 0 has no path.
func PathOf(s *plan.Schedule, group plan.ID) string {
	if group == 0 {
		return ""
	}
	return Path(PathOf(s, s.Groups[group].Parent), s.Groups[group].Name)
}
