package main

import (
	"cmp"
	"fmt"

	"github.com/palmaplan/palmaplan/store"
)

func init() {
	addCommand("backup", "Copy the whole database as it is at one instant, even while it is being served.", &backupCommand{})
}

type backupCommand struct {
	To    string `arg:"" help:"A new SQLite file, or the postgres:// URL of an empty database."`
	Force bool   `help:"Replace the file if it exists."`
}

func (cmd *backupCommand) Run(app *app) error {
	schedules, err := store.Backup(app.ctx, cmp.Or(app.flags.DB, defaultDB()), cmd.To, cmd.Force)
	if err == nil {
		_, err = fmt.Fprintln(app.stdout, app.say(backedUp.With(schedules)))
	}
	return err
}
