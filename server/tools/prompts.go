package tools

import (
	"context"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/layout/plan"
)

type promptArgument struct {
	name        string
	description *plan.Phrase
}

// prompts fill their text's slots with their arguments, in order.
var prompts = []struct {
	name        string
	title, text *plan.Phrase
	arguments   []promptArgument
}{
	{"plan_from_brief", &briefTitle, &briefPrompt, []promptArgument{{"brief", &briefArgument}}},
	{"weekly_review", &reviewTitle, &reviewPrompt, []promptArgument{{"schedule", &scheduleArgument}}},
	{"recover_slip", &slipTitle, &slipPrompt, []promptArgument{{"schedule", &scheduleArgument}, {"slip", &slipArgument}}},
}

func (t *Tools) addPrompts(server *mcp.Server) {
	for _, prompt := range prompts {
		title := prompt.title.In(t.lang)
		arguments := mapped(prompt.arguments, func(argument promptArgument) *mcp.PromptArgument {
			return &mcp.PromptArgument{Name: argument.name, Description: argument.description.In(t.lang), Required: true}
		})
		server.AddPrompt(&mcp.Prompt{Name: prompt.name, Title: title, Description: title, Arguments: arguments},
			func(_ context.Context, request *mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
				var values []any
				for _, argument := range arguments {
					value := request.Params.Arguments[argument.Name]
					if value == "" {
						refusal := &plan.Refusal{Field: argument.Name, Message: missingArgument(argument.Description)}
						return nil, &jsonrpc.Error{Code: jsonrpc.CodeInvalidParams, Message: refusal.In(t.lang)}
					}
					values = append(values, value)
				}
				message := &mcp.PromptMessage{Role: "user", Content: &mcp.TextContent{Text: prompt.text.With(values...).In(t.lang)}}
				return &mcp.GetPromptResult{Description: title, Messages: []*mcp.PromptMessage{message}}, nil
			})
	}
}
