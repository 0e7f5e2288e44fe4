package store

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// What a large import stores is packed with zstd. Plain, it would be several times the size of the file,
// and SQLite holds a value twice more as it stores it.

// packedPrefix opens the items of a large creation or proposal, whose packed JSON follows in base64.
// Other entries are never packed, since queries search their text.
const packedPrefix = "zstd:"

// zstdMagic opens a packed snapshot. A plain one opens with its codec's version.
var zstdMagic = []byte{0x28, 0xb5, 0x2f, 0xfd}

func pack(to io.Writer, write func(io.Writer) error) error {
	packer, err := zstd.NewWriter(to, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1))
	if err != nil {
		return err
	}
	return errors.Join(write(packer), packer.Close())
}

func unpack(to io.Writer, packed io.Reader) error {
	unpacker, err := zstd.NewReader(packed, zstd.WithDecoderConcurrency(1))
	if err != nil {
		return err
	}
	defer unpacker.Close()
	if _, err := io.Copy(to, unpacker); err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return nil
}

func isPacked(text string) bool { return strings.HasPrefix(text, packedPrefix) }

// packText gives the packed form of what a function writes, which is never in memory as a whole.
func packText(write func(io.Writer) error) (string, error) {
	var packed strings.Builder
	packed.WriteString(packedPrefix)
	letters := base64.NewEncoder(base64.StdEncoding, &packed)
	err := errors.Join(pack(letters, write), letters.Close())
	return packed.String(), err
}

// plainText unpacks a text if it is packed.
func plainText(text string) (string, error) {
	letters, packed := strings.CutPrefix(text, packedPrefix)
	if !packed {
		return text, nil
	}
	var plain strings.Builder
	err := unpack(&plain, base64.NewDecoder(base64.StdEncoding, strings.NewReader(letters)))
	return plain.String(), err
}

// plainSnapshot unpacks a snapshot if it is packed.
func plainSnapshot(data []byte) ([]byte, error) {
	if !bytes.HasPrefix(data, zstdMagic) {
		return data, nil
	}
	var plain bytes.Buffer
	err := unpack(&plain, bytes.NewReader(data))
	return plain.Bytes(), err
}
