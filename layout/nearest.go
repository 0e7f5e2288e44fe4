package layout

import "strings"

// maxCompared bounds the bytes of a name that Nearest compares, as its work grows with their square.
const maxCompared = 64

// Nearest gives the indexes of up to three names that a mistyped or partial one may mean, best first.
func Nearest(text string, names []string) []int {
	text = Fold(text)
	text = text[:min(len(text), maxCompared)]
	var best, scores [4]int
	count, tolerance := 0, len(text)/4+1
	for i, name := range names {
		name = Fold(name)
		score := distance(text, name[:min(len(name), maxCompared)], tolerance)
		if score > tolerance && (min(len(text), len(name)) < 3 || !strings.Contains(name, text) && !strings.Contains(text, name)) {
			continue
		}
		at := count
		for ; at > 0 && scores[at-1] > score; at-- {
			best[at], scores[at] = best[at-1], scores[at-1]
		}
		best[at], scores[at], count = i, score, min(count+1, 3)
	}
	return best[:count]
}

// distance counts the insertions, deletions and replacements between two texts, up to one more than limit.
func distance(a, b string, limit int) int {
	if len(a)-len(b) > limit || len(b)-len(a) > limit {
		return limit + 1
	}
	var row [maxCompared + 1]int
	for j := range len(b) + 1 {
		row[j] = j
	}
	for i := range len(a) {
		diagonal, least := row[0], i+1
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal = min(diagonal, row[j], row[j+1]) + 1
			}
			diagonal, row[j+1] = row[j+1], diagonal
			least = min(least, row[j+1])
		}
		if least > limit {
			return limit + 1
		}
	}
	return min(row[len(b)], limit+1)
}

// How well a text fits a name.
const (
	noFit = iota
	anyPart
	wholeWords
	wholeName
)

func fitOf(name, text string) int {
	switch {
	case !strings.Contains(name, text):
		return noFit
	case name == text:
		return wholeName
	case strings.Contains(" "+name+" ", " "+text+" "):
		return wholeWords
	}
	return anyPart
}
