package tools

import (
	"encoding/json"
	"net/url"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/importform"
	"github.com/palmaplan/palmaplan/server/planner"
)

func init() {
	register(definition{
		Name: "view_upload", Title: plan.Phrase{EN: "Upload a file", FR: "Téléverser un fichier"}, Effect: writes,
		Description: "For the view: send a file in chunks. The last one imports it, or previews it with form.",
	}, viewUpload)
}

type uploadInput struct {
	Upload   string `json:"upload"`
	Size     int    `json:"size"`
	Offset   int    `json:"offset,omitempty"`
	Data     string `json:"data,omitempty"`
	Schedule string `json:"schedule,omitempty"`
	Form     string `json:"form,omitempty"` // the import dialog's fields, as in a URL
	readArgs
	mergeArgs
}

// uploadAnswer is a chunk's receipt and, after the last, what the import or the dialog gave.
type uploadAnswer struct {
	Received int    `json:"received"`
	Result   any    `json:"result,omitempty"`
	Dialog   string `json:"dialog,omitempty"`   // markup
	Proposal string `json:"proposal,omitempty"` // once the dialog is confirmed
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
	if in.Form != "" {
		return inText(c.importDialog(in, request.Into, chunk))
	}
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

// importDialog keeps a chunk if there is one, and answers the dialog once the file is whole.
func (c *call) importDialog(in uploadInput, into *planner.State, chunk planner.Chunk) (answer uploadAnswer, err error) {
	sent, err := url.ParseQuery(in.Form)
	if err != nil || len(in.Form) > maxViewState {
		return answer, invalid("form", notAForm.With())
	}
	sent.Set(importform.UploadField, in.Upload)
	sent.Set(importform.FileField, in.FileName)
	choices := importform.Parse(sent)
	if choices.Action() == importform.Discard {
		return answer, c.exchange.Discard(c.ctx, c.caller, in.Upload)
	}
	answer.Received = in.Size
	if len(chunk.Data) > 0 {
		answer.Received, err = c.exchange.Keep(c.ctx, c.caller, into, chunk)
	}
	if err != nil || answer.Received < in.Size {
		return answer, exchange.RefusalForPeople(err)
	}
	if in.Size == 0 {
		return answer, plan.Refuse(plan.Invalid, fileIsEmpty.With())
	}
	preview, err := c.exchange.Preview(c.ctx, c.caller, choices.Request(into))
	if err != nil {
		return answer, exchange.RefusalForPeople(err)
	}
	if preview.Imported != nil && preview.Imported.Proposal != nil {
		answer.Proposal = preview.Imported.Proposal.ID
		return answer, nil
	}
	dialog := importform.Dialog{Preview: preview, Choices: choices, Into: into, Lang: c.lang, Live: true}
	answer.Dialog = "<style>" + importform.CSS + "</style>" + dialog.Markup()
	return answer, nil
}
