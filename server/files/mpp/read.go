// Package mpp reads Microsoft Project's binary files, .mpp and .mpt, from Project 2000 on.
//
// Such a file is a small database in a compound file. A list of properties holds the project's settings and
// describes the tables: tasks, resources, assignments, links, calendars and lookup values. See table.go.
package mpp

import (
	"context"

	"github.com/palmaplan/palmaplan/server/files/compound"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/project"
)

// version is a generation of the format.
type version struct {
	number int
	header string // the stream that says whether there is a password
	folder string
}

var versions = []version{
	{14, "Props14", "114/"}, // Project 2010 and later
	{12, "Props12", "112/"}, // Project 2007
	{9, "Props9", "19/"},    // Project 2000 to 2003
}

// Keys of the header's properties.
const (
	passwordKinds = 0x35400000 // bit 0 is a password to open the file, and bit 1 one to change it
	passwordHash  = 0x35400004
	maskCode      = 0x35400007
)

type reader struct {
	version
	ctx          context.Context
	container    *compound.File
	mask         byte // that a file with a password has over its properties and rows
	properties   properties
	lookups      lookups
	ownCalendars map[int]*project.Calendar // by resource
	file         *project.File
}

// Holds reports whether a compound file is Project's, of any version.
func Holds(container *compound.File) bool {
	_, known := versionOf(container)
	return known || isOlder(container)
}

func versionOf(container *compound.File) (version, bool) {
	for _, v := range versions {
		if container.Has(v.header) {
			return v, true
		}
	}
	return version{}, false
}

// isOlder recognises Project 98 and before, by the name of the program that the file asks to be opened with.
func isOlder(container *compound.File) bool {
	program, _ := container.Read("CompObj")
	return blob(program).contains("MSProject")
}

// Read reads a project.
func Read(ctx context.Context, data []byte) (*intake.Document, error) {
	file, err := Records(ctx, data)
	if err != nil {
		return nil, err
	}
	var subprojects []string
	for i := range file.Tasks {
		if file.Tasks[i].IsSubproject {
			subprojects = append(subprojects, file.Tasks[i].Name)
			file.Tasks[i].Summary = false // with none of its tasks here, it stands for them all
		}
	}
	doc, err := project.Read(ctx, file)
	if err != nil {
		return nil, err
	}
	for _, name := range subprojects {
		doc.Count(&subprojectsMissing, name)
	}
	return doc, nil
}

// Records gives what a file holds, as Project would write it in XML.
func Records(ctx context.Context, data []byte) (*project.File, error) {
	container, err := compound.Open(data)
	if err != nil {
		return nil, damage("directory")
	}
	v, known := versionOf(container)
	if !known {
		return nil, intake.Invalid(&olderVersion)
	}
	r := &reader{version: v, ctx: ctx, container: container, file: &project.File{Size: len(data)}}
	steps := []func() error{
		r.readHeader, r.readSettings, r.readLookups, r.readCalendars, r.readResources, r.readTasks, r.readLinks, r.readAssignments,
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return r.file, nil
}

// damage refuses the file, naming the stream at fault.
func damage(part string) error { return intake.Invalid(&damaged, part) }

func (r *reader) readHeader() error {
	content, err := r.container.Read(r.header)
	if err != nil {
		return damage(r.header)
	}
	header := propertiesOf(content)
	kinds := header[passwordKinds].byteAt(0)
	// A later version may keep the mark of a password that was taken off, but not its hash.
	if kinds&1 != 0 && (r.number == 9 || header[passwordHash] != nil) {
		return intake.Invalid(&readPassword)
	}
	if code := header[maskCode].byteAt(0); kinds != 0 && code != 0 {
		r.mask = ^code
	}
	return nil
}

// stream reads from the project's folder, and takes a mask off.
func (r *reader) stream(path string, mask byte) (blob, error) {
	if err := r.ctx.Err(); err != nil {
		return nil, err
	}
	content, err := r.container.Read(r.folder + path)
	if err != nil {
		return nil, damage(path)
	}
	if mask != 0 {
		for i := range content {
			content[i] ^= mask
		}
	}
	return content, nil
}
