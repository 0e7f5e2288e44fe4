package frames

import (
	"net/url"
	"slices"

	"github.com/palmaplan/palmaplan/embed"
	"github.com/palmaplan/palmaplan/layout/scene"
)

// chosenByReader are the keys of a link that pick rows, columns and days, and no state of the schedule.
var chosenByReader = []scene.Key{
	scene.KeyView, scene.KeyFilter, scene.KeyFrom, scene.KeyTo, scene.KeyColumns, scene.KeySort, scene.KeyGroupBy, scene.KeyNamed,
}

// Subject names what the panel of a query compares. A link is signed for it, and opens no other part of the past.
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
	return embed.Digest(subject.Encode())
}
