package frames

import (
	"crypto/sha256"
	"encoding/base64"
	"net/url"
	"slices"

	"github.com/palmaplan/palmaplan/layout/scene"
)

// chosenByReader are the keys of a link that pick rows, columns and days, and no state of the schedule.
var chosenByReader = []scene.Key{
	scene.KeyView, scene.KeyFilter, scene.KeyFrom, scene.KeyTo, scene.KeyColumns, scene.KeySort, scene.KeyGroupBy, scene.KeyNamed,
}

// subjectBytes keeps a link short, and leaves no holder a way to find a second panel with its subject.
const subjectBytes = 16

// Subject is a digest of what the panel of a query compares. A link is signed for it, and opens no other part of the past.
// It is empty for a live panel with no reference.
func Subject(query url.Values) string { return subjectOf(withLinkKeys("", query)) }

func subjectOf(r scene.Request) string {
	subject := url.Values{}
	keys := []scene.Key{scene.KeyReference}
	if panel := panelOf(r); panel != nil && !panel.live {
		subject.Set(string(scene.KeyView), panel.Name)
		keys = slices.DeleteFunc(linkKeys(), func(key scene.Key) bool { return slices.Contains(chosenByReader, key) })
	}
	for _, key := range keys {
		if r.Flag(key) {
			subject.Set(string(key), r.Text(key))
		}
	}
	if len(subject) == 0 {
		return ""
	}
	return digestOf(subject)
}

func digestOf(subject url.Values) string {
	digest := sha256.Sum256([]byte(subject.Encode()))
	return base64.RawURLEncoding.EncodeToString(digest[:subjectBytes])
}
