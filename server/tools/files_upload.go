package tools

import (
	"encoding/json"

	"github.com/palmaplan/palmaplan/layout/plan"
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
	mergeArgs
}

// uploadAnswer is a chunk's receipt and, after the last, what the import gave.
type uploadAnswer struct {
	Received int `json:"received"`
	Result   any `json:"result,omitempty"`
}

func viewUpload(c *call, in uploadInput) (*reply, error) {
	request, err := c.importRequest(importInput{Schedule: in.Schedule, readArgs: in.readArgs, mergeArgs: in.mergeArgs})
	if err != nil {
		return nil, err
	}
	request.File.Name = in.FileName
	data, err := decodeBase64("data", in.Data)
	if err != nil {
		return nil, err
	}
	chunk := planner.Chunk{Upload: in.Upload, Offset: in.Offset, Size: in.Size, Data: data}
	received, imported, err := c.exchange.Upload(c.ctx, c.caller, chunk, request)
	if err != nil {
		return nil, err
	}
	answer := uploadAnswer{Received: received}
	if imported != nil {
		result, err := c.importReply(request, imported, in.mergeArgs)
		if err != nil {
			return nil, err
		}
		answer.Result = result.Data
	}
	text, err := json.Marshal(answer)
	return &reply{Text: string(text)}, err
}
