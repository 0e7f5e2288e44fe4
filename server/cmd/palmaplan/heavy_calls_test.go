package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/planner"
)

const heavyPassword = "correct horse battery"

func (m machine) addAccountWithPassword(email string) {
	create := m.command("account", "create", email, "--password-stdin")
	create.Stdin = strings.NewReader(heavyPassword + "\n")
	m.must(create.Run())
}

func (m machine) tokenOf(email string) string {
	return strings.TrimSpace(m.output("token", "create", "--name", "test", "--user", email))
}

// heavyCall fails unless it is served, or told when to try again.
type heavyCall func() (retry bool, err error)

// heavyMix is 20 calls to send at once.
type heavyMix struct {
	name  string
	calls []heavyCall
}

// heavyUser makes heavy calls by MCP, by links and on the screen.
type heavyUser struct {
	machine
	origin, token, formToken string
	browser                  *http.Client
	chain, large, team       string // schedules
	seeds                    atomic.Int64
}

func newHeavyUser(m machine) *heavyUser {
	u := &heavyUser{machine: m}
	u.chain = m.store(plantest.Chain(1_000))
	u.large = m.store(plantest.Large(sized(100_000)))
	u.team = m.store(plantest.Contended(sized(900)))
	u.moveChain(sized(2_000))
	m.addAccountWithPassword("ada@example.com") // the first account takes over the local user's schedules
	u.token = m.tokenOf("ada@example.com")
	return u
}

// moveChain makes edits that each move every block of the chain.
func (u *heavyUser) moveChain(edits int) {
	app := u.open()
	defer app.Close()
	for i := range edits {
		arguments := fmt.Sprintf(`{"schedule":%q,"blocks":["b1"],"by":"1d"}`, u.chain)
		if result := app.Tools.Call(u.Context(), planner.Local(planner.ViaModel), "move_periods", json.RawMessage(arguments)); result.IsError {
			u.Fatal("edit", i, result.StructuredContent)
		}
	}
}

func (u *heavyUser) signIn(origin string) {
	u.origin = origin
	jar, err := cookiejar.New(nil)
	u.must(err)
	u.browser = &http.Client{Jar: jar}
	signedIn, err := u.browser.PostForm(origin+"/sign-in", url.Values{"email": {"ada@example.com"}, "password": {heavyPassword}})
	u.must(err)
	defer signedIn.Body.Close()
	got, err := u.browser.Get(origin + "/import")
	u.must(err)
	defer got.Body.Close()
	page, err := io.ReadAll(got.Body)
	u.must(err)
	u.formToken = string(regexp.MustCompile(`name="form_token" value="([^"]+)"`).FindSubmatch(page)[1])
}

func (u *heavyUser) mixes() []heavyMix {
	times := func(count int, call heavyCall) []heavyCall { return slices.Repeat([]heavyCall{call}, count) }
	sheet := u.upload(sheetWithNotes(sized(46 << 20)))
	return []heavyMix{
		{"backups, PDFs, forecasts and a sheet", slices.Concat(
			times(4, u.download(u.chain, "json")), times(6, u.download(u.large, "pdf")), times(1, sheet),
			times(4, u.seeded("forecast", u.large, "")), times(3, u.seeded("propose_fixes", u.team, `,"goal":"overloads","seconds":0.5`)),
			times(2, u.tool("status_report", `{"schedule":"`+u.chain+`"}`)),
		)},
		{"the largest bodies", slices.Concat(times(14, sheet), times(6, u.message(sheetWithNotes(sized(15<<20)))))},
		{"XML and pictures", slices.Concat(
			times(6, u.message(longCalendars(max(sized(55), 1)))), times(2, u.upload(deepXML(sized(2_900_000)))),
			times(6, u.download(u.team, "png")), times(6, u.download(u.large, "svg")),
		)},
		{"many short rows", times(20, u.upload(shortRows(sized(plan.MaxBlocks))))},
	}
}

func (u *heavyUser) tool(name, arguments string) heavyCall {
	return func() (bool, error) {
		got, err := callTool(u.origin, u.token, name, arguments)
		refused := got.Code == string(plan.Unavailable) || err != nil && strings.HasPrefix(err.Error(), "status 503")
		if refused && strings.Contains(err.Error(), "Try again in") {
			return true, nil
		}
		return false, err
	}
}

// seeded gives each call a seed of its own, so that none is answered from a cache.
func (u *heavyUser) seeded(name, schedule, more string) heavyCall {
	return func() (bool, error) {
		return u.tool(name, fmt.Sprintf(`{"schedule":%q,"seed":%d%s}`, schedule, u.seeds.Add(1), more))()
	}
}

func (u *heavyUser) message(content string) heavyCall {
	arguments, err := json.Marshal(map[string]string{"content": content})
	u.must(err)
	return u.tool("import_schedule", string(arguments))
}

func (u *heavyUser) download(schedule, format string) heavyCall {
	address := u.mustCall(u.origin, u.token, "export_schedule", fmt.Sprintf(`{"schedule":%q,"format":%q,"link_only":true}`, schedule, format)).URL
	return func() (bool, error) { return outcomeOf(client.Get(address)) }
}

