package main

import (
	_ "embed" // for the two files below
	"strings"

	"github.com/palmaplan/palmaplan/server"
)

var (
	//go:embed manifest.json
	manifest string
	//go:embed start.sh
	startScript []byte
)

// bundleOf makes the MCP bundle that Claude Desktop installs, one for every system.
func bundleOf(programs []program, notices file) (file, error) {
	files := []file{
		{"manifest.json", []byte(strings.Replace(manifest, "VERSION", server.Version, 1)), plain},
		{"server/start.sh", startScript, executable},
		notices,
	}
	for _, p := range programs {
		name := "server/palmaplan-" + p.os + "-" + p.arch
		switch {
		case !p.isWindows():
			files = append(files, file{name, p.data, executable})
		case p.arch == "amd64": // Windows has no script to choose with, and on Arm it runs this one too
			files = append(files, file{name + ".exe", p.data, executable})
		}
	}
	data, err := packZip(files)
	return file{stem + ".mcpb", data, plain}, err
}
