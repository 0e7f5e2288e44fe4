package xer

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// readDetails turns notebooks into notes, steps into actions, and activity codes into tags.
func (r *reader) readDetails() {
	note := func(position intake.Position, markup string) {
		if text := plainText(markup); position != 0 && text != "" && len(r.Task(position).Notes) <= 4*plan.MaxNotes {
			r.Task(position).Notes += text + "\n"
		}
	}
	for memo := range r.rows("TASKMEMO") {
		note(r.positions[memo.text("task_id")], memo.text("task_memo"))
	}
	for memo := range r.rows("TASKNOTE") {
		note(r.positions[memo.text("task_id")], memo.text("task_notes"))
	}
	for memo := range r.rows("WBSMEMO") {
		if position := r.groups[memo.text("wbs_id")]; position != 0 {
			note(position, memo.text("wbs_memo"))
		} else if len(r.Notes) <= 4*plan.MaxNotes {
			r.Notes += plainText(memo.text("wbs_memo")) + "\n"
		}
	}
	steps := r.tables["TASKPROC"]
	slices.SortStableFunc(steps, func(a, b record) int { return cmp.Compare(a.number("seq_num"), b.number("seq_num")) })
	for _, step := range steps {
		action := plan.Action{Label: step.text("proc_name")}
		if step.text("complete_flag") == "Y" {
			action.Status = plan.Done
		} else if step.number("complete_pct") > 0 {
			action.Status = plan.Doing
		}
		if position := r.positions[step.text("task_id")]; position != 0 {
			r.Task(position).Actions = append(r.Task(position).Actions, action)
		}
	}
	codes := byID(r.tables["ACTVCODE"], "actv_code_id")
	for use := range r.rows("TASKACTV") {
		position := r.positions[use.text("task_id")]
		code := codes[use.text("actv_code_id")]
		if position != 0 {
			r.Task(position).Tags = append(r.Task(position).Tags, cmp.Or(code.text("actv_code_name"), code.text("short_name")))
		}
	}
}

// Primavera writes a line end as two DEL characters, and may open a notebook with a byte order mark.
var notebookNoise = strings.NewReplacer("\x7f", " ", "\x00", "", "\ufeff", "", "ï»¿", "", "ÿþ", "")

// plainText keeps the words of a notebook's HTML, a paragraph to a line.
func plainText(markup string) string {
	var lines []string
	var line strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(notebookNoise.Replace(markup)))
	hidden := false // within an element whose text is not shown
	for {
		kind := tokens.Next()
		if kind == html.TextToken {
			if !hidden {
				line.Write(tokens.Text())
			}
			continue
		}
		tag, _ := tokens.TagName()
		hidden = kind == html.StartTagToken && slices.Contains([]string{"style", "script", "title"}, string(tag))
		if kind == html.ErrorToken || slices.Contains([]string{"p", "br", "div", "li", "tr"}, string(tag)) {
			if text := strings.Join(strings.Fields(line.String()), " "); text != "" {
				lines = append(lines, text)
			}
			line.Reset()
		}
		if kind == html.ErrorToken {
			return strings.Join(lines, "\n")
		}
	}
}
