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

func init() { addCommand("account", "Manage who can sign in to serve.", &accountCommand{}) }

type accountCommand struct {
	Create accountCreate `cmd:"" help:"Print a one-time link with which someone chooses a password. The first account gets the local user's schedules."`
	List   accountList   `cmd:"" help:"List accounts: address, name, state."`
	Reset  accountReset  `cmd:"" help:"End an account's password, sessions, apps, tokens and links, and print a new one-time link."`
}

type accountCreate struct {
	Email         string `arg:"" help:"The address to sign in with. No e-mail is sent."`
	Name          string `help:"For the history (default: from the address)."`
	PasswordStdin bool   `help:"Read the password from standard input instead of printing a link."`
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
	fmt.Fprintln(app.stderr, app.say(invitationMade.With(auth.InvitationDays)))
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
		state := "active"
		if user.Password == "" {
			state = "invited"
		} else if auth.IsAdministrator(user) {
			state = "administrator"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", user.Email, user.Name, state)
	}
	return cmp.Or(err, table.Flush())
}

type accountReset struct {
	Email string `arg:"" help:"From account list."`
}

func (cmd *accountReset) Run(app *app) error {
	s, err := app.server()
	if err != nil {
		return err
	}
	invitation, err := s.Auth.Reset(app.ctx, cmd.Email)
	return printInvitation(app, s, invitation, err)
}
