package chart

// FontSize is the size in pixels of the text that TextWidth measures.
const FontSize = 12

// asciiWidths are the widths from the space on, in eighths of a pixel: the wider of Inter and Liberation Sans.
var asciiWidths = [95]uint8{
	27, 29, 39, 62, 62, 86, 65, 21, 37, 37, 51, 64, 28, 45, 28, 36, 63, 54, 59, 62, 63, 60, 62, 56, 61, 62, 28, 28, 64, 64, 64, 54,
	98, 68, 65, 71, 70, 65, 59, 75, 72, 27, 53, 65, 55, 87, 72, 75, 65, 75, 70, 65, 63, 71, 68, 94, 65, 66, 62, 37, 36, 37, 46, 54,
	48, 55, 61, 55, 61, 57, 36, 60, 58, 24, 24, 54, 24, 85, 58, 58, 60, 60, 37, 52, 36, 58, 55, 80, 53, 55, 53, 37, 33, 37, 64,
}

func widthInEighths(r rune) int {
	switch {
	case r < ' ' || r == '’':
		return 27
	case r < 127:
		return int(asciiWidths[r-' '])
	case r >= 0xdf && r <= 0xff: // accented Latin letters in lower case
		return 59
	case r >= 0x300 && r < 0x370: // combining accents
		return 0
	case r < 0x1100: // other alphabets
		return 68
	case r < 0x1f000: // ideographs and symbols, which are square
		return FontSize * 8
	}
	return FontSize * 11 // emoji
}

// TextWidth is the room in pixels that a line of text needs.
func TextWidth(text string) int {
	total := 0
	for _, r := range text {
		total += widthInEighths(r)
	}
	return (total + 7) / 8
}

// Generous widens a text's width to allow for a host's font being wider than the table's.
func Generous(width int) int { return width * 8 / 7 }
