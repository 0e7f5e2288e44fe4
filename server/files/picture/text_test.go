package picture_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/picture"
)

// The system's fonts must be found under an account that has nowhere to keep a cache.
func TestMain(m *testing.M) {
	if err := os.Setenv("XDG_CACHE_HOME", os.DevNull); err != nil {
		panic(err)
	}
	m.Run()
}

var names = map[string]string{
	"French":     "Réception des œuvres",
	"Vietnamese": "Đổ móng nhà",
	"Russian":    "Заливка фундамента",
	"Arabic":     "صب الأساسات والسلالم",
	"Hebrew":     "יציקת יסודות",
	"Thai":       "เทฐานรากที่น้ำท่วม",
	"Hindi":      "नींव की क्षति का निर्माण",
	"Chinese":    "浇筑基础",
	"Japanese":   "基礎のコンクリート",
	"Korean":     "기초 공사",
}

// poppler runs one of Poppler's programs on a PDF of some pages. They and Noto's fonts come with .ci/need paper.
func poppler(t *testing.T, pages []*picture.Page, program string, arguments ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && testing.Short() {
		t.Skip("needs Poppler")
	}
	var pdf bytes.Buffer
	warnings, err := picture.WritePDF(&pdf, picture.Document{Pages: slices.Values(pages)})
	if err != nil || warnings != nil {
		t.Fatalf("%v %v. Run: sh .ci/need paper", err, warnings)
	}
	var complaints bytes.Buffer
	command := exec.CommandContext(t.Context(), program, arguments...)
	command.Stdin = &pdf
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v %s. Run: sh .ci/need paper", program, err, &complaints)
	}
	return out
}

func pageWith(text string, font picture.Font) *picture.Page {
	page := picture.NewPage(picture.Pixels(400, 40))
	page.Text(0, 28, text, font)
	return page
}

func textOf(t *testing.T, pages ...*picture.Page) string {
	t.Helper()
	text := string(poppler(t, pages, "pdftotext", "-", "-"))
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, text))
}

func TestANameInAnyScriptIsCopiedFromAPDFAsItWasTyped(t *testing.T) {
	for script, name := range names {
		for _, font := range []picture.Font{picture.Body, picture.Title} {
			if got := textOf(t, pageWith(name, font)); got != name {
				t.Errorf("%s: %q comes out as %q", script, name, got)
			}
		}
	}
}

func decode(t *testing.T, data []byte) image.Image {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

func painted(t *testing.T, page *picture.Page) (image.Image, []plan.Message) {
	t.Helper()
	var out bytes.Buffer
	warnings, err := picture.WritePNG(t.Context(), &out, picture.ImageOf("", page))
	if err != nil {
		t.Fatal(err)
	}
	return decode(t, out.Bytes()), warnings
}

func inkOf(t *testing.T, text string, font picture.Font) image.Image {
	t.Helper()
	drawn, _ := painted(t, pageWith(text, font))
	return drawn
}

// unlike gives the percentage of two images' dark pixels that have no dark pixel near them in the other.
func unlike(a, b image.Image) int {
	dark := func(in image.Image, x, y int) bool {
		_, green, _, _ := in.At(x, y).RGBA()
		return image.Pt(x, y).In(in.Bounds()) && green < 0xa000
	}
	inked, alone := 0, 0
	for _, pair := range [][2]image.Image{{a, b}, {b, a}} {
		for y := range a.Bounds().Dy() {
			for x := range a.Bounds().Dx() {
				if !dark(pair[0], x, y) {
					continue
				}
				inked++
				near := false
				for i := range 9 {
					near = near || dark(pair[1], x+i%3-1, y+i/3-1)
				}
				if !near {
					alone++
				}
			}
		}
	}
	if inked == 0 {
		return 100
	}
	return 100 * alone / inked
}

func TestAPDFAndAPNGLookAlike(t *testing.T) {
	pages := map[string]*picture.Page{"marks": picture.NewPage(picture.Pixels(400, 140))}
	pages["marks"].Legend(0, picture.AllMarks.Keys(plan.English))
	for script, name := range names {
		pages[script] = pageWith(name, picture.Body.Sized(24))
	}
	for name, page := range pages {
		ours, _ := painted(t, page)
		theirs := decode(t, poppler(t, []*picture.Page{page}, "pdftoppm", "-png", "-r", "144", "-"))
		if percent := unlike(ours, theirs); percent > 2 {
			t.Errorf("%s: %d%% of the ink differs", name, percent)
		}
	}
}

func TestLettersAreJoinedAndOrdered(t *testing.T) {
	font := picture.Body.Sized(24)
	const nonJoiner = "\u200c"
	if joined, apart := font.Width("سسس"), font.Width("س"+nonJoiner+"س"+nonJoiner+"س"); joined >= apart {
		t.Errorf("joined letters take %d pixels, and %d apart", joined, apart)
	}
	if conjunct, apart := font.Width("क्ष"), font.Width("क")+font.Width("ष"); conjunct >= apart*3/4 {
		t.Errorf("a conjunct takes %d pixels, and its letters %d", conjunct, apart)
	}
	if percent := unlike(inkOf(t, "ที่", font), inkOf(t, "ที", font)); percent == 0 {
		t.Error("a tone mark is hidden in the vowel under it")
	}
	const fromTheLeft = "\u202d" // overrides the direction of what follows
	for typed, seen := range map[string]string{
		"אבג דה":           "הד גבא",
		"אבג 12 (דה)":      "(הד) 12 גבא",
		"Lot אבג 12 ready": "Lot 12 גבא ready",
		"אבג BCD דה":       "הד BCD גבא",
	} {
		if percent := unlike(inkOf(t, typed, font), inkOf(t, fromTheLeft+seen, font)); percent > 1 {
			t.Errorf("%q: %d%% of the ink is misplaced", typed, percent)
		}
	}
}

func TestACharacterThatNoFontHasIsReported(t *testing.T) {
	const unassigned = "\U000E0FFF\u0378"
	page := pageWith("Roof "+unassigned, picture.Body)
	_, fromPNG := painted(t, page)
	fromPDF, err := picture.WritePDF(&bytes.Buffer{}, picture.Document{Pages: slices.Values([]*picture.Page{page})})
	for _, warnings := range [][]plan.Message{fromPNG, fromPDF} {
		if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0].In(plan.English), "Roof") {
			t.Errorf("%v, %v", warnings, err)
		}
	}
}

func TestWrappedAndCutTextsFitAndKeepTheirLetters(t *testing.T) {
	texts := []string{strings.Repeat("W", 90), "Fin : « gros œuvre » ; puis réception"}
	for _, name := range names {
		texts = append(texts, strings.Repeat(name+" ", 4))
	}
	for _, text := range texts {
		for width := 40; width < 300; width += 37 {
			lines := picture.Body.Wrap(text, width)
			if got, want := strings.Join(strings.Fields(strings.Join(lines, "")), ""), strings.Join(strings.Fields(text), ""); got != want {
				t.Errorf("%q wraps as %q", text, lines)
			}
			for _, line := range append(lines, picture.Body.Cut(text, width)) {
				if line == "" || picture.Body.Width(line) > width || unicode.IsMark([]rune(line)[0]) {
					t.Errorf("%q in %d pixels gives the line %q", text, width, line)
				}
			}
		}
	}
}
