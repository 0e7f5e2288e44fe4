package heavy

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
)

const gib = 1 << 30

var long = Job{Steps: briefSteps + 1}

// someone is a party that has asked for nothing else.
func someone() Party { return Party(rand.Text()) }

// queueOn gives jobs 4 GiB, on a machine with some cores.
func queueOn(cores int) *Queue {
	defer func(usual int) { machineCores = usual }(machineCores)
	machineCores = cores
	return NewQueue(10 * gib)
}

// enterAtOnce fails if a job has to wait.
func enterAtOnce(t *testing.T, q *Queue, job Job) (context.Context, func()) {
	t.Helper()
	began := time.Now()
	ctx, leave, err := q.Enter(t.Context(), someone(), job)
	if err != nil || time.Since(began) > 0 {
		t.Fatalf("%+v waited %v: %v", job, time.Since(began), err)
	}
	return ctx, leave
}

func wantBusy(t *testing.T, q *Queue, job Job, after time.Duration) {
	t.Helper()
	began := time.Now()
	_, _, err := q.Enter(t.Context(), someone(), job)
	refusal, _ := errors.AsType[*plan.Refusal](err)
	if !IsBusy(err) || refusal.Code != plan.Unavailable || !strings.Contains(err.Error(), "10 seconds") || time.Since(began) != after {
		t.Fatalf("%+v got %v after %v", job, err, time.Since(began))
	}
}

func TestJobsShareTheMemoryAndTheLargestRunsAlone(t *testing.T) {
	q := queueOn(8)
	synctest.Test(t, func(t *testing.T) {
		_, leave := enterAtOnce(t, q, Job{Memory: 3 * gib})
		wantBusy(t, q, Job{Memory: 2 * gib}, maxWait)
		leave()
		_, leave = enterAtOnce(t, q, Job{Memory: 100 * gib})
		wantBusy(t, q, Job{Memory: gib}, maxWait)
		time.AfterFunc(time.Second, leave)
		if _, _, err := q.Enter(t.Context(), someone(), Job{Memory: gib}); err != nil {
			t.Error(err)
		}
	})
}

func TestACoreIsLeftForEditsAndBriefJobsDoNotWait(t *testing.T) {
	q := queueOn(4)
	synctest.Test(t, func(t *testing.T) {
		ctx, leave := enterAtOnce(t, q, Job{Parallel: true})
		if Cores(ctx) != 3 {
			t.Errorf("it has %d cores of 4", Cores(ctx))
		}
		wantBusy(t, q, Job{Memory: 4 * gib}, maxWait)
		enterAtOnce(t, q, Job{Memory: 1 << 20, Steps: 100})
		leave()
		enterAtOnce(t, q, Job{Memory: 4 * gib}) // the one that was refused has given its memory back
	})
}

func TestTheLineIsBoundedAndThoseWhoLeaveFreeIt(t *testing.T) {
	q := queueOn(2)
	synctest.Test(t, func(t *testing.T) {
		enterAtOnce(t, q, long)
		ctx, cancel := context.WithCancel(t.Context())
		for range maxWaiting {
			go func() {
				if _, _, err := q.Enter(ctx, someone(), long); !errors.Is(err, context.Canceled) {
					t.Error(err)
				}
			}()
		}
		synctest.Wait()
		wantBusy(t, q, long, 0)
		cancel()
		synctest.Wait()
		wantBusy(t, q, long, maxWait)
	})
}

func TestOnePartyCannotKeepTheOthersOut(t *testing.T) {
	for _, cores := range []int{2, 9} {
		q := queueOn(cores)
		synctest.Test(t, func(t *testing.T) {
			const jobTime = 15 * time.Second
			var flood sync.WaitGroup
			for range 3 * maxWaiting {
				flood.Go(func() {
					_, leave, err := q.Enter(t.Context(), "Ada", Job{Memory: gib})
					if err == nil {
						time.Sleep(jobTime)
						leave()
					}
				})
				synctest.Wait()
			}
			began := time.Now()
			_, leave, err := q.Enter(t.Context(), "Noor", Job{Memory: gib})
			if err != nil {
				t.Fatal(err)
			}
			// With one core for heavy work, Noor is next. With several, there is room at once.
			if waited := time.Since(began); waited > jobTime || cores > 2 && waited > 0 {
				t.Errorf("on %d cores, Noor waited %v", cores, waited)
			}
			leave()
			flood.Wait()
			if left := len(q.memory.shares) + len(q.cores.shares); left > 0 {
				t.Errorf("%d shares are left", left)
			}
		})
	}
}

func TestAJobLendsItsCoreWhileItsReaderStalls(t *testing.T) {
	q := queueOn(2)
	synctest.Test(t, func(t *testing.T) {
		ctx, leave := enterAtOnce(t, q, long)
		reader, writer := io.Pipe()
		go fmt.Fprint(Yielding(ctx, writer), "x")
		time.Sleep(2 * patience)
		_, leaveOther := enterAtOnce(t, q, long)
		leaveOther()
		if _, err := reader.Read(make([]byte, 1)); err != nil {
			t.Fatal(err)
		}
		synctest.Wait()
		wantBusy(t, q, long, maxWait)
		leave()
		enterAtOnce(t, q, long)
	})
}

func TestAGoroutinesPanicReachesWhoeverWaits(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "broken") || !strings.Contains(cause, "queue_test.go") {
			t.Errorf("recovered %s", cause)
		}
	}()
	var group Group
	group.Go(func() { panic("broken") })
	group.Wait()
}

func TestAJobThatKeptWritersWaitingIsFollowedByARest(t *testing.T) {
	q := queueOn(2)
	synctest.Test(t, func(t *testing.T) {
		for waited, rest := range map[time.Duration]time.Duration{0: 0, 100 * time.Millisecond: time.Second, time.Minute: longestRest} {
			ctx, leave := enterAtOnce(t, q, long)
			RestAfter(ctx, waited)
			began := time.Now()
			leave()
			_, leaveNext, err := q.Enter(t.Context(), someone(), long)
			if err != nil || time.Since(began) != rest {
				t.Fatalf("after a wait of %v, the next job began in %v, want %v: %v", waited, time.Since(began), rest, err)
			}
			leaveNext()
		}
	})
}
