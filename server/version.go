package server

// Version is the release's number, with "-dev" until it is made.
// The command line, MCP's serverInfo, the archives and the bundle all take it from here.
const Version = "0.2.0"
