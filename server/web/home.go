package web

import (
	"io"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

func (v *visit) homePage() error {
	schedules, err := v.Planner.List(v.r.Context(), v.session.Caller, false)
	if err != nil {
		return err
	}
	deleted, err := v.Planner.List(v.r.Context(), v.session.Caller, true)
	return v.show("home", arguments{"Schedules": schedules, "Deleted": deleted}, err)
}

func (v *visit) deleteOrRestore() error {
	args, word := v.fields("schedule"), "done-deleted"
	if v.field("do") == "restore" {
		args["restore"], word = true, "done-undeleted"
	}
	return v.done(word, v.call("delete_schedule", args, nil))
}

// made is what the tools that make a schedule answer.
type made struct {
	ID             string `json:"schedule_id"`
	Read, Warnings []string
}

func (v *visit) newPage() error { return v.show("new", v.Planner.Today().String(), nil) }

func (v *visit) create() error {
	var schedule made
	if err := v.call("create_schedule", v.fields("name", "start", "holidays", "mode"), &schedule); err != nil {
		return err
	}
	return v.goTo("/schedules/" + schedule.ID)
}

func (v *visit) importPage() error { return v.show("import", nil, nil) }

func (v *visit) importFile() error {
	file, header, err := v.r.FormFile("file")
	if err != nil || header.Size == 0 {
		return refuse(plan.Invalid, "no-file")
	}
	defer file.Close()
	args := v.fields("name", "start", "holidays", "dates", "sheet", "encoding")
	args["columns"] = strings.FieldsFunc(v.field("columns"), func(r rune) bool { return r == '\r' || r == '\n' })
	args["file_name"] = header.Filename
	// JSON gives bytes as base64.
	if args["base64"], err = io.ReadAll(file); err != nil {
		return err
	}
	var schedule made
	if err := v.call("import_schedule", args, &schedule); err != nil {
		return err
	}
	return v.show("imported", schedule, nil)
}
