package exchange

import (
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/heavy"
	"github.com/palmaplan/palmaplan/server/planner"
)

// What each exchange takes of the heavy queue.

const (
	// fileCopies is how many times a file is in memory while it is loaded and weighed.
	fileCopies = 2
	// bytesPerStep of a file take as long to read as an item takes to write.
	bytesPerStep = 10
	// copiedBytesPerStep take as long to store, or to load, as an item takes to write.
	copiedBytesPerStep = 200
	// mergeCopies are of the schedule: as it was exported, as it is edited, and as it is proposed.
	mergeCopies = 4
	// versionCopies are of the schedule: the one version that is loaded, and what a format keeps of the others.
	versionCopies = 2
	// pageMemory is for a page of a history, beside an entry that is larger than a page.
	pageMemory = 8 << 20
)

// copyJob stores a file or loads it. Its memory is counted already, as a body or as a file.
func copyJob(fileBytes int) heavy.Job {
	return heavy.Job{Steps: int64(fileBytes) / copiedBytesPerStep}
}

func importJob(request ImportRequest) heavy.Job {
	job := heavy.Job{
		Memory: files.MemoryToRead(request.File, request.Options) + files.MemoryToStore(request.File),
		Steps:  int64(len(request.File.Data)) / bytesPerStep,
	}
	if request.Into != nil {
		job.Memory += mergeCopies * request.Into.Memory()
		job.Steps += request.Into.Items()
	}
	return job
}

func exportJob(state *planner.State, request ExportRequest, versions int) heavy.Job {
	job := checkJob(state, versions)
	job.Memory += request.Format.MemoryToWrite(state.Schedule)
	if request.Look.Reference != "" {
		job.Memory += state.Memory()
	}
	if request.holdsHistory() {
		job.Memory += pageMemory + 2*state.Memory()
		job.Steps += state.HistorySteps()
	}
	return job
}

// checkJob counts the schedule too, since a slow download keeps it after the cache has let it go.
func checkJob(state *planner.State, versions int) heavy.Job {
	job := heavy.Job{Memory: state.Memory(), Steps: int64(1+versions) * state.Items()}
	if versions > 0 {
		job.Memory += versionCopies * state.Memory()
	}
	return job
}
