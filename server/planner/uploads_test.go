package planner

import (
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

func TestAnUploadIsOneCallersAndExpiresAfterItsLastChunk(t *testing.T) {
	w := newWorld(t, plantest.Large(1))
	const content = "ab\x00\xffef"
	send := func(caller Caller, name string, from, to int) (string, error) {
		chunk := Chunk{Upload: name, Offset: from, Size: len(content), Data: []byte(content[from:to])}
		received, err := w.another().Upload(t.Context(), caller, chunk)
		var file []byte
		if err == nil && received == chunk.Size {
			file, err = w.another().Uploaded(t.Context(), caller, chunk)
		}
		return string(file), err
	}
	w.expect("first chunks", codeOf(send(owner, "slow", 0, 2))+codeOf(send(owner, "left", 0, 2)), "")
	w.expect("another user", codeOf(send(w.user("ed", Editor), "slow", 2, 4)), plan.Conflict)
	w.expect("a gap", codeOf(send(owner, "slow", 3, 4)), plan.Conflict)
	*w.clock = w.clock.Add(uploadLife - time.Minute)
	w.expect("an overlap", codeOf(send(owner, "slow", 1, 4)), "")
	*w.clock = w.clock.Add(2 * time.Minute)
	w.expect("an abandoned upload", codeOf(send(owner, "left", 2, 4)), plan.Conflict)
	if file, err := send(owner, "slow", 4, 6); file != content {
		t.Errorf("got %q, %v", file, err)
	}
	w.must(w.DropUpload(t.Context(), owner, "slow"))
	w.expect("a dropped upload", codeOf(send(owner, "slow", 6, 6)), plan.Conflict)
}

func TestAPreviewedFileExpiresAfterItsLastReading(t *testing.T) {
	w := newWorld(t, plantest.Large(1))
	whole := Chunk{Upload: "plan", Size: 3, Data: []byte("abc")}
	_, err := w.Upload(t.Context(), owner, whole)
	w.must(err)
	for range 3 {
		w.expect("a reading", codeOf(w.another().KeepUpload(t.Context(), owner, "plan")), "")
		*w.clock = w.clock.Add(keptLife - time.Minute)
	}
	if file, err := w.Uploaded(t.Context(), owner, whole); string(file) != "abc" {
		t.Errorf("got %q, %v", file, err)
	}
	*w.clock = w.clock.Add(time.Minute)
	w.expect("a late reading", codeOf(w.KeepUpload(t.Context(), owner, "plan")), plan.NotFound)
	w.expect("its content", codeOf(w.Uploaded(t.Context(), owner, whole)), plan.Conflict)
}
