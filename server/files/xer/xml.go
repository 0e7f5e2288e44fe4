package xer

import (
	"context"
	"encoding/xml"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/server/files/intake"
)

// element is an element of P6 XML, with those of its children that the reader has a use for.
type element struct {
	name     string
	text     string
	line     int
	children []*element
}

// maxNesting is deeper than any element that is read: an exception's working time, in a project's calendar.
const maxNesting = 8

// UnmarshalXML reads the root of the file.
func (e *element) UnmarshalXML(decoder *xml.Decoder, _ xml.StartElement) error {
	return e.read(decoder, 0)
}

func (e *element) read(decoder *xml.Decoder, depth int) error {
	e.line, _ = decoder.InputPos()
	var text strings.Builder
	for {
		token, err := decoder.Token()
		if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.EndElement:
			e.text = strings.TrimSpace(text.String())
			return nil
		case xml.CharData:
			if len(e.children) == 0 {
				text.Write(token)
			}
		case xml.StartElement:
			if err := e.readChild(decoder, token, depth+1); err != nil {
				return err
			}
		}
	}
}

func (e *element) readChild(decoder *xml.Decoder, start xml.StartElement, depth int) error {
	name := start.Name.Local
	// An external project only names the other ends of some links.
	isExternal := slices.Contains(start.Attr, xml.Attr{Name: xml.Name{Local: "external"}, Value: "true"})
	if !elementsRead[name] || depth > maxNesting || isExternal {
		if depth <= 2 && slices.Contains(elementsDropped, name) {
			e.children = append(e.children, &element{name: name})
		}
		return decoder.Skip()
	}
	child := &element{name: name}
	err := child.read(decoder, depth)
	if child.text != "" || len(child.children) > 0 {
		e.children = append(e.children, child)
	}
	return err
}

// value gives the text of a child, or nothing.
func (e *element) value(name string) string {
	for _, child := range e.children {
		if child.name == name {
			return child.text
		}
	}
	return ""
}

// all lists the elements at the end of a path of names.
func (e *element) all(path ...string) []*element {
	if len(path) == 0 {
		return []*element{e}
	}
	var found []*element
	for _, child := range e.children {
		if child.name == path[0] {
			found = append(found, child.all(path[1:]...)...)
		}
	}
	return found
}

// ReadXML reads every project of a P6 XML file, in UTF-8, as one schedule.
func ReadXML(ctx context.Context, text []byte) (*intake.Document, error) {
	var root element
	if err := intake.DecodeXML(ctx, text, "Activity>", &root); err != nil {
		return nil, err
	}
	r := newReader(ctx, len(text))
	r.tables = map[string][]record{}
	x := xmlReader{reader: r, activities: map[string]bool{}}
	x.addObjects(&root)
	return r.read()
}
