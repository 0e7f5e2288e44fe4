package files

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/backup"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// headBytes is how much of a file tells whether PalmaPlan wrote it.
const headBytes = 1024

var zipOpening = []byte("PK\x03\x04")

// Open reads a file from the user's own disk, stopping as soon as it is known to be too large.
func Open(path string) (File, error) {
	file := File{Name: filepath.Base(path), local: true}
	if err := file.fill(path); err != nil {
		return file, plan.Refuse(plan.NotFound, cannotOpen.With(err.Error()))
	}
	return file, nil
}

func (f *File) fill(path string) error {
	source, err := os.Open(path)
	if err != nil {
		return err
	}
	defer source.Close()
	var whole bytes.Buffer
	if info, err := source.Stat(); err == nil {
		whole.Grow(int(min(info.Size(), intake.MaxBytes)) + bytes.MinRead)
	}
	_, err = whole.ReadFrom(io.LimitReader(source, intake.MaxBytes+1))
	f.Data = whole.Bytes()
	if err != nil || len(f.Data) <= intake.MaxBytes {
		return err
	}
	limit := f.limit()
	if bytes.HasPrefix(f.Data, zipOpening) { // a zip's index is at its end, so who wrote it is not known yet
		limit = intake.MaxOwnBytes
	}
	_, err = whole.ReadFrom(io.LimitReader(source, limit-intake.MaxBytes))
	f.Data = whole.Bytes()
	return err
}

// limit is the size that a file may have. What PalmaPlan exported can be read back from the disk: the limits
// of a schedule keep it within MaxOwnBytes, but nothing bounds a backup's history.
func (f File) limit() int64 {
	head := f.Data[:min(len(f.Data), headBytes)]
	if archive := f.archive(); archive != nil {
		head = headOf(archive, "docProps/app.xml")
	}
	switch {
	case !f.local || !bytes.Contains(bytes.ToLower(head), bytes.ToLower([]byte(intake.Product))):
		return intake.MaxBytes
	case bytes.HasPrefix(f.Data, []byte(backup.Opening)):
		return math.MaxInt64
	}
	return intake.MaxOwnBytes
}

// size is a file's length or, for an archive, that of its content.
func (f File) size() int64 {
	var unzipped int64
	if archive := f.archive(); archive != nil {
		for _, entry := range archive.File {
			unzipped += int64(min(entry.UncompressedSize64, intake.MaxOwnBytes+1))
		}
	}
	return max(unzipped, int64(len(f.Data)))
}

func (f File) archive() *zip.Reader {
	if !bytes.HasPrefix(f.Data, zipOpening) {
		return nil
	}
	archive, _ := zip.NewReader(bytes.NewReader(f.Data), int64(len(f.Data)))
	return archive
}

func headOf(archive fs.FS, name string) []byte {
	part, err := archive.Open(name)
	if err != nil {
		return nil
	}
	defer part.Close()
	head, _ := io.ReadAll(io.LimitReader(part, headBytes))
	return head
}
