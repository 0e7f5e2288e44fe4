package server

// Version is the release's number. The command line, MCP's serverInfo, the archives and the bundle all take it from here.
const Version = "0.1.0"
