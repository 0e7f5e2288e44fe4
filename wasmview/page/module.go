package page

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/base64"
	"errors"
	"io"
	"sync"

	"github.com/ulikunitz/xz"
)

//go:embed dist/module.wasm.xz
var packedModule []byte

// moduleForHosts is the module as xz, in base64: hosts limit the size of a page.
func moduleForHosts() string { return base64.StdEncoding.EncodeToString(packedModule) }

// moduleForLinks is the module as gzip, in base64: /embed has no size limit, and browsers unpack gzip faster.
var moduleForLinks = sync.OnceValue(func() string { return gzipped(unpackedModule()) })

// gzipped packs a part of the program, and gives it in base64.
func gzipped(part io.Reader) string {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := io.Copy(writer, part)
	if err := errors.Join(err, writer.Close()); err != nil {
		panic(err)
	}
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

// PrepareEmbed does the work that the first call to WriteEmbed would otherwise wait for.
func PrepareEmbed() { moduleForLinks() }

func unpackedModule() io.Reader {
	reader, err := xz.NewReader(bytes.NewReader(packedModule))
	if err != nil {
		panic(err) // the module is part of the program
	}
	return reader
}
