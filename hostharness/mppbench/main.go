//go:build linux

// Command mppbench times reading .mpp files beside MPXJ, and fails if a goal is missed. Run it with make bench-mpp.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
)

// The goals: how many times MPXJ's figure is ours.
const (
	processGoal = 20
	readingGoal = 5
	memoryGoal  = 3
)

var (
	mpxj     = flag.String("mpxj", "", "the conda environment that holds MPXJ")
	launches = flag.Int("launches", 5, "how many times each process is run")
	readings = flag.Int("readings", 150, "how many times a warm process reads a file; the last third count")
	isReader = flag.Bool("read", false, "be the warm process, as Read.java is for MPXJ")
)

func main() {
	flag.Parse()
	work := compareAll
	if *isReader {
		work = readOften
	}
	if err := work(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

// readOften prints the median nanoseconds from the file on the disk to its schedule.
func readOften(paths []string) error {
	times := make([]float64, *readings)
	for i := range times {
		start := time.Now()
		file, err := files.Open(paths[0])
		if err != nil {
			return err
		}
		if _, err := files.Read(file, files.Options{Today: plan.DayOf(start.Year(), int(start.Month()), start.Day())}); err != nil {
			return err
		}
		times[i] = float64(time.Since(start))
	}
	fmt.Println(median(times[len(times)*2/3:]))
	return nil
}

func compareAll(paths []string) error {
	if len(paths) == 0 {
		return errors.New("name some files: make bench-mpp FILES='a.mpp b.mpp'")
	}
	folder, err := os.MkdirTemp("", "mppbench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	built, err := buildPrograms(folder)
	if err != nil {
		return err
	}
	var missed error
	fmt.Printf("%-24s %-24s %10s %10s %7s\n", "File", "", "PalmaPlan", "MPXJ", "Ratio")
	for _, path := range paths {
		comparisons, err := built.compare(path)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		for _, c := range comparisons {
			ratio := c.theirs / c.ours
			fmt.Printf("%-24s %-24s %10.1f %10.1f %7.1f\n", filepath.Base(path), c.what, c.ours, c.theirs, ratio)
			if ratio < c.goal {
				missed = errors.Join(missed, fmt.Errorf("%s, %s: the goal is %v", filepath.Base(path), c.what, c.goal))
			}
		}
	}
	return missed
}

type programs struct {
	palmaplan string
	java      string
	classPath string
}

// buildPrograms builds PalmaPlan as it is released, and Read.java.
func buildPrograms(folder string) (programs, error) {
	jars, _ := filepath.Glob(filepath.Join(*mpxj, "lib/python3*/site-packages/mpxj/lib"))
	if len(jars) == 0 {
		return programs{}, fmt.Errorf("MPXJ is not in %q", *mpxj)
	}
	p := programs{palmaplan: filepath.Join(folder, "palmaplan"), java: filepath.Join(*mpxj, "lib/jvm/bin/java"), classPath: jars[0] + "/*:" + folder}
	goBuild := exec.Command("go", "build", "-ldflags=-s -w", "-o", p.palmaplan, "./server/cmd/palmaplan")
	goBuild.Env = append(os.Environ(), "CGO_ENABLED=0")
	javaBuild := exec.Command(p.java+"c", "-cp", p.classPath, "-d", folder, "hostharness/mppbench/Read.java")
	var ignored costs
	return p, errors.Join(ignored.measure(goBuild), ignored.measure(javaBuild))
}

func (p programs) readWithMPXJ(path string, count int) *exec.Cmd {
	return exec.Command(p.java, "-Dlog4j2.statusLoggerLevel=OFF", "-cp", p.classPath, "Read", path, strconv.Itoa(count))
}

// comparison is one figure of ours and of MPXJ's.
type comparison struct {
	what         string
	ours, theirs float64
	goal         float64
}

// compare sets a whole analysis beside a cold JVM that only reads the file, then two warm readers side by side.
func (p programs) compare(path string) ([]comparison, error) {
	var ours, theirs, oursWarm, theirsWarm costs
	for range *launches { // in turns, to share any load
		if err := errors.Join(ours.measure(exec.Command(p.palmaplan, "analyze", path)), theirs.measure(p.readWithMPXJ(path, 1))); err != nil {
			return nil, err
		}
	}
	ourReader := exec.Command(os.Args[0], "-read", "-readings", strconv.Itoa(*readings), path)
	if err := errors.Join(oursWarm.measure(ourReader), theirsWarm.measure(p.readWithMPXJ(path, *readings))); err != nil {
		return nil, err
	}
	ourTime, ourErr := strconv.ParseFloat(oursWarm.output, 64)
	theirTime, theirErr := strconv.ParseFloat(theirsWarm.output, 64)
	return []comparison{
		{"whole process, ms", median(ours.milliseconds), median(theirs.milliseconds), processGoal},
		{"whole process, peak MB", median(ours.megabytes), median(theirs.megabytes), 0},
		{"warm reading, ms", ourTime / 1e6, theirTime / 1e6, readingGoal},
		{"warm reading, peak MB", median(oursWarm.megabytes), median(theirsWarm.megabytes), memoryGoal},
	}, errors.Join(ourErr, theirErr)
}

// costs are those of one program's launches.
type costs struct {
	milliseconds, megabytes []float64
	output                  string // of the last
}

func (c *costs) measure(command *exec.Cmd) error {
	var complaints strings.Builder
	command.Stderr = &complaints
	start := time.Now()
	output, err := command.Output()
	if err != nil {
		return fmt.Errorf("%w: %s", err, complaints.String())
	}
	c.milliseconds = append(c.milliseconds, time.Since(start).Seconds()*1000)
	kilobytes := command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	c.megabytes = append(c.megabytes, float64(kilobytes)/1024)
	c.output = strings.TrimSpace(string(output))
	return nil
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}
