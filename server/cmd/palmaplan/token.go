package main

import (
	"cmp"
	"fmt"
	"text/tabwriter"

	"github.com/palmaplan/palmaplan/server/auth"
)

type tokenCommand struct {
	Create tokenCreate `cmd:""`
	List   tokenList   `cmd:""`
	Revoke tokenRevoke `cmd:""`
}

type tokenCreate struct {
	Name     string `required:""`
	User     string `placeholder:"EMAIL"`
	ReadOnly bool
	Schedule string
}

func (cmd *tokenCreate) Run(app *app) error {
	s, err := app.server()
	if err != nil {
		return err
	}
	token, err := s.Auth.CreateToken(app.ctx, auth.TokenSpec{Name: cmd.Name, Email: cmd.User, ReadOnly: cmd.ReadOnly, Schedule: cmd.Schedule})
	if err == nil {
		_, err = fmt.Fprintln(app.stdout, token)
	}
	return err
}

type tokenList struct{}

func (*tokenList) Run(app *app) error {
	s, err := app.server()
	if err != nil {
		return err
	}
	users, err := s.Auth.Users(app.ctx)
	if err != nil {
		return err
	}
	emails := map[string]string{}
	for _, user := range users {
		emails[user.ID] = user.Email
	}
	tokens, err := s.Auth.Tokens(app.ctx, auth.Everyone)
	table := tabwriter.NewWriter(app.stdout, 0, 0, 2, ' ', 0)
	for _, token := range tokens {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\t%s\n",
			token.ID, printable(token.Name), token.Role, cmp.Or(token.Schedule, "*"), token.CreatedAt, token.Kind, cmp.Or(emails[token.User], token.User))
	}
	return cmp.Or(err, table.Flush())
}

type tokenRevoke struct {
	ID string `arg:"" name:"id"`
}

func (cmd *tokenRevoke) Run(app *app) error {
	s, err := app.server()
	if err != nil {
		return err
	}
	return s.Auth.RevokeToken(app.ctx, auth.Everyone, cmd.ID)
}
