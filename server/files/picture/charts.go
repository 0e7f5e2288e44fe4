package picture

import (
	"context"
	"io"
	"iter"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// What a landscape page holds, in pixels.
const (
	pageWidth  = 1134
	pageHeight = 761
)

func pageOfChart(picture chart.Picture, size Size) *Page {
	page := NewPage(size)
	for _, shape := range picture.Shapes {
		painted := paint.Light.Style(shape)
		style := Style{Width: painted.StrokeWidth, Radius: painted.Radius, Dashed: painted.Dashed}
		if painted.HasFill {
			style.Fill = colorOf(painted.Fill)
		}
		if painted.HasStroke {
			style.Stroke = colorOf(painted.Stroke)
		}
		switch shape.Kind {
		case chart.Box:
			page.Box(shape.X, shape.Y, shape.W, shape.H, style)
		case chart.Polyline:
			page.Line(style, shape.Points...)
		case chart.Polygon:
			page.Polygon(style, shape.Points...)
		case chart.Text:
			page.Text(shape.X, shape.Y, shape.Text, Font{Size: painted.FontSize, Bold: painted.Bold, Color: style.Fill})
		}
	}
	return page
}

// PDF prints each picture on an A4 page, upright if it is taller than wide.
func PDF(w io.Writer, title string, pictures ...chart.Picture) error {
	return printCharts(w, title, slices.Values(pictures), &intake.Report{})
}

// PagedPDF prints a whole schedule. It holds one page at a time.
func PagedPDF(w io.Writer, a *layout.Analysis, options chart.Options, report *intake.Report) error {
	_, pictures := Pages(a, options)
	return printCharts(w, a.Settings.Name, pictures, report)
}

func printCharts(w io.Writer, title string, pictures iter.Seq[chart.Picture], report *intake.Report) error {
	pages := func(yield func(*Page) bool) {
		for picture := range pictures {
			size := A4.Landscape()
			if picture.Height > picture.Width {
				size = A4.Portrait()
			}
			if !yield(pageOfChart(picture, size)) {
				return
			}
		}
	}
	warnings, err := WritePDF(w, Document{Title: title, Pages: pages})
	for _, warning := range warnings {
		report.Warn(warning)
	}
	return err
}

func imageOfChart(a *layout.Analysis, options chart.Options) Image {
	whole := Whole(a, options)
	return ImageOf(a.Settings.Name, pageOfChart(whole, Pixels(whole.Width, whole.Height)))
}

// SVG paints a whole schedule.
func SVG(w io.Writer, a *layout.Analysis, options chart.Options) error {
	return WriteSVG(w, imageOfChart(a, options))
}

// CheckPNG refuses as PNG does, and paints nothing.
func CheckPNG(a *layout.Analysis, options chart.Options, _ *intake.Report) error {
	s := layOut(a, options, imageWidth)
	if most := MaxPixels / (s.namesWidth + s.time.W) / chart.RowHeight; s.Slots > most {
		return plan.Refuse(plan.TooLarge, imageTooLarge.With(s.Slots, most))
	}
	return nil
}

// PNG paints a whole schedule.
func PNG(ctx context.Context, w io.Writer, a *layout.Analysis, options chart.Options, report *intake.Report) error {
	if err := CheckPNG(a, options, report); err != nil {
		return err
	}
	warnings, err := WritePNG(ctx, w, imageOfChart(a, options))
	for _, warning := range warnings {
		report.Warn(warning)
	}
	return err
}
