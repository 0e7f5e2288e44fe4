package tools

import (
	"encoding/json"
	"maps"
	"sync"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/planner"
)

func init() {
	register(definition{
		Name: "view_upload", Title: plan.Phrase{EN: "Upload a file", FR: "Téléverser un fichier"}, Effect: writes,
		Description: "For the view: send a file in chunks. The last one imports it.",
	}, viewUpload)
}

type uploadInput struct {
	Upload   string `json:"upload"`
	Size     int    `json:"size"`
	Offset   int    `json:"offset,omitempty"`
	Data     string `json:"data,omitempty"`
	Schedule string `json:"schedule,omitempty"`
	readArgs
}

// uploadAnswer is a chunk's receipt and, after the last, what the import gave.
type uploadAnswer struct {
	Received int `json:"received"`
	Result   any `json:"result,omitempty"`
}

func viewUpload(c *call, in uploadInput) (*reply, error) {
	if in.Size > intake.MaxBytes {
		return nil, intake.TooBig()
	}
	if in.Schedule != "" {
		state, err := c.open(in.Schedule)
		if err != nil {
			return nil, err
		} else if state.Role < planner.Editor {
			return nil, plan.Refuse(plan.Forbidden, uploadNeedsEditor.With())
		}
	} else if c.caller.Schedule != "" || c.caller.Limit < planner.Editor {
		return nil, plan.Refuse(plan.Forbidden, uploadNeedsEditor.With())
	}
	chunk, err := decodeBase64("data", in.Data)
	if err != nil {
		return nil, err
	}
	key := uploadKey{c.planner, c.caller, plan.Shorten(in.Upload, 100)}
	data, err := uploads.add(key, in.Offset, in.Size, chunk, c.planner.Now())
	if err != nil {
		return nil, err
	}
	answer := uploadAnswer{Received: len(data)}
	if len(data) == in.Size {
		// The file stays after a refusal, so that it need not be sent again with the option that settles it.
		imported, err := c.importFile(files.File{Name: in.FileName, Data: data}, importInput{Schedule: in.Schedule, readArgs: in.readArgs})
		if err != nil {
			return nil, err
		}
		answer.Result = imported.Data
		uploads.drop(key)
	}
	text, err := json.Marshal(answer)
	return &reply{Text: string(text)}, err
}

// Limits on the files that are on their way.
const (
	uploadLife     = 10 * time.Minute
	maxUploads     = 1_000
	maxUploadBytes = 4 * intake.MaxBytes
)

type uploadKey struct {
	planner *planner.Planner
	caller  planner.Caller
	name    string
}

type upload struct {
	data    []byte
	expires time.Time
}

// uploadBuffers hold chunks in this process's memory, so all the chunks of one file must reach the same process.
type uploadBuffers struct {
	mutex sync.Mutex
	open  map[uploadKey]upload
}

var uploads = uploadBuffers{open: map[uploadKey]upload{}}

// add appends a chunk, and returns all that has arrived. A chunk that is sent twice counts once.
func (b *uploadBuffers) add(key uploadKey, offset, size int, chunk []byte, now time.Time) ([]byte, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	maps.DeleteFunc(b.open, func(_ uploadKey, u upload) bool { return now.After(u.expires) })
	data, held := b.open[key].data, len(chunk)
	for _, u := range b.open {
		held += len(u.data)
	}
	switch {
	case offset < 0 || offset > len(data) || max(offset+len(chunk), len(data)) > size:
		return nil, plan.Refuse(plan.Conflict, chunkOutOfPlace.With(len(data), size))
	case held > maxUploadBytes || data == nil && len(b.open) >= maxUploads:
		return nil, plan.Refuse(plan.TooLarge, tooManyUploads.With())
	}
	data = append(data, chunk[min(len(data)-offset, len(chunk)):]...)
	b.open[key] = upload{data, now.Add(uploadLife)}
	return data, nil
}

func (b *uploadBuffers) drop(key uploadKey) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	delete(b.open, key)
}
