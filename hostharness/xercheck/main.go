// Command xercheck exports plans as XER, and fails if MPXJ reads other dates, work, costs, links, rates or absences.
// Run it with make check-xer. It takes further plans as files.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/files"
)

var mpxj = flag.String("mpxj", "", "the conda environment that holds MPXJ")

func main() {
	flag.Parse()
	if err := check(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func check(paths []string) error {
	plans, err := plansToCheck(paths)
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "xercheck")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	ours := facts{}
	var exported []string
	for name, a := range plans {
		path := filepath.Join(folder, name+".xer")
		if err := export(a, path); err != nil {
			return err
		}
		exported = append(exported, path)
		ours.addPlan(filepath.Base(path), a)
	}
	theirs, err := readWithMPXJ(exported)
	if err != nil {
		return err
	}
	differing := 0
	for _, name := range slices.Sorted(maps.Keys(ours)) {
		if !agree(ours[name], theirs[name]) {
			differing++
			fmt.Printf("%s: %s here, %q in MPXJ\n", name, ours[name], theirs[name])
		}
	}
	fmt.Printf("%d plans, %d facts, %d differ\n", len(plans), len(ours), differing)
	if differing > 0 {
		return errors.New("MPXJ does not read what was exported")
	}
	return nil
}

// plansToCheck gives small random plans, a large one, and those in some files, by name.
func plansToCheck(paths []string) (map[string]*layout.Analysis, error) {
	random := func(seed uint64, blocks int) *layout.Analysis {
		s := plantest.WithKinds(seed, plantest.WithWork(seed, plantest.Any(seed, blocks)))
		return layout.Analyze(plantest.WithMoney(seed, s))
	}
	plans := map[string]*layout.Analysis{"large": layout.Analyze(plantest.WithMoney(1, plantest.LargeByWork(10_000)))}
	for seed := range uint64(100) {
		plans[fmt.Sprint("seed-", seed)] = random(seed, 25)
	}
	for _, path := range paths {
		file, err := files.Open(path)
		if err != nil {
			return nil, err
		}
		imported, err := files.Read(file, files.Options{Today: plantest.Start})
		if err != nil {
			return nil, err
		}
		plans[filepath.Base(path)] = imported.Current
	}
	return plans, nil
}

func export(a *layout.Analysis, path string) error {
	format, err := files.FormatNamed("xer")
	if err != nil {
		return err
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = format.Write(context.Background(), file, files.Subject{Analysis: a, Today: plantest.Start})
	return errors.Join(err, file.Close())
}

func readWithMPXJ(paths []string) (facts, error) {
	jars, _ := filepath.Glob(filepath.Join(*mpxj, "lib/python3*/site-packages/mpxj/lib"))
	if len(jars) == 0 {
		return nil, fmt.Errorf("MPXJ is not in %q", *mpxj)
	}
	options := []string{"-Dlog4j2.statusLoggerLevel=OFF", "-cp", jars[0] + "/*", "hostharness/xercheck/Facts.java"}
	command := exec.Command(filepath.Join(*mpxj, "lib/jvm/bin/java"), append(options, paths...)...)
	command.Stderr = os.Stderr
	output, err := command.Output()
	read := facts{}
	for line := range strings.Lines(string(output)) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), "\t")
		read[name] = value
	}
	return read, err
}

// agree allows numbers to be rounded.
func agree(ours, theirs string) bool {
	ourNumber, ourErr := strconv.ParseFloat(ours, 64)
	theirNumber, theirErr := strconv.ParseFloat(theirs, 64)
	return ours == theirs || ourErr == nil && theirErr == nil && math.Abs(ourNumber-theirNumber) < 0.01
}
