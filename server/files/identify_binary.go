package files

import (
	"bytes"

	"github.com/palmaplan/palmaplan/server/files/compound"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/mpp"
)

// identifyArchive tells a workbook from an OpenDocument file, whose type stands uncompressed at its start.
func identifyArchive(data []byte) (source, error) {
	head := data[:min(len(data), 200)]
	switch {
	case bytes.Contains(head, []byte("application/vnd.oasis.opendocument.spreadsheet")):
		return source{}, intake.Invalid(&openDocumentSheet)
	case bytes.Contains(head, []byte("application/vnd.oasis.opendocument.")):
		return source{}, intake.Invalid(&unknownFormat)
	}
	return source{format: formatXLSX, data: data}, nil
}

// identifyCompound tells apart the binary files of Microsoft's programs, by the streams that they hold.
func identifyCompound(data []byte) (source, error) {
	container, err := compound.Open(data)
	switch {
	case err != nil:
		return source{}, intake.Invalid(&damagedCompound)
	case mpp.Holds(container):
		return source{format: formatMPP, data: data}, nil
	case container.Has("Workbook") || container.Has("Book") || container.Has("EncryptedPackage"):
		return source{}, intake.Invalid(&binaryWorkbook)
	case container.Has("WordDocument"):
		return source{}, intake.Invalid(&wordDocument)
	}
	return source{}, intake.Invalid(&unknownFormat)
}
