package server_test

import (
	"encoding/json"
	"net/http"
	"os"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/server/auth"
	"github.com/palmaplan/palmaplan/server/planner"
)

// everyCommand is a schedule's life, a patch a line.
const everyCommand = `
{"op":"add_member","name":"Noor","capacity":80,"role":"Électricienne"},{"op":"add_member","name":"Temp"},{"op":"add_group","name":"Build","color":"teal","notes":"Phase 1"}
{"op":"add_calendar","name":"Cutover","working_days":["sat","sun"],"hours":"06:00-14:00"},{"op":"add_calendar","name":"Spare"},{"op":"add_group","name":"Spare"}
{"op":"add_line","name":"Rig","group":"Build","member":"Noor"},{"op":"add_block","label":"Rewire","line":"Rig","duration":"2w","tags":["site","été"],"color":"#336699","notes":"L’armoire \"B\"; 50% \\ <b>\nline 2 😀"}
{"op":"add_block","label":"Cure","group":"Build","duration":"3ed","after":["Rewire FS+2ed"]},{"op":"add_block","label":"Switch","calendar":"Cutover","duration":"4h"}
{"op":"add_block","label":"Test","duration":"1w","after":["Build"],"estimate":["4d","5d","9d"]},{"op":"add_milestone","label":"Go live","after":["Test"],"deadline":"2027-06-30"}
{"op":"add_link","from":"Rewire","to":"Switch","type":"SS","lag":"50%"},{"op":"add_link","from":"Switch","to":"Test","type":"FF","lag":"-1d"},{"op":"add_link","from":"Cure","to":"Switch","type":"SF"}
{"op":"add_action","block":"Rewire","label":"Order","member":"Noor","due":"2027-03-05"},{"op":"add_action","block":"Rewire","label":"Check"},{"op":"assign","blocks":["Test"],"member":"Temp","percent":50}
{"op":"set_calendar","holidays":"FR","add_exceptions":[{"from":"2027-03-13","hours":"09:00-12:00","name":"Open day"},{"from":"2027-12-24","to":"2027-12-31"}]}
{"op":"move_periods","blocks":["Rewire"],"by":"3d"},{"op":"resize_period","block":"Test","duration":"6.5d"}
{"op":"split_block","block":"Rewire","from":"2027-03-10","to":"2027-03-11"}
{"op":"update_block","block":"Test","constraint":"snet","constraint_date":"2027-04-05"},{"op":"update_block","block":"Go live","pinned":true}
{"op":"add_group","name":"Inner","parent":"Build"},{"op":"update_group","group":"Inner","not_before":"2027-03-08","deadline":"2027-05-28"},{"op":"update_line","line":"Rig","name":"Test rig"}
{"op":"update_group","group":"Build","name":"Bâtir","members":["Temp 10%"]},{"op":"update_link","from":"Switch","to":"Test","lag":"1d"},{"op":"update_member","member":"Temp","capacity":200}
{"op":"update_action","action":"Check","status":"doing"},{"op":"set_action_status","action":"Order","status":"done"},{"op":"unassign","blocks":["Test"],"member":"Temp"}
{"op":"add_field","name":"Risk","choices":["low","high"]},{"op":"add_field","name":"Margin","type":"number","money":true},{"op":"update_block","block":"Test","fields":{"Risk":"high","Margin":"12.5","Old":"yes"}}
{"op":"update_group","group":"Inner","fields":{"Risk":"low"}},{"op":"update_field","field":"Risk","name":"Risk level"},{"op":"delete_field","field":"Old"}
{"op":"add_member","name":"Hugo","calendar":"Cutover","working_days":["mon","tue","sat"]},{"op":"add_block","label":"Wire","work":"6d","members":["Hugo"]},{"op":"assign","blocks":["Wire"],"member":"Noor","work":"2d","delay":"1d"}
{"op":"update_progress","block":"Wire","percent":20,"actual_work":"1d"},{"op":"update_progress","block":"Wire","actual_work":"4h","member":"Noor"},{"op":"update_block","block":"Wire","members":["Noor","Temp"]}
{"op":"set_absences","member":"Temp","add":[{"from":"2027-04-05","to":"2027-04-09"}]}
{"op":"set_absences","member":"Temp","remove":[{"from":"2027-04-07"}]}
{"op":"duplicate","item":"Bâtir","name":"Wave 2","by":"110w"}
{"op":"reorder","item":"Wave 2","before":"Bâtir"},{"op":"delete_link","from":"b2","to":"Switch"}
{"op":"delete","items":["Wave 2","Temp","c3","g2"]},{"op":"add_block","label":"Gone"},{"op":"delete","items":["Gone"]}
{"op":"set_settings","mode":"auto","deadline":"2027-07-30","notes":"Signed"},{"op":"reschedule"}
{"op":"update_progress","block":"Switch","percent":100},{"op":"update_progress","block":"Rewire","percent":40},{"op":"reschedule_unfinished","status_date":"2027-03-19"}
{"op":"restore_version","version":"12"}
{"op":"add_block","label":"Finishes"},{"op":"add_block","label":"Paint"},{"op":"add_block","label":"Sweep"},{"op":"indent","items":["Paint","Sweep"]},{"op":"outdent","items":["Sweep"]}
{"op":"save_view","name":"By person","filter":"tag:site","columns":["end","notes:240"],"group_by":"people","sort":"-start","zoom":"week"},{"op":"save_view","name":"Old"},{"op":"delete_view","name":"Old"}
{"op":"set_settings","mode":"manual"},{"op":"update_block","block":"Cure","locked":true}
`

