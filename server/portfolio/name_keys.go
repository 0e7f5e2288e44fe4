package portfolio

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/palmaplan/palmaplan/layout"
)

// keyOf gives the words of a name, folded and in order, so that "Petit, Hugo" has the key of "Hugo Petit".
func keyOf(name string) string {
	words := strings.FieldsFunc(layout.Fold(name), func(r rune) bool { return unicode.IsSpace(r) || r == ',' })
	slices.Sort(words)
	return strings.Join(slices.Compact(words), " ")
}

// holds reports whether one key has all the words of another.
func holds(long, short string) bool {
	words := strings.Fields(long)
	return !slices.ContainsFunc(strings.Fields(short), func(word string) bool { return !slices.Contains(words, word) })
}

func alike(a, b string) bool { return holds(a, b) || holds(b, a) }

// keyIndex finds keys by their rarest word, so that a thousand names such as "Welder 12" are not all compared with each other.
type keyIndex struct {
	byWord       map[string][]string
	byRarestWord map[string][]string
}

func indexOf(keys []string) keyIndex {
	index := keyIndex{byWord: map[string][]string{}, byRarestWord: map[string][]string{}}
	for _, key := range keys {
		for word := range strings.FieldsSeq(key) {
			index.byWord[word] = append(index.byWord[word], key)
		}
	}
	for _, key := range keys {
		word := index.rarestWord(key)
		index.byRarestWord[word] = append(index.byRarestWord[word], key)
	}
	return index
}

func (index keyIndex) rarestWord(key string) string {
	return slices.MinFunc(strings.Split(key, " "), func(a, b string) int {
		return cmp.Compare(len(index.byWord[a]), len(index.byWord[b]))
	})
}

// holding lists the keys that hold one, itself included.
func (index keyIndex) holding(key string) (found []string) {
	for _, other := range index.byWord[index.rarestWord(key)] {
		if holds(other, key) {
			found = append(found, other)
		}
	}
	return found
}

// like lists, in order, the keys that are alike to one.
func (index keyIndex) like(key string) []string {
	found := index.holding(key)
	for word := range strings.FieldsSeq(key) {
		for _, other := range index.byRarestWord[word] {
			if other != key && holds(key, other) {
				found = append(found, other)
			}
		}
	}
	slices.Sort(found)
	return found
}

// isFullest reports whether no other key holds this one.
func (index keyIndex) isFullest(key string) bool {
	return !slices.ContainsFunc(index.holding(key), func(other string) bool { return other != key })
}
