package plan_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/layout/scene"
)

func TestSchedulesSurviveTheCodec(t *testing.T) {
	for seed := range uint64(100) {
		s := plantest.Any(seed, int(seed%40))
		if err := s.Check(); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		decoded, err := plan.Decode(s.Encode(nil))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		changes, err := plan.DecodeChanges(plan.EncodeChanges(nil, plan.Diff(plan.Empty(), s)))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for _, copied := range []*plan.Schedule{decoded, plan.Empty().Apply(changes)} {
			for _, change := range plan.Diff(plan.Empty(), s) {
				if got := copied.Get(change.Ref); !reflect.DeepEqual(got, change.After) {
					t.Fatalf("seed %d: got %+v, want %+v", seed, got, change.After)
				}
			}
			if !bytes.Equal(copied.Encode(nil), s.Encode(nil)) {
				t.Fatalf("seed %d: the copy encodes differently", seed)
			}
		}
	}
}

// A field that the codec forgot would also be lost to Equal, and so to the journal.
func TestTheCodecHoldsEveryField(t *testing.T) {
	items := []plan.Item{
		&plan.Settings{}, &plan.Holidays{}, &plan.Calendar{}, &plan.Member{}, &plan.Absence{},
		&plan.Group{}, &plan.Line{}, &plan.Block{}, &plan.Action{}, &plan.Link{},
	}
	for _, item := range items {
		fill(reflect.ValueOf(item).Elem())
		changes, err := plan.DecodeChanges(plan.EncodeChanges(nil, []plan.Change{{Ref: plan.RefOf(item), After: item}}))
		if err != nil || !reflect.DeepEqual(changes[0].After, item) {
			t.Errorf("got %+v, %v; want %+v", changes, err, item)
		}
	}
}

func fill(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i))
		}
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fill(v.Index(0)) // the last stays zero, which the codec leaves out
	case reflect.Array:
		fill(v.Index(0))
	case reflect.String:
		v.SetString("text\x00")
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Uint8:
		v.SetUint(1)
	default:
		v.SetInt(1)
	}
}

func TestADraftLeavesItsSourceAlone(t *testing.T) {
	s := plantest.Large(30)
	before := s.Encode(nil)
	draft := s.Edit()
	draft.Remove(plan.BlockRef(3))
	draft.SetDates(4, s.Dates[5])
	first := draft.Done()
	snapshot := first.Encode(nil)
	draft.SetDates(6, s.Dates[20])
	if !bytes.Equal(s.Encode(nil), before) || !bytes.Equal(first.Encode(nil), snapshot) {
		t.Error("a later write reached an earlier state")
	}
}

func TestASpentIDIsNotReusedAfterReplay(t *testing.T) {
	s := plan.New("Plan", plantest.Start)
	draft := s.Edit()
	draft.NewID(plan.KindBlock)
	if got := s.Apply(plan.Diff(s, draft.Done())).NextID(plan.KindBlock); got != 2 {
		t.Errorf("the next block would be b%d, want b2", got)
	}
}

// analyse does with data what the view would. The server checks for cycles before it stores anything.
func analyse(t *testing.T, data []byte, drawn bool) {
	_, _ = plan.DecodeChanges(data)
	s, err := plan.Decode(data)
	if err != nil {
		return
	}
	a := layout.Analyze(s)
	if _, cycle := a.CheckLinks(); cycle != nil {
		return
	}
	a.Recompute().Risks()
	a.Progress(0)
	if !drawn {
		return
	}
	const request = "today=2027-03-10\nfull=1\nwidth=900\nheight=600\ncritical=1\nselected=b1\ngesture=move 2 b2"
	for _, frame := range [][]byte{scene.New(a, nil).Draw(request), scene.DrawAgenda(a, request, nil)} {
		if !json.Valid(frame) {
			t.Fatalf("the frame is %s", frame)
		}
	}
}

func TestDamagedDataIsRefusedOrHarmless(t *testing.T) {
	data := plantest.Random(7, 12).Encode(nil)
	for length := range len(data) {
		if _, err := plan.Decode(data[:length]); err == nil {
			t.Fatalf("the first %d of %d bytes were accepted", length, len(data))
		}
	}
	dice := plantest.Dice(1)
	for i := range 20_000 {
		damaged := bytes.Clone(data)
		damaged[dice.Roll(len(damaged))] = byte(dice.Roll(256))
		analyse(t, damaged, i%4 == 0)
	}
}

func FuzzDecode(f *testing.F) {
	for seed := range uint64(8) {
		f.Add(plantest.Random(seed, 6).Encode(nil))
	}
	f.Fuzz(func(t *testing.T, data []byte) { analyse(t, data, true) })
}

func BenchmarkCodec(b *testing.B) {
	s := plantest.Large(100_000)
	data := s.Encode(nil)
	b.Run("encode", func(b *testing.B) {
		for b.Loop() {
			s.Encode(nil)
		}
		b.ReportMetric(float64(len(data)), "bytes")
	})
	b.Run("decode", func(b *testing.B) {
		for b.Loop() {
			if _, err := plan.Decode(data); err != nil {
				b.Fatal(err)
			}
		}
	})
}