// credentials were made for one fixture, and open nothing else.
type credentials struct {
	Passwords                map[string]string // by e-mail address
	Token, ReadOnlyToken     string
	Cookie, Invitation       string
	Client, Access, Refresh  string
	Link, Share, FilterShare string // paths
	Portfolio, Feed          string // paths; 0.1.0 has neither
	Schedule, Proposal       string
	Request                  json.RawMessage // of a move that was carried out
}

// everyRule is a patch for levelledProject.
const everyRule = `{"op":"add_group","name":"Works"},{"op":"add_block","label":"Dig","group":"Works"},{"op":"update_group","group":"Works","pinned":true},
{"op":"set_settings","out_of_sequence":"override","deadline":"2027-04-30","from_finish":true,"links_first":true,"open_ends_critical":true,"longest_path":true,"critical_float":"2d"},
{"op":"add_block","label":"Meet","duration":"1h","repeat":"weekly","until":"2027-03-15"},{"op":"update_series","series":"Meet","duration":"2h"},
{"op":"add_milestone","label":"Invoice","repeat":"monthly","until":"2027-04-01"},{"op":"add_block","label":"Tour","repeat":"daily","until":"2027-03-02"},{"op":"delete_series","series":"Tour"},
{"op":"set_settings","currency":"EUR","budget":"9000.50"},{"op":"update_group","group":"Works","fixed_cost":-20},{"op":"add_member","name":"Travel","kind":"expense"},
{"op":"add_member","name":"Crew","rate":"600/d","overtime_rate":"900/d","cost_per_use":15,"rate_from":"2027-02-01","rate_table":"B"},{"op":"add_member","name":"Sand","kind":"material","rate":"12.5/t"},
{"op":"add_block","label":"Fill","fixed_cost":300,"accrual":"end"},{"op":"assign","blocks":["Fill"],"member":"Crew","rate_table":"B"},{"op":"update_progress","block":"Fill","actual_cost":40,"actual_work":"2h"},
{"op":"assign","blocks":["Fill"],"member":"Sand","quantity":2.5},{"op":"assign","blocks":["Fill"],"member":"Travel","amount":80},
{"op":"add_block","label":"Manage","spans":["Works"]},{"op":"add_block","label":"Option","inactive":true,"priority":100}`

// levelledProject has a levelling delay, which only an import can set.
const levelledProject = `<Project xmlns="http://schemas.microsoft.com/project"><StartDate>2027-03-01T08:00:00</StartDate><Tasks><Task>
<UID>1</UID><Name>Survey</Name><Start>2027-03-02T08:00:00</Start><Finish>2027-03-02T17:00:00</Finish><Duration>PT8H0M0S</Duration>
<LevelingDelay>14400</LevelingDelay></Task></Tasks></Project>`

