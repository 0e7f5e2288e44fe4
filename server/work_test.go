package server_test

// makeFeed gives the path of a new calendar feed.
func (p *person) makeFeed() string {
	p.Helper()
	return p.find(p.follow(p.post("/work", "do", "make-feed")), `id="secret">[^<]*(/calendar/[^<]+)<`)
}
