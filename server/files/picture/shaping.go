package picture

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/image/math/fixed"
)

// shaper joins, stacks and orders the letters of any script. There is one, under fontsLock.
type shaper struct {
	fonts     fontChoice
	paragraph bidi.Paragraph
	segmenter shaping.Segmenter
	harfbuzz  shaping.HarfbuzzShaper
	lines     *simplelru.LRU[lineKey, []*glyph] // a text is measured before it is drawn
	clusters  *simplelru.LRU[string, *glyph]    // so that a file holds each one once
}

type lineKey struct {
	text string
	bold bool
}

var theShaper = sync.OnceValue(func() *shaper {
	const keptLines, keptClusters = 256, 8192
	s := &shaper{}
	s.lines, _ = simplelru.NewLRU[lineKey, []*glyph](keptLines, nil) // it refuses only a size below 1
	s.clusters, _ = simplelru.NewLRU[string, *glyph](keptClusters, nil)
	return s
})

// shaped gives the glyphs of one line of text, from left to right.
func shaped(text string, isBold bool) []*glyph {
	fontsLock.Lock()
	defer fontsLock.Unlock()
	s := theShaper()
	key := lineKey{text, isBold}
	if glyphs, found := s.lines.Get(key); found {
		return glyphs
	}
	s.fonts.bold = isBold
	runes := []rune(strings.Map(printable, text))
	var glyphs []*glyph
	for _, run := range s.runsFromTheLeft(runes) {
		input := shaping.Input{Text: runes, RunStart: run.Start, RunEnd: run.End, Size: fixed.I(em)}
		if !run.IsLeftToRight() {
			input.Direction = di.DirectionRTL
		}
		pieces := s.segmenter.Split(input, &s.fonts)
		if !run.IsLeftToRight() {
			slices.Reverse(pieces)
		}
		for _, piece := range pieces {
			piece.Direction = input.Direction // which was found from the whole line
			glyphs = s.appendClusters(glyphs, runes, s.harfbuzz.ShapeNoExtents(piece))
		}
	}
	s.lines.Add(key, glyphs)
	return glyphs
}

// runsFromTheLeft cuts a text where its direction changes, and orders the parts as Unicode's bidirectional algorithm does.
func (s *shaper) runsFromTheLeft(text []rune) []bidi.Run {
	found := s.paragraph.Segment(text, bidi.Neutral)
	var runs []bidi.Run
	for i := range found.NumRuns() {
		run := found.Run(i)
		// The library joins a number that ends a right-to-left phrase to the left-to-right words after it.
		if run.Level == 2 && runs != nil && runs[0].Level == 0 {
			if length := slices.IndexFunc(text[run.Start:run.End], endsNumber); length > 0 {
				runs = append(runs, bidi.Run{Start: run.Start, End: run.Start + length, Level: run.Level})
				run = bidi.Run{Start: run.Start + length, End: run.End}
			}
		}
		runs = append(runs, run)
	}
	deepest := bidi.Level(0)
	for _, run := range runs {
		deepest = max(deepest, run.Level)
	}
	for level := deepest; level > 0; level-- {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && runs[end].Level >= level {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
	return runs
}

func endsNumber(r rune) bool { return !unicode.IsDigit(r) && !strings.ContainsRune(".,:/-+%", r) }

// appendClusters makes one glyph of each group that the font draws for the same characters.
func (s *shaper) appendClusters(glyphs []*glyph, text []rune, out shaping.Output) []*glyph {
	for rest := out.Glyphs; len(rest) > 0; {
		cluster := rest[:rest[0].GlyphsCount()]
		rest = rest[len(cluster):]
		characters := slices.Clone(text[cluster[0].TextIndex():][:cluster[0].RunesCount()])
		if out.Direction == di.DirectionRTL {
			slices.Reverse(characters)
		}
		key := fmt.Appendf(nil, "%p %s", out.Face, string(characters))
		for _, part := range cluster {
			key = fmt.Appendf(key, " %d %d %d %d", part.GlyphID, part.XOffset, part.YOffset, part.Advance)
		}
		g, found := s.clusters.Get(string(key))
		if !found {
			g = drawCluster(string(characters), out.Face, cluster)
			s.clusters.Add(string(key), g)
		}
		glyphs = append(glyphs, g)
	}
	return glyphs
}

func drawCluster(text string, face *font.Face, cluster []shaping.Glyph) *glyph {
	g := &glyph{text: text}
	for _, part := range cluster {
		if part.GlyphID != font.EmptyGlyph {
			g.add(face, part.GlyphID, float32(g.advance+part.XOffset.Round()), float32(part.YOffset.Round()))
		}
		g.advance += part.Advance.Round()
	}
	return g
}
