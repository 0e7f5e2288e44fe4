package embed

import (
	"errors"
	"testing"
	"time"
)

func TestATokenGivesItsGrantAndNothingElse(t *testing.T) {
	now := time.Date(2027, 3, 1, 9, 0, 0, 0, time.UTC)
	clock := func() time.Time { return now }
	links := NewLinks([]byte("key"), clock)
	export := []byte(`{"format":"csv"}`)
	file := Digest(string(export))
	for _, grant := range []Grant{
		{User: "local", Schedule: "s1"},
		{User: "u234567abcd", Token: "t234567abcd", Schedule: "s1", Stamp: "234567abcd", Editable: true, Money: true, Subject: Digest("a panel")},
		{User: "local", Schedule: "s1", Share: "h234567abcd"},
		{User: "local", Schedule: "s1", Download: file},
		{User: "local", Schedule: "s1", Download: file, Subject: file},
	} {
		link, err := links.Sign(grant)
		if err != nil || len(link.token) > 180 {
			t.Fatalf("%q: %v", link.token, err)
		}
		read, err := links.Verify(link.token, "s1", export)
		if err != nil || read.Grant != grant || !read.ExpiresAt.Equal(now.Add(Lifetime)) {
			t.Errorf("%+v is read as %+v: %v", grant, read, err)
		}
		refused := func(what string, by *Links, token, schedule string, export []byte) {
			if _, err := by.Verify(token, schedule, export); !errors.Is(err, errInvalid) {
				t.Errorf("%s, %q: %v", what, token, err)
			}
		}
		refused("another schedule", links, link.token, "s2", export)
		refused("another key", NewLinks([]byte("other"), clock), link.token, "s1", export)
		if grant.Download != "" {
			refused("another file", links, link.token, "s1", []byte(`{"format":"json"}`))
		}
		for i := range link.token {
			refused("a character lost", links, link.token[:i]+link.token[i+1:], "s1", export)
			refused("a character added", links, link.token[:i]+editRight+link.token[i:], "s1", export)
		}
	}
	if _, err := links.Sign(Grant{User: "a.b"}); err == nil {
		t.Error("a field with a dot was signed")
	}
}
