package main

import "github.com/palmaplan/palmaplan/store"

type backupCommand struct {
	To    string `arg:""`
	Force bool
}

func (cmd *backupCommand) Run(app *app) error {
	schedules, err := store.Backup(app.ctx, app.config.DB, cmd.To, cmd.Force)
	if err == nil {
		app.tell(app.stdout, backedUp.With(schedules))
	}
	return err
}
