package mpp

import (
	"cmp"
	"math"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/project"
)

// An assignment's work is stored as curves of work so far against working time so far. They hold no dates.
// A curve has a header, a point that holds its total, then its other points. Each point opens with its work and ends with its time.
const (
	curveHeaderSize    = 16
	remainingPointSize = 28
	actualPointSize    = 20
	ticksPerMinute     = 80
	contourAt          = 28 // in the curve of remaining work
)

func contourOf(row *row) int {
	contour := row.value(assignmentRemainingCurve).uint16At(contourAt)
	if row.is(assignmentIsContoured) || contour > project.Contoured {
		return project.Contoured
	}
	return contour
}

// segment is a part of a curve in which work goes at one rate. That of a split is zero.
type segment struct {
	work project.Work
	end  plan.Minutes // of working time since the curve's start
}

func segmentsOf(curve blob, pointSize int) (segments []segment) {
	var before project.Work
	for _, point := range curve.from(curveHeaderSize+pointSize).list(curve.uint16At(0), pointSize) {
		end := math.Round(float64(point.int32At(pointSize-4)) / ticksPerMinute)
		segments = append(segments, segment{work: point.work() - before, end: plan.Minutes(end)})
		before = point.work()
	}
	return segments
}

// readTimephased dates the work done, from the assignment's start to its stop, and the work left, from where it resumes.
func readTimephased(a *project.Assignment, row *row, hours project.AssignedHours) error {
	if a.Start == 0 || a.Finish < a.Start {
		return nil
	}
	remainingCurve := row.value(assignmentRemainingCurve)
	remaining := segmentsOf(remainingCurve, remainingPointSize)
	if total := remainingCurve.from(curveHeaderSize).work(); remaining == nil && total != 0 { // it is flat
		remaining = []segment{{work: total}}
	}
	done := plan.Span{Start: plan.Time(a.Start), End: plan.Time(max(a.Start, cmp.Or(a.ActualFinish, a.Stop)))}
	left := plan.Span{Start: plan.Time(min(max(a.Start, a.Resume), a.Finish)), End: plan.Time(a.Finish)}
	extra := extraHours(row.value(assignmentExtraHours))
	curves := []struct {
		kind     int
		segments []segment
		span     plan.Span
		extra    []plan.Span
	}{
		{project.ActualWork, segmentsOf(row.value(assignmentActualCurve), actualPointSize), done, extra},
		{project.ActualOvertimeWork, segmentsOf(row.value(assignmentOvertimeCurve), actualPointSize), done, extra},
		{project.RemainingWork, remaining, left, nil},
	}
	for _, curve := range curves {
		var working []plan.Span
		if len(curve.segments) > 1 { // a single one fills its span, whatever the calendar
			var err error
			working, err = hours.Within(curve.span, curve.extra)
			if err != nil {
				return err
			}
		}
		for i, span := range datesOf(curve.segments, curve.span, working) {
			work := curve.segments[i].work
			if work != 0 || span.Start < span.End && curve.kind != project.ActualOvertimeWork {
				a.TimephasedData = append(a.TimephasedData, project.Timephased{
					Type: curve.kind, UID: a.UID, Start: project.Instant(span.Start), Finish: project.Instant(span.End), Value: project.Portion(work),
				})
			}
		}
	}
	return nil
}

// extraHours reads a header, then pairs of dates.
func extraHours(b blob) (spans []plan.Span) {
	const headerSize, entrySize = 16, 8
	for _, entry := range b.from(headerSize).list(b.uint16At(0), entrySize) {
		spans = append(spans, plan.Span{Start: plan.Time(entry.instant()), End: plan.Time(entry.from(4).instant())})
	}
	return spans
}

// datesOf lays segments end to end over the working time of a span. The first starts with it, and the last ends with it.
func datesOf(segments []segment, whole plan.Span, working []plan.Span) []plan.Span {
	dates := make([]plan.Span, len(segments))
	start := whole.Start
	var passed plan.Minutes // in the stretches that have been taken off working
	for i, s := range segments {
		for len(working) > 0 && passed+lengthOf(working[0]) < s.end {
			passed += lengthOf(working[0])
			working = working[1:]
		}
		if len(working) == 0 || i == len(segments)-1 {
			dates[i] = plan.Span{Start: start, End: whole.End}
			start = whole.End
			continue
		}
		end := max(start, working[0].Start+plan.Time(s.end-passed))
		dates[i] = plan.Span{Start: start, End: end}
		start = end
		if end == working[0].End && len(working) > 1 {
			start = working[1].Start
		}
	}
	return dates
}

func lengthOf(span plan.Span) plan.Minutes { return plan.Minutes(span.End - span.Start) }
