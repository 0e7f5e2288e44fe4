package tools

import (
	"crypto/rand"
	"strings"
)

// newSessionID names the process too, since only that one holds the session.
func (t *Tools) newSessionID() string { return t.process + "." + rand.Text() }

// ForeignSession reports whether another replica, or this one before a restart, opened a session.
func (t *Tools) ForeignSession(id string) bool {
	process, _, named := strings.Cut(id, ".")
	return named && process != t.process
}
