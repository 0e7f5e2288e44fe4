package tools

import "github.com/palmaplan/palmaplan/layout/plan"

func init() {
	trials["share_schedule"] = trial{
		good: []string{
			`{"schedule":"$S","link":"Client","days":90,"filter":"is:milestone"}`, `{"schedule":"$S"}`, `{"schedule":"$S","revoke":"client"}`,
		},
		bad: map[string]plan.Code{
			`{"schedule":"$S","link":"L","days":91}`:                         plan.Invalid,
			`{"schedule":"$S","link":"L","days":0}`:                          plan.Invalid,
			`{"schedule":"$S","link":"L","filter":"who:me"}`:                 plan.Invalid,
			`{"schedule":"$S","link":"L","filter":"\"\""}`:                   plan.Invalid,
			`{"schedule":"$S","email":"a@example.com"}`:                      plan.Invalid,
			`{"schedule":"$S","email":"a@example.com","role":"viewer"}`:      plan.NotFound,
			`{"schedule":"$S","email":"a@b.c","role":"viewer","filter":"x"}`: plan.Invalid,
			`{"schedule":"$S","revoke":"Nothing"}`:                           plan.NotFound,
		},
	}
}
