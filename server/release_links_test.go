package server_test

// useLinks has a new schedule follow a block of another, which then moves, starts and is deleted.
func (s *site) useLinks(token string) {
	source := s.do(token, "create_schedule", `{"name":"Supplier","start":"2027-03-01","commands":[{"op":"add_block","label":"Test","duration":"4d"}]}`, "schedule_id")
	s.do(token, "create_schedule", `{"name":"Follower","start":"2027-03-01","commands":[{"op":"add_block","label":"Pack"},
		{"op":"add_link","from_schedule":"Supplier","from":"Test","to":"Pack","type":"SS","lag":"50%"}]}`, "")
	s.do(token, "move_periods", about(source, `"blocks":["Test"],"by":"2d"`), "")
	s.do(token, "apply_patch", about(source, `"commands":[{"op":"update_progress","block":"Test","percent":25}]`), "")
	s.do(token, "delete_schedule", about(source, ""), "")
}
