// Package mspdi reads and writes Microsoft Project's XML format.
package mspdi

import (
	"bytes"
	"context"

	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/project"
)

// Read reads a project from UTF-8 text.
func Read(ctx context.Context, text []byte) (*intake.Document, error) {
	file := project.File{Size: len(text), IsOwnExport: isOwnExport(text)}
	if err := intake.DecodeXML(ctx, text, "Task", &file); err != nil {
		return nil, err
	}
	return project.Read(ctx, &file)
}

// signature follows the XML declaration in our own exports.
const signature = "<!-- Written by " + intake.Product + " -->"

func isOwnExport(text []byte) bool {
	const opening = 200 // bytes
	return bytes.Contains(text[:min(len(text), opening)], []byte(signature))
}
