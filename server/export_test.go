package server

import "net/http"

// TeamRoutes lists the patterns that Handler serves beside /embed and /healthz.
func (a *App) TeamRoutes() (patterns []string) {
	a.teamRoutes(func(pattern string, _ http.Handler) { patterns = append(patterns, pattern) })
	return patterns
}
