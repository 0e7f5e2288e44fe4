package tools

import (
	"encoding/json"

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
	received, data, err := c.planner.Upload(c.ctx, c.caller, planner.Chunk{Upload: in.Upload, Offset: in.Offset, Size: in.Size, Data: chunk})
	if err != nil {
		return nil, err
	}
	answer := uploadAnswer{Received: received}
	if received == in.Size {
		// The file stays after a refusal, so that it need not be sent again with the option that settles it.
		imported, err := c.importFile(files.File{Name: in.FileName, Data: data}, importInput{Schedule: in.Schedule, readArgs: in.readArgs})
		if err != nil {
			return nil, err
		}
		answer.Result = imported.Data
		_ = c.planner.DropUpload(c.ctx, c.caller, in.Upload) // the import stands, and the file expires anyway
	}
	text, err := json.Marshal(answer)
	return &reply{Text: string(text)}, err
}