func (u *heavyUser) upload(content string) heavyCall {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	u.must(form.WriteField("form_token", u.formToken))
	file, err := form.CreateFormFile("file", "plan")
	u.must(err)
	_, err = io.WriteString(file, content)
	u.must(err)
	u.must(form.Close())
	return func() (bool, error) {
		preview, err := u.browser.Post(u.origin+"/import", form.FormDataContentType(), bytes.NewReader(body.Bytes()))
		if err != nil {
			return false, err
		}
		upload := preview.Request.URL.Query().Get("upload")
		defer u.pressInPreview(upload, "discard", "") //nolint:errcheck // One who is turned away makes room for the others.
		if preview.StatusCode != http.StatusOK {
			return outcomeOf(preview, nil)
		}
		defer preview.Body.Close()
		page, err := io.ReadAll(preview.Body)
		shown := regexp.MustCompile(`name='shown' value='(\w+)'`).FindSubmatch(page)
		if shown == nil {
			return false, errors.Join(err, fmt.Errorf("no schedule is previewed: %s", regexp.MustCompile(`role='alert'[^<]*`).Find(page)))
		}
		return u.pressInPreview(upload, "confirm", string(shown[1]))
	}
}

func (u *heavyUser) pressInPreview(upload, action, shown string) (retry bool, _ error) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for name, value := range map[string]string{"form_token": u.formToken, "upload": upload, "file_name": "plan", "do": action, "shown": shown} {
		u.must(form.WriteField(name, value))
	}
	u.must(form.Close())
	return outcomeOf(u.browser.Post(u.origin+"/import", form.FormDataContentType(), &body))
}

func outcomeOf(response *http.Response, err error) (retry bool, _ error) {
	if err != nil {
		return false, err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		_, err := io.Copy(io.Discard, response.Body)
		return false, err
	}
	if response.StatusCode == http.StatusServiceUnavailable && response.Header.Get("Retry-After") != "" {
		return true, nil
	}
	page, _ := io.ReadAll(response.Body) // the status says enough
	return false, fmt.Errorf("%s: %s", response.Status, regexp.MustCompile(`(role="alert"|id="notice").*`).Find(page))
}

func sheetWithNotes(size int) string {
	var sheet strings.Builder
	sheet.WriteString("name,duration,notes\n")
	notes := strings.Repeat("Check the slab. ", 60)
	for row := 1; sheet.Len() < size; row++ {
		fmt.Fprintf(&sheet, "Task %d,1,%s\n", row, notes)
	}
	return sheet.String()
}

func shortRows(count int) string { return "name,duration\n" + strings.Repeat("Task,1\n", count-1) }

const oneTaskInXML = `<Tasks><Task><UID>1</UID><Name>Pour</Name><Start>2027-03-01T08:00:00</Start><Duration>PT8H0M0S</Duration></Task></Tasks>`

func deepXML(depth int) string {
	return "<Project>" + strings.Repeat("<a>", depth) + strings.Repeat("</a>", depth) + oneTaskInXML + "</Project>"
}

// longCalendars is a small file whose calendars each have eight intervals a day for 175 years.
func longCalendars(count int) string {
	var hours, week, calendars, tasks strings.Builder
	for hour := 1; hour < 2*plan.MaxIntervals; hour += 2 {
		fmt.Fprintf(&hours, "<WorkingTime><FromTime>%02d:00:00</FromTime><ToTime>%02d:00:00</ToTime></WorkingTime>", hour, hour+1)
	}
	for day := 1; day <= 7; day++ {
		fmt.Fprintf(&week, "<WeekDay><DayType>%d</DayType><DayWorking>1</DayWorking><WorkingTimes>%s</WorkingTimes></WeekDay>", day, &hours)
	}
	dayOff := func(year, day int) string {
		return fmt.Sprintf("<Exception><TimePeriod><FromDate>%[1]d-01-%02[2]dT00:00:00</FromDate><ToDate>%[1]d-01-%02[2]dT23:59:00</ToDate></TimePeriod>"+
			"<Type>1</Type><DayWorking>0</DayWorking></Exception>", year, day)
	}
	for id := 1; id <= count; id++ {
		fmt.Fprintf(&calendars, "<Calendar><UID>%[1]d</UID><Name>C%[1]d</Name><IsBaseCalendar>1</IsBaseCalendar><WeekDays>%[2]s</WeekDays>"+
			"<Exceptions>%[3]s%[4]s</Exceptions></Calendar>", id, &week, dayOff(1972, id%28+1), dayOff(2147, id/28+1))
		fmt.Fprintf(&tasks, "<Task><UID>%[1]d</UID><Name>T%[1]d</Name><Start>2027-03-01T01:00:00</Start><Duration>PT8H0M0S</Duration><CalendarUID>%[1]d</CalendarUID></Task>", id)
	}
	return "<Project><CalendarUID>1</CalendarUID><Calendars>" + calendars.String() + "</Calendars><Tasks>" + tasks.String() + "</Tasks></Project>"
}
