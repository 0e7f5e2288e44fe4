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
	palmaplan = flag.String("palmaplan", "", "the program")
	mpxj      = flag.String("mpxj", "", "the conda environment that holds MPXJ")
	launches  = flag.Int("launches", 5, "how many times each process is run")
	readings  = flag.Int("readings", 150, "how many times one process reads a file; the last third count")
)

func main() {
	flag.Parse()
	if err := run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

// comparison is one figure of ours and of MPXJ's.
type comparison struct {
	what         string
	ours, theirs float64
	goal         float64
}

func run(paths []string) error {
	if len(paths) == 0 {
		return errors.New("name some files: make bench-mpp FILES='a.mpp b.mpp'")
	}
	classes, err := os.MkdirTemp("", "mppbench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(classes)
	java, err := compileReader(classes)
	if err != nil {
		return err
	}
	// The processes come first: Linux counts this one's memory, which reading increases, in the peak of those that it starts.
	results := make([][]comparison, len(paths))
	for _, compare := range []func(javaReader, string) ([]comparison, error){compareProcesses, compareReading} {
		for i, path := range paths {
			found, err := compare(java, path)
			if err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
			results[i] = append(results[i], found...)
		}
	}
	return report(paths, results)
}

func report(paths []string, results [][]comparison) (missed error) {
	fmt.Printf("%-24s %-20s %10s %10s %7s %5s\n", "File", "", "PalmaPlan", "MPXJ", "Ratio", "Goal")
	for i, path := range paths {
		for _, c := range results[i] {
			ratio := c.theirs / c.ours
			fmt.Printf("%-24s %-20s %10.1f %10.1f %7.1f %5.0f\n", filepath.Base(path), c.what, c.ours, c.theirs, ratio, c.goal)
			if ratio < c.goal {
				missed = errors.New("a goal is missed")
			}
		}
	}
	return missed
}

// javaReader gives the command that reads a file so many times with MPXJ.
type javaReader func(path string, count int) *exec.Cmd

func compileReader(classes string) (javaReader, error) {
	jars, _ := filepath.Glob(filepath.Join(*mpxj, "lib/python3*/site-packages/mpxj/lib"))
	if len(jars) == 0 {
		return nil, fmt.Errorf("MPXJ is not in %q", *mpxj)
	}
	classPath := jars[0] + "/*:" + classes
	programs := filepath.Join(*mpxj, "lib/jvm/bin")
	compile := exec.Command(filepath.Join(programs, "javac"), "-cp", classPath, "-d", classes, "hostharness/mppbench/Read.java")
	compile.Stderr = os.Stderr
	return func(path string, count int) *exec.Cmd {
		return exec.Command(filepath.Join(programs, "java"), "-Dlog4j2.statusLoggerLevel=OFF", "-cp", classPath, "Read", path, strconv.Itoa(count))
	}, compile.Run()
}

// costs are those of one program's launches.
type costs struct{ milliseconds, megabytes []float64 }

func (c *costs) measure(command *exec.Cmd) error {
	start := time.Now()
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	c.milliseconds = append(c.milliseconds, milliseconds(time.Since(start)))
	kilobytes := command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	c.megabytes = append(c.megabytes, float64(kilobytes)/1024)
	return nil
}

// compareProcesses sets a whole analysis beside a JVM that only reads the file. They take turns, to share any load.
func compareProcesses(java javaReader, path string) ([]comparison, error) {
	var ours, theirs costs
	for range *launches {
		if err := errors.Join(ours.measure(exec.Command(*palmaplan, "analyze", path)), theirs.measure(java(path, 1))); err != nil {
			return nil, err
		}
	}
	return []comparison{
		{"whole process, ms", median(ours.milliseconds), median(theirs.milliseconds), processGoal},
		{"peak memory, MB", median(ours.megabytes), median(theirs.megabytes), memoryGoal},
	}, nil
}

// compareReading times from the file on the disk to a schedule, once the program is warm.
func compareReading(java javaReader, path string) ([]comparison, error) {
	output, err := java(path, *readings).Output()
	if err != nil {
		return nil, err
	}
	nanoseconds, err := strconv.ParseInt(strings.TrimSpace(string(output)), 10, 64)
	if err != nil {
		return nil, err
	}
	times := make([]float64, *readings)
	for i := range times {
		start := time.Now()
		file, err := files.Open(path)
		if err != nil {
			return nil, err
		}
		if _, err := files.Read(file, files.Options{Today: plan.DayOf(start.Year(), int(start.Month()), start.Day())}); err != nil {
			return nil, err
		}
		times[i] = milliseconds(time.Since(start))
	}
	return []comparison{{"warm reading, ms", median(times[len(times)*2/3:]), milliseconds(time.Duration(nanoseconds)), readingGoal}}, nil
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}
