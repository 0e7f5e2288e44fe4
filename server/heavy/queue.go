// Package heavy keeps imports, exports, searches, forecasts and reports within a process's memory, and leaves a core for edits.
package heavy

import "context"

// Job says what a piece of work takes.
type Job struct {
	Memory   int64 // bytes of live heap at its peak
	Steps    int64 // about how many items, moves or rows it goes through
	Parallel bool  // it works on as many cores as Cores gives
}

// A brief job ends in a few hundredths of a second. It has a lane of its own, so that it never waits for a long one.
const (
	briefMemory = 24 << 20
	briefSteps  = 20_000
	briefAtOnce = 4
)

func (j Job) isBrief() bool { return j.Memory <= briefMemory && j.Steps <= briefSteps && !j.Parallel }

// Queue admits heavy work in the order of its arrival, as far as each party's share allows. A process has one.
type Queue struct {
	// A request takes these in this order, so no two can wait for each other.
	bodies *room // bytes of the requests that are being read or answered
	files  *room // bytes of the files that were loaded from the disk or the database, to be weighed
	memory *room // bytes that jobs work in
	cores  *room

	brief *room
}

// NewQueue shares out some bytes of memory, and all the cores but one.
// The rest of the memory is for the schedules that are open, and for garbage.
func NewQueue(memory int64) *Queue {
	return &Queue{
		bodies: newRoom(memory * 20 / 100),
		files:  newRoom(memory * 8 / 100),
		memory: newRoom(memory * 40 / 100),
		cores:  newRoom(max(int64(machineCores)-1, 1)),
		brief:  newRoom(briefAtOnce),
	}
}

// HoldBody waits until a request's body may take some bytes of memory.
func (q *Queue) HoldBody(ctx context.Context, party Party, bytes int64) (release func(), err error) {
	return q.bodies.enter(ctx, party, bytes)
}

// HoldFile waits until a file may be loaded, to take some bytes of memory.
func (q *Queue) HoldFile(ctx context.Context, party Party, bytes int64) (release func(), err error) {
	return q.files.enter(ctx, party, bytes)
}

// Enter waits for a job's turn. The job runs under the context that it gives, and then calls leave.
// One that is larger than the whole queue runs alone.
func (q *Queue) Enter(ctx context.Context, party Party, job Job) (admitted context.Context, leave func(), err error) {
	// Both waits together last no longer than one.
	waiting, stopWaiting := context.WithTimeoutCause(ctx, maxWait, errBusy)
	defer stopWaiting()
	held := &turn{party: party, lane: q.brief, cores: 1, brief: job.isBrief()}
	releaseMemory := func() {}
	if !job.isBrief() {
		held.lane = q.cores
		releaseMemory, err = q.memory.enter(waiting, party, job.Memory)
		if err != nil {
			return nil, nil, err
		}
	}
	if job.Parallel {
		held.cores = q.cores.shareSize()
	}
	held.release, err = held.lane.enter(waiting, party, held.cores)
	if err != nil {
		releaseMemory()
		return nil, nil, err
	}
	leave = func() {
		held.end()
		releaseMemory()
	}
	return context.WithValue(ctx, turnKey{}, held), leave, nil
}