// mixedProjects has one project that overrides logic and one that retains it, so the first one's blocks are marked.
const mixedProjects = `ERMHDR	19.12
%T	PROJECT
%F	proj_id	proj_short_name	plan_start_date	last_recalc_date
%R	1	North	2027-03-01 08:00	2027-03-03 08:00
%R	2	South	2027-03-01 08:00	2027-03-03 08:00
%T	SCHEDOPTIONS
%F	proj_id	sched_retained_logic	sched_progress_override
%R	1	N	Y
%R	2	Y	N
%T	TASK
%F	task_id	proj_id	task_name	status_code	target_drtn_hr_cnt	remain_drtn_hr_cnt	early_start_date	early_end_date	act_start_date
%R	1	1	Dig	TK_Active	40	24	2027-03-03 08:00	2027-03-05 17:00	2027-03-01 08:00
%R	2	2	Pour	TK_Active	40	24	2027-03-03 08:00	2027-03-05 17:00	2027-03-01 08:00
%E
`

func (s *site) sample(name string) string {
	content, err := os.ReadFile("files/testdata/" + name)
	s.must(err)
	return s.fileArguments(name, string(content))
}

func (s *site) fileArguments(name, content string) string {
	encoded, err := json.Marshal(map[string]string{"file_name": name, "content": content})
	s.must(err)
	return string(encoded)
}

// useEverything goes through the tools, the screen and OAuth as a team would.
func (s *site) useEverything() credentials {
	ada, bo, leaver := s.account("ada"), s.account("bo"), s.account("cy")
	c := credentials{Passwords: map[string]string{ada.email: password, bo.email: password}, Token: ada.newToken(), Cookie: bo.cookie}
	id := s.do(c.Token, "create_schedule", `{"name":"Déménagement","start":"2027-03-01"}`, "schedule_id")
	do := func(tool, arguments, field string) string {
		s.Helper()
		return strings.TrimPrefix(s.do(c.Token, tool, about(id, arguments), field), releaseOrigin)
	}
	for commands := range strings.Lines(strings.TrimSpace(everyCommand)) {
		do("apply_patch", `"commands":[`+commands+`]`, "")
	}
	do("save_version", `"name":"Contrat signé"`, "")
	do("manage_members", `"update":[{"member":"Noor","email":"noor@example.com"}]`, "")
	do("set_absences", `"member":"Noor","add":[{"from":"2027-05-03","to":"2027-05-07"}],"reason":"Training"`, "")
	do("share_schedule", `"email":"bo@example.com","role":"viewer"`, "")
	do("share_schedule", `"email":"cy@example.com","role":"editor"`, "")

	s.do(leaver.newToken(), "move_periods", about(id, `"blocks":["Test"],"by":"1d","request_id":"view-1"`), "")
	moved, err := s.Planner.Open(s.Context(), planner.Local(planner.ViaCLI), id)
	s.must(err)
	s.expect("an undo on the screen", ada.post("/schedules/"+id+"/history", "rank", strconv.Itoa(moved.Rank)), http.StatusSeeOther, "")
	if redone := s.Tools.Call(s.Context(), planner.Local(planner.ViaCLI), "redo", json.RawMessage(about(id, ""))); redone.IsError {
		s.Fatal(redone.StructuredContent)
	}
	_, err = s.Auth.Erase(s.Context(), leaver.email, "")
	s.must(err)
	c.Schedule, c.Request = id, json.RawMessage(about(id, `"blocks":["Test"],"by":"2d","reason":"Late delivery","request_id":"once"`))
	s.do(c.Token, "move_periods", string(c.Request), "")
	do("apply_patch", `"proposal":"`+do("what_if", `"commands":[{"op":"resize_period","block":"Test","duration":"8d"}]`, "proposal")+`"`, "")
	do("propose_fixes", `"goal":"links","iterations":2`, "")
	c.Proposal = do("what_if", `"commands":[{"op":"add_block","label":"Proposed","after":["Test"]}]`, "proposal")

	c.Link, c.Share = do("show_schedule", "", "url"), do("share_schedule", `"link":"Client"`, "url")
	c.FilterShare = do("share_schedule", `"link":"Supplier","filter":"tag:site"`, "url")
	c.ReadOnlyToken = s.token(auth.TokenSpec{Email: ada.email, ReadOnly: true, Schedule: id})
	s.do(c.Token, "import_schedule", s.sample("plan.xml"), "")
	s.do(c.Token, "delete_schedule", about(s.do(c.Token, "import_schedule", s.sample("plan.xer"), "schedule_id"), ""), "")
	s.do(c.Token, "import_schedule", s.fileArguments("mixed.xer", mixedProjects), "")
	levelled := s.do(c.Token, "import_schedule", s.fileArguments("levelled.xml", levelledProject), "schedule_id")
	s.do(c.Token, "apply_patch", about(levelled, `"commands":[`+everyRule+`]`), "")
	s.usePeople(levelled)
	s.useLinks(c.Token)

	app := s.register(backHome)
	c.Client = app.id
	c.Access, c.Refresh = app.connectTo(ada)
	invitation, err := s.Auth.Invite(s.Context(), "di@example.com", "Di")
	s.must(err)
	c.Invitation = invitation.URL("")
	c.Portfolio = do("show_schedule", `"view":"portfolio"`, "url")
	c.Feed = ada.makeFeed()
	do("status_report", `"commentary":"The movers are booked."`, "")
	s.expect("a wrong password", (&person{site: s}).post("/sign-in", "email", bo.email, "password", "wrong"), http.StatusForbidden, "")
	s.expect("half a file", s.callWith(c.Token, "view_upload", `{"upload":"u","size":18,"data":"bmFtZSxkdXJh"}`), http.StatusOK, `received\":9`)
	return c
}

