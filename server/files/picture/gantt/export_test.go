package gantt

import (
	"slices"

	"github.com/palmaplan/palmaplan/server/files/picture"
)

// Pages gives the pages that PDF prints.
func Pages(s Subject) (pages []*picture.Page) {
	for page := range newContent(s).onPaper().pages() {
		pages = append(pages, &picture.Page{Size: page.Size, Shapes: slices.Clone(page.Shapes)})
	}
	return pages
}

// Image gives all that PNG and SVG draw.
func Image(s Subject) *picture.Page {
	image := newContent(s).asImage().image()
	whole := picture.NewPage(image.Size)
	for part := range image.Parts {
		whole.Shapes = append(whole.Shapes, part.Shapes...)
	}
	return whole
}
