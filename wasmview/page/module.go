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

// moduleForHosts is the module as xz, in base64: hosts limit the size of a page, and let it fetch nothing.
func moduleForHosts() string { return base64.StdEncoding.EncodeToString(packedModule) }

// Module is the WebAssembly module, which a link's page fetches.
var Module = sync.OnceValue(func() []byte {
	reader, err := xz.NewReader(bytes.NewReader(packedModule))
	if err != nil {
		panic(err) // the module is part of the program
	}
	module, err := io.ReadAll(reader)
	if err != nil {
		panic(err)
	}
	return module
})

// GzippedModule is Module as browsers unpack it themselves.
var GzippedModule = sync.OnceValue(func() []byte { return gzipped(Module()) })

func gzipped(part []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := writer.Write(part)
	if err := errors.Join(err, writer.Close()); err != nil {
		panic(err) // a buffer takes every write
	}
	return packed.Bytes()
}