// useCredentials wants each way in to work as it did. It reads no wording and no computed date.
func (s *site) useCredentials(c credentials, proposed planState) {
	for email, password := range c.Passwords {
		s.expect(email, s.signIn(email, password).open("/schedules/"+c.Schedule+"/history"), http.StatusOK, "Late delivery")
	}
	s.expect("the session", (&person{site: s, cookie: c.Cookie}).open("/account"), http.StatusOK, "bo@example.com")
	s.expect("the invitation", s.get(s.url+c.Invitation), http.StatusOK, "di@example.com")
	refreshed, _ := s.tokensIn(app{site: s, id: c.Client}.refresh(c.Refresh))
	for _, token := range []string{c.Token, c.ReadOnlyToken, c.Access, refreshed} {
		s.do(token, "get_schedule", about(c.Schedule, ""), "")
	}
	if got := outcomeOf(s.callWith(c.ReadOnlyToken, "undo", about(c.Schedule, ""))); got != "forbidden" {
		s.Errorf("the read-only token's write: %s", got)
	}
	for _, link := range []string{c.Link, c.Share, c.FilterShare} {
		page := s.get(s.url + link)
		if s.expect("a link", page, http.StatusOK, "Rewire"); strings.Contains(page.body, "Go live") == (link == c.FilterShare) {
			s.Error("a link shows more or less than it did")
		}
	}
	if c.Portfolio != "" {
		s.expect("the portfolio's link", s.get(s.url+c.Portfolio), http.StatusOK, "Déménagement")
		s.expect("the calendar feed", s.get(s.url+c.Feed), http.StatusOK, "BEGIN:VCALENDAR")
	}
	s.expect("the file's other half", s.callWith(c.Token, "view_upload", `{"upload":"u","size":18,"offset":9,"data":"dGlvbgpBLDEK"}`), http.StatusOK, "schedule_id")

	s.do(c.Token, "move_periods", string(c.Request), "") // were it carried out again, the proposal would be stale
	s.do(c.Token, "apply_patch", about(c.Schedule, `"proposal":"`+c.Proposal+`"`), "")
	state, err := s.Planner.Open(s.Context(), planner.Local(planner.ViaCLI), c.Schedule)
	s.must(err)
	s.wantSame("the accepted proposal", stateOf(state.Schedule), proposed)
	for range 3 { // the last two are the release's own writes
		s.do(c.Token, "undo", about(c.Schedule, ""), "")
	}
}
