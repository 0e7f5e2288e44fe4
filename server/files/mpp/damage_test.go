package mpp_test

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/mpp"
)

// readOrRefuse checks that any bytes give a schedule or a worded refusal, within the memory that is estimated for them.
// All that is allocated counts, which is more than is ever held at once.
func readOrRefuse(t *testing.T, data []byte, mostBytes uint64) error {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := tryRead(data)
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > mostBytes {
		t.Errorf("%d bytes took %d KiB", len(data), allocated>>10)
	}
	var refusal *plan.Refusal
	if err != nil && !errors.As(err, &refusal) {
		t.Errorf("not a refusal: %v", err)
	}
	return err
}

const mib = 1 << 20

// estimate is the most that a small file may take.
var estimate = uint64(files.MemoryToRead(files.File{Data: sample(14, 0).file()}, files.Options{}))

func FuzzFile(f *testing.F) {
	for _, version := range allVersions {
		f.Add(sample(version, 0).file())
	}
	f.Fuzz(func(t *testing.T, data []byte) { _ = readOrRefuse(t, data, estimate) })
}

// FuzzStream changes one stream of a sound container, to get past the container's own checks.
func FuzzStream(f *testing.F) {
	var samples []map[string][]byte
	for i, version := range allVersions {
		streams := sample(version, 0).streams()
		samples = append(samples, streams)
		for at, path := range slices.Sorted(maps.Keys(streams)) {
			f.Add(uint8(i), uint8(at), streams[path])
		}
	}
	f.Fuzz(func(t *testing.T, version, at uint8, content []byte) {
		streams := maps.Clone(samples[int(version)%len(samples)])
		paths := slices.Sorted(maps.Keys(streams))
		streams[paths[int(at)%len(paths)]] = content
		_ = readOrRefuse(t, containerOf(streams), estimate)
	})
}

func TestRandomDamageGivesAScheduleOrARefusal(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	extremes := []int{0, 1, -1, -2, 1<<31 - 1, -1 << 31, 0xFFFF}
	for _, version := range allVersions {
		sound := sample(version, 0).file()
		for range 300 {
			data := slices.Clone(sound)
			for range 8 {
				copy(data[8+random.IntN(len(data)/2-8)*2:], pack(extremes[random.IntN(len(extremes))]))
			}
			_ = readOrRefuse(t, data, estimate)
		}
	}
}

func TestAFileCutShortIsRefused(t *testing.T) {
	whole := sample(14, 0).file()
	for size := 8; size < len(whole)-sectorSize; size += 300 {
		refused(t, readOrRefuse(t, whole[:size], mib), "damaged or incomplete")
	}
}

func TestAMissingOrShortStreamIsRefused(t *testing.T) {
	d := sample(14, 0)
	d.set(tasks, buildRow, cells{1279: true})
	for _, path := range []string{"Props", "TBkndTask/Fixed2Meta", "TBkndTask/FixedMeta", "TBkndTask/FixedData", "TBkndTask/VarMeta", "TBkndTask/Var2Data", "TBkndCons/FixedData"} {
		for _, kept := range []int{0, 20} {
			streams := d.streams()
			streams[d.folder()+path] = streams[d.folder()+path][:kept]
			refused(t, readOrRefuse(t, containerOf(streams), mib), "damaged or incomplete")
		}
	}
}

func TestLoopsAndHugeSizesInTheContainerAreRefused(t *testing.T) {
	const siblingAt, childAt, sizeAt, huge = 72, 76, 120, 1<<31 - 1
	sound := sample(14, 0).file()
	entry := bytes.Index(sound, pack("Props14"))
	root := bytes.Index(sound, pack("Root Entry"))
	directorySector := root/sectorSize - 1
	table := len(sound) - sectorSize
	for name, c := range map[string]struct{ at, value int }{
		"a stream of 2 GB":           {entry + sizeAt, huge},
		"an entry beside itself":     {entry + siblingAt, (entry - root) / 128},
		"a folder inside itself":     {entry + childAt, 0},
		"a directory with no end":    {table + 4*directorySector, directorySector},
		"a mini stream with no end":  {table + 4*(directorySector-3), directorySector - 4},
		"billions of small sectors":  {64, huge},
		"billions of tables of them": {72, huge},
	} {
		t.Run(name, func(t *testing.T) {
			data := slices.Clone(sound)
			copy(data[c.at:], pack(c.value))
			refused(t, readOrRefuse(t, data, mib), "damaged or incomplete")
		})
	}
}

func TestThousandsOfNestedFoldersAreRefused(t *testing.T) {
	streams := sample(14, 0).streams()
	streams[strings.Repeat("a/", 3000)+"a"] = nil
	refused(t, readOrRefuse(t, containerOf(streams), 4*mib), "damaged or incomplete")
}

func TestAFewBytesCannotStandForMany(t *testing.T) {
	d := sample(14, 0)
	streams := d.streams()
	const count = 5000
	streams[d.folder()+"TBkndTask/Var2Data"] = pack(100_002, strings.Repeat("x", 50_000))
	streams[d.folder()+"TBkndTask/VarMeta"] = pack(zeros(8), count, zeros(12), bytes.Repeat(pack(5, 0, 14), count))
	refused(t, readOrRefuse(t, containerOf(streams), 2*mib), "damaged or incomplete")
}

func TestALargeFileStaysWithinItsEstimate(t *testing.T) {
	const count = 5000
	d := sample(14, 0)
	for uid := 10; uid < count; uid++ {
		d.tables[tasks] = append(d.tables[tasks][:uid-3], cells{86: uid, 23: uid, 249: uint16(1), 14: "T", 35: at(1, 8), 36: at(1, 17), 29: tenthsPerDay, 72: true})
	}
	data := d.file()
	growing := uint64(files.MemoryToRead(files.File{Data: data}, files.Options{})) - estimate
	if err := readOrRefuse(t, data, growing); err != nil {
		t.Error(err)
	}
}

func TestReadingStopsOnceCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := mpp.Records(ctx, sample(14, 0).file())
	same(t, "error", err, context.Canceled)
}
