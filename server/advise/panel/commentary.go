package panel

import (
	"strings"

	"github.com/palmaplan/palmaplan/server/advise/status"
)

// Author is a reader who may write a report's commentary.
type Author struct {
	Draft   string // what the editor opens on
	MaxText int    // in characters
}

// commentary draws the author's words, and their editor.
func (m *markup) commentary(text string) {
	paragraphs := status.Paragraphs(text)
	if len(paragraphs) == 0 && m.Author == nil {
		return
	}
	m.Open("section").Class("commentary")
	invitation := &writeCommentary
	if len(paragraphs) > 0 {
		m.Leaf("h2", "", commentaryTitle.In(m.Lang))
		invitation = &changeCommentary
	}
	for len(paragraphs) > 0 {
		paragraphs = m.paragraphOrList(paragraphs)
	}
	if m.Author != nil {
		m.Open("details").Leaf("summary", "", invitation.In(m.Lang))
		m.Open("textarea").Attr("id", "commentary").Attr("dir", "auto").Attr("maxlength", "").Number("", m.Author.MaxText)
		m.Attr("aria-label", commentaryTitle.In(m.Lang)).Attr("aria-describedby", "commentary-help").Text(m.Author.Draft).Close()
		m.Open("footer").Open("p").Class("aside").Attr("id", "commentary-help").Text(commentaryHelp.In(m.Lang)).Close()
		m.Open("button").Attr("type", "button").Attr("data-do", "comment").Text(saveCommentary.In(m.Lang)).Close()
		m.Close().Close()
	}
	m.Close()
}

// paragraphOrList draws the first paragraph, or the list that it begins, and gives those that are left.
func (m *markup) paragraphOrList(paragraphs []status.Paragraph) []status.Paragraph {
	opening := paragraphs[0]
	if opening.Marker == "" {
		m.Open("p").Attr("dir", "auto").Text(opening.Text).Close()
		return paragraphs[1:]
	}
	bulleted := opening.Marker == status.Bullet
	tag := "ol"
	if bulleted {
		tag = "ul"
	}
	m.Open(tag)
	for len(paragraphs) > 0 && paragraphs[0].Marker != "" && (paragraphs[0].Marker == status.Bullet) == bulleted {
		m.Open("li").Attr("dir", "auto")
		if !bulleted {
			m.Attr("value", strings.TrimRight(paragraphs[0].Marker, ".)"))
		}
		m.Text(paragraphs[0].Text).Close()
		paragraphs = paragraphs[1:]
	}
	m.Close()
	return paragraphs
}
