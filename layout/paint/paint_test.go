package paint_test

import (
	"encoding/json"
	"encoding/xml"
	"testing"

	"github.com/palmaplan/palmaplan/layout/paint"
)

func TestTextStaysTextInMarkupAndInJSON(t *testing.T) {
	for text, want := range map[string]string{
		`<img src=x onerror='a("b")'> & \ </p>`: `<img src=x onerror='a("b")'> & \ </p>`,
		"two\nlines, é 設計 🚀":                    "two\nlines, é 設計 🚀",
		"bell\a, bad \xff, \uffff":              "bell , bad \ufffd, \ufffd",
	} {
		markup := new(paint.Writer).Open("p").Attr("title", text).Text(text).Close().String()
		var carried string
		if err := json.Unmarshal([]byte(`"`+markup+`"`), &carried); err != nil || carried != markup {
			t.Errorf("%s does not sit in a JSON string: %v", markup, err)
		}
		var read struct {
			Title string `xml:"title,attr"`
			Text  string `xml:",chardata"`
		}
		if err := xml.Unmarshal([]byte(markup), &read); err != nil || read.Title != want || read.Text != want {
			t.Errorf("%s reads as %+v: %v", markup, read, err)
		}
	}
}

func TestPaperKeepsAUsersColour(t *testing.T) {
	if got := paint.Light.Color("#102030").String(); got != "#102030" {
		t.Errorf("a user's colour became %s", got)
	}
}

func TestAUsersColourShowsOnEitherTheme(t *testing.T) {
	for color, want := range map[string]string{"#000000": "#6d6d6d", "#ffffff": "#b2b2b2", "#ffff00": "#cccc00", "#349b4c": "#349b4c"} {
		if got := new(paint.Writer).Open("i").Tint(color).Close().String(); got != "<i style='--c:"+want+"'></i>" {
			t.Errorf("%s gives %s, want %s", color, got, want)
		}
	}
}
