package tools

import (
	"context"
	"maps"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type securityScheme struct {
	Type   string   `json:"type"`
	Scopes []string `json:"scopes"`
}

// securedTool has a field that the SDK's tool lacks.
type securedTool struct {
	mcp.Tool
	Schemes []securityScheme `json:"securitySchemes"`
}

type securedList struct {
	*mcp.ListToolsResult
	Tools []securedTool `json:"tools"`
}

// declareScopes tells a client that came with a token which OAuth scopes each tool needs, in both places where ChatGPT looks.
func declareScopes(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		result, err := next(ctx, method, request)
		list, listed := result.(*mcp.ListToolsResult)
		if extra := request.GetExtra(); err != nil || !listed || extra == nil || extra.TokenInfo == nil {
			return result, err
		}
		secured := &securedList{ListToolsResult: list}
		for _, tool := range list.Tools {
			scopes := []string{"read"}
			if Writes(tool.Name) {
				scopes = append(scopes, "write")
			}
			declared := securedTool{*tool, []securityScheme{{"oauth2", scopes}}}
			declared.Meta = maps.Clone(tool.Meta)
			declared.Meta["securitySchemes"] = declared.Schemes
			secured.Tools = append(secured.Tools, declared)
		}
		return secured, nil
	}
}
