package tools

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/planner"
)

// lookInput says what a picture shows.
type lookInput struct {
	Paper        string   `json:"paper,omitempty" enum:"a4,a3,letter,slide"`
	Roadmap      bool     `json:"roadmap,omitempty" jsonschema:"one slide of phases and milestones"`
	Depth        int      `json:"depth,omitempty" jsonschema:"outline levels"`
	Columns      []string `json:"columns,omitempty"`
	NamedView    string   `json:"named_view,omitempty"`
	Reference    string   `json:"reference,omitempty"`
	From         string   `json:"from,omitempty" as:"first"`
	To           string   `json:"to,omitempty" as:"last"`
	CriticalPath *bool    `json:"critical_path,omitempty"`
	ViewState    string   `json:"view_state,omitempty"` // the view sends it in place of all these but the first two
}

func (in lookInput) reference() string {
	if in.ViewState != "" {
		return scene.Request(in.ViewState).Text(scene.KeyReference)
	}
	return in.Reference
}

func (c *call) lookOf(state *planner.State, in lookInput) (exchange.Look, error) {
	if len(in.ViewState) > maxViewState {
		return exchange.Look{}, plan.InField("view_state", plan.Refuse(plan.TooLarge, optionTooLong.With(maxViewState)))
	}
	if in.ViewState != "" {
		look := exchange.LookOf(scene.Request(in.ViewState))
		look.Paper = in.Paper
		look.Roadmap = in.Roadmap
		return look, nil
	}
	reference, err := c.versionOrRank(state, in.Reference, "since")
	if err != nil {
		return exchange.Look{}, plan.InField("reference", err)
	}
	look := exchange.Look{
		Paper: in.Paper, Depth: in.Depth, Columns: in.Columns, NamedView: in.NamedView, Reference: reference, From: in.From, To: in.To,
		NoCritical: in.CriticalPath != nil && !*in.CriticalPath, Roadmap: in.Roadmap,
	}
	return look, look.CheckColumns(state, c.lang)
}
