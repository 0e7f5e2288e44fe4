package exchange

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/cells"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/picture"
	"github.com/palmaplan/palmaplan/server/files/picture/gantt"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// Look is what a picture shows of a schedule, as it was asked for. Its zero value is everything, as the view opens.
// A download link holds it as JSON.
type Look struct {
	NamedView string   `json:"named_view,omitempty"` // gives the filter, columns, sort and grouping that are not given here
	Columns   []string `json:"columns,omitempty"`
	Sort      string   `json:"sort,omitempty"`
	GroupBy   string   `json:"group_by,omitempty"`
	Folded    string   `json:"folded,omitempty"` // as the view's state has it
	Depth     int      `json:"depth,omitempty"`

	From       string `json:"from,omitempty"` // an ISO date
	To         string `json:"to,omitempty"`
	NoCritical bool   `json:"no_critical,omitempty"`
	Reference  string `json:"reference,omitempty"` // a version's name or a rank
	Paper      string `json:"paper,omitempty"`
	Roadmap    bool   `json:"roadmap,omitempty"` // phases and milestones on one page, which has no columns or critical path
}

// LookOf gives what a view is showing. It takes every date, unless the view says where it is scrolled to.
func LookOf(view scene.Request) Look {
	look := Look{
		Columns: []string{cells.Label}, Sort: view.Text(scene.KeySort), GroupBy: view.Text(scene.KeyGroupBy), Folded: view.Text(scene.KeyFolded),
		NoCritical: !view.Flag(scene.KeyCritical), Reference: view.Text(scene.KeyReference),
	}
	if view.Text(scene.KeyLayout) != "timeline" {
		look.Columns = append(look.Columns, view.Columns()...)
	}
	if view.Flag(scene.KeyX) && view.Number(scene.KeyZoom) > 0 {
		axis := chart.Axis{Zoom: chart.Zoom(view.Number(scene.KeyZoom)).AtMost()}
		left := view.Number(scene.KeyX)
		look.From = axis.At(left).Day().String()
		look.To = axis.At(left + max(view.Number(scene.KeyWidth)-1, 0)).Day().String()
	}
	return look
}

// CheckColumns refuses a look that names a column which there is not.
// An export leaves such a column out, since a link may see less than its maker, and a named view outlive a field.
func (l Look) CheckColumns(state *planner.State, lang plan.Lang) error {
	if len(l.Columns) == 0 && l.Sort == "" && l.GroupBy == "" {
		return nil
	}
	_, err := tableOf(state, lang).Spell(edit.SaveView{Columns: l.Columns, Sort: l.Sort, GroupBy: l.GroupBy})
	return err
}

func tableOf(state *planner.State, lang plan.Lang) *cells.Table {
	return &cells.Table{Analysis: state.Analysis, Lang: lang, SeesMoney: state.SeesMoney()}
}

// applyLook gives a subject the view that a request asks for.
func (s *Service) applyLook(ctx context.Context, state *planner.State, request ExportRequest, subject *files.Subject) error {
	look := request.Look
	if !request.Format.IsPicture {
		if reflect.ValueOf(look).IsZero() {
			return nil
		}
		return plan.InField("format", plan.Refuse(plan.Invalid, onlyPicturesHaveALook.With(request.Format.Name)))
	}
	view, err := look.view(state)
	if err != nil {
		return err
	}
	if look.NamedView != "" {
		named, err := edit.FindView(state.Settings, look.NamedView)
		if err != nil {
			return plan.InField("named_view", err)
		}
		subject.Filter = cmp.Or(subject.Filter, named.Filter)
		view = withNamed(view, named)
	}
	if look.Reference != "" {
		reference, err := s.planner.Reference(ctx, state, look.Reference)
		if err != nil {
			return plan.InField("reference", err)
		}
		subject.Outside = s.planner.Outside(ctx, state, reference)
		view.Reference = reference.Analysis
		view.Baseline = reference.Analysis
		view.ReferenceName, err = s.nameOfReference(ctx, state, look.Reference, reference.Rank, request.Lang)
		if err != nil {
			return err
		}
	} else if measuresVariance(tableOf(state, request.Lang), view) {
		if err := s.measureFromLastVersion(ctx, state, &view); err != nil {
			return err
		}
	}
	subject.View = view
	subject.Roadmap = look.Roadmap
	return nil
}

// view reads the options that need nothing but the schedule.
func (l Look) view(state *planner.State) (view gantt.View, err error) {
	view = gantt.View{
		Columns: l.Columns, Sort: l.Sort, GroupBy: l.GroupBy, Depth: l.Depth, NoCritical: l.NoCritical, SeesMoney: state.SeesMoney(),
		Folded: scene.Request("").With(scene.KeyFolded, l.Folded).Folded(state.Schedule),
	}
	if l.Depth < 0 {
		return view, plan.InField("depth", plan.Refuse(plan.Invalid, depthBelowOne.With()))
	}
	view.From, err = optionalDay("from", l.From)
	if err != nil {
		return view, err
	}
	view.To, err = optionalDay("to", l.To)
	if err != nil {
		return view, err
	}
	if view.To != 0 && view.To < view.From {
		return view, plan.InField("to", plan.Refuse(plan.Invalid, windowReversed.With(view.To, view.From)))
	}
	if l.Paper != "" {
		view.Paper, err = picture.PaperNamed(l.Paper)
	}
	return view, err
}

func optionalDay(field, text string) (plan.Day, error) {
	if text == "" {
		return 0, nil
	}
	moment, err := plan.ParseMoment(text)
	return moment.Day, plan.InField(field, err)
}

func withNamed(view gantt.View, named plan.View) gantt.View {
	view.SavedAs = named.Name
	view.Sort = cmp.Or(view.Sort, named.Sort)
	view.GroupBy = cmp.Or(view.GroupBy, named.GroupBy)
	if len(view.Columns) == 0 {
		for _, column := range named.Columns {
			view.Columns = append(view.Columns, column.Name)
		}
	}
	return view
}

// nameOfReference gives a version's name as it was saved. A rank that is no version is an earlier state, to a reader.
func (s *Service) nameOfReference(ctx context.Context, state *planner.State, asked string, rank int, lang plan.Lang) (string, error) {
	versions, err := s.planner.Versions(ctx, state)
	_, notARank := strconv.Atoi(asked)
	for _, version := range versions {
		if version.Rank == rank && (notARank == nil || version.Key == layout.Fold(asked)) {
			return version.Name, nil
		}
	}
	return earlierState.In(lang), err
}

func measuresVariance(table *cells.Table, view gantt.View) bool {
	names := slices.Concat(view.Columns, []string{strings.TrimPrefix(view.Sort, "-"), view.GroupBy})
	return slices.ContainsFunc(names, func(name string) bool {
		column, err := table.Column(edit.ParseViewColumn(name).Name)
		return err == nil && (column.Name == cells.FinishVariance || column.Name == cells.StartVariance)
	})
}

// measureFromLastVersion does as the grid does when it has no reference.
func (s *Service) measureFromLastVersion(ctx context.Context, state *planner.State, view *gantt.View) error {
	versions, err := s.planner.Versions(ctx, state)
	if err != nil || len(versions) == 0 {
		return err
	}
	last := slices.MaxFunc(versions, func(a, b store.Version) int { return a.Rank - b.Rank })
	baseline, err := s.planner.At(ctx, state, last.Rank)
	if err != nil {
		return err
	}
	view.Baseline = baseline.Analysis
	return nil
}
