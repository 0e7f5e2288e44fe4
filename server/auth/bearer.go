package auth

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"strings"

	mcpauth "github.com/modelcontextprotocol/go-sdk/auth"

	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

const (
	callerKey = "caller"
	// maxPeek is how much of a request is read to find the tool that it calls. The planner refuses a longer write all the same.
	maxPeek = 1 << 20
)

// RequireBearer lets through only requests with a live token. CallerOf then gives their caller.
// Writes reports whether a tool needs the write scope.
func (a *Auth) RequireBearer(next http.Handler, writes func(tool string) bool) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fields := strings.Fields(r.Header.Get("Authorization"))
		if len(fields) != 2 || !strings.EqualFold(fields[0], "Bearer") {
			a.challenge(w, r, http.StatusUnauthorized, "", "Connect with OAuth, or send a bearer token.")
			return
		}
		token, err := a.bearer(r, fields[1])
		switch {
		case errors.Is(err, store.ErrNotFound):
			a.challenge(w, r, http.StatusUnauthorized, "invalid_token", "The token is wrong, expired, revoked or meant for another server.")
		case err != nil:
			writeFailure(w, err)
		case token.Kind == store.App && token.Role < planner.Editor && writes(toolCalled(r)):
			// An app can ask its user for more. A named token cannot, so it gets the tool's own refusal.
			a.challenge(w, r, http.StatusForbidden, "insufficient_scope", "This app may only read. Connect it again to let it write.")
		default:
			// Only the SDK's own middleware can hand a caller to its handlers.
			info := &mcpauth.TokenInfo{UserID: token.User, Extra: map[string]any{callerKey: callerOf(token)}}
			verified := func(context.Context, string, *http.Request) (*mcpauth.TokenInfo, error) { return info, nil }
			mcpauth.RequireBearerToken(verified, &mcpauth.RequireBearerTokenOptions{AllowMissingExpiration: true})(next).ServeHTTP(w, r)
		}
	})
}

func (a *Auth) bearer(r *http.Request, secret string) (store.Token, error) {
	if !strings.HasPrefix(secret, accessPrefix) {
		return a.store.TokenByHash(r.Context(), store.NamedToken, hash(secret), a.now())
	}
	pass, err := a.store.Pass(r.Context(), store.Access, hash(secret), a.now())
	if err == nil && pass.Audience != a.Resource(r) {
		err = store.ErrNotFound
	}
	return pass.Token, err
}

// challenge answers as RFC 6750 and RFC 9728 say. A request with no token gets no error code.
func (a *Auth) challenge(w http.ResponseWriter, r *http.Request, status int, code, description string) {
	header := `Bearer resource_metadata="` + a.Origin(r) + resourceMetadataPath + resourcePath + `", scope="` + scopeOf(planner.Owner) + `"`
	if code != "" {
		header += `, error="` + code + `", error_description="` + description + `"`
	}
	w.Header().Set("WWW-Authenticate", header)
	http.Error(w, description, status)
}

// toolCalled names the tool that a request calls, if any. It looks into the body, and leaves it to be read again.
func toolCalled(r *http.Request) string {
	var seen bytes.Buffer
	var message struct {
		Method string
		Params struct{ Name string }
	}
	err := json.NewDecoder(io.TeeReader(io.LimitReader(r.Body, maxPeek), &seen)).Decode(&message)
	r.Body = io.NopCloser(io.MultiReader(&seen, r.Body))
	if err != nil || message.Method != "tools/call" {
		return ""
	}
	return message.Params.Name
}

// CallerOf gives the caller that RequireBearer found. Without one, it is a caller who may do nothing.
func CallerOf(info *mcpauth.TokenInfo) planner.Caller {
	if info == nil {
		return planner.Caller{}
	}
	caller, _ := info.Extra[callerKey].(planner.Caller)
	return caller
}

// writeFailure answers a program when the fault is not its own, so that it keeps its tokens and tries again.
func writeFailure(w http.ResponseWriter, err error) {
	if !store.IsUnavailable(err) { // the store has logged it
		slog.Error("checking credentials", "error", err)
	}
	w.Header().Set("Retry-After", "1")
	writeJSON(w, http.StatusServiceUnavailable, &oauthError{"temporarily_unavailable", "The database is unavailable. Try again in a moment."})
}
