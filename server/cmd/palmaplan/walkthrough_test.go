package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	fencedBlock = regexp.MustCompile("(?s)```(\\w+)\n(.*?)```")
	proposalID  = regexp.MustCompile(`apply_patch proposal=(\w+)`)
)

// The page's csv block is the plan, its sh blocks are run in order, and each line of a text block must be in the last answer.
func TestTheWalkthroughRunsAsWritten(t *testing.T) {
	m := newMachine(t)
	page, err := os.ReadFile("../../../docs/walkthrough.md")
	m.must(err)
	folder := t.TempDir()
	answer := ""
	for _, block := range fencedBlock.FindAllStringSubmatch(string(page), -1) {
		language, content := block[1], block[2]
		switch language {
		case "csv":
			m.must(os.WriteFile(filepath.Join(folder, "move.csv"), []byte(content), 0o600))
		case "sh":
			if offered := proposalID.FindStringSubmatch(answer); offered != nil {
				content = strings.ReplaceAll(content, "PROPOSAL", offered[1])
			}
			answer = m.script(folder, content)
		case "text":
			for line := range strings.Lines(content) {
				if !strings.Contains(answer, strings.TrimSpace(line)) {
					t.Errorf("the page quotes %q, which is not in:\n%s", line, answer)
				}
			}
		}
	}

	if plan := m.output("call", "--text", "diff_versions", `{"schedule":"Office move"}`); !strings.Contains(plan, "Finish unchanged") {
		t.Errorf("the plan is not back on its baseline's finish:\n%s", plan)
	}
	report, err := os.ReadFile(filepath.Join(folder, "report.pdf"))
	m.must(err)
	if !bytes.HasPrefix(report, []byte("%PDF-")) {
		t.Error("the report is no PDF")
	}
}

// script runs shell commands in which palmaplan is this machine's, and gives what they print.
func (m machine) script(folder, commands string) string {
	m.Helper()
	shell := exec.Command("sh", "-ec", `palmaplan() { "$0" "$@"; }`+"\n"+commands, binary)
	shell.Env = m.command().Env
	shell.Dir = folder
	printed, err := shell.CombinedOutput()
	if err != nil {
		m.Fatalf("%s%v:\n%s", commands, err, printed)
	}
	return string(printed)
}
