package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"text/tabwriter"

	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/auth"
)

type accountCommand struct {
	Create accountCreate `cmd:""`
	List   accountList   `cmd:""`
	Reset  accountReset  `cmd:""`
	Erase  accountErase  `cmd:""`
}

type accountCreate struct {
	Email         string `arg:""`
	Name          string
	PasswordStdin bool
}

func (cmd *accountCreate) Run(app *app) error {
	s, err := app.server()
	if err != nil {
		return err
	}
	if !cmd.PasswordStdin {
		invitation, err := s.Auth.Invite(app.ctx, cmd.Email, cmd.Name)
		return printInvitation(app, s, invitation, err)
	}
	line := bufio.NewScanner(os.Stdin)
	if !line.Scan() && line.Err() != nil {
		return line.Err()
	}
	_, err = s.Auth.CreateAccount(app.ctx, auth.Profile{Name: cmd.Name, Email: cmd.Email, Password: line.Text()})
	return err
}

// printInvitation leaves the link alone on standard output.
func printInvitation(app *app, s *server.App, invitation auth.Invitation, err error) error {
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(app.stdout, invitation.URL(s.Origin("")))
	app.tell(app.stderr, invitationMade.With(auth.InvitationDays))
	return err
}

type accountList struct{}

func (*accountList) Run(app *app) error {
	s, err := app.server()
	if err != nil {
		return err
	}
	users, err := s.Auth.Users(app.ctx)
	table := tabwriter.NewWriter(app.stdout, 0, 0, 2, ' ', 0)
	for _, user := range users {
		state := activeAccount
		if user.Password == "" {
			state = invitedAccount
		} else if auth.IsAdministrator(user) {
			state = administratorAccount
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", user.Email, printable(user.Name), state.In(app.lang))
	}
	return cmp.Or(err, table.Flush())
}

type accountReset struct {
	Email string `arg:""`
}

func (cmd *accountReset) Run(app *app) error {
	s, err := app.server()
	if err != nil {
		return err
	}
	invitation, err := s.Auth.Reset(app.ctx, cmd.Email)
	return printInvitation(app, s, invitation, err)
}

type accountErase struct {
	Email string `arg:""`
	Heir  string `placeholder:"EMAIL"`
}

func (cmd *accountErase) Run(app *app) error {
	s, err := app.server()
	if err != nil {
		return err
	}
	inherited, err := s.Auth.Erase(app.ctx, cmd.Email, cmd.Heir)
	if err == nil {
		_, err = fmt.Fprintln(app.stdout, app.say(accountErased.With(inherited)))
	}
	return err
}
