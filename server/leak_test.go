package server_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/server/frames"
)

// The secrets that are planted. Each is one word that nothing else spells.
const (
	ancientBlock  = "zqancient"  // deleted before the version was saved
	deletedBlock  = "zqdeleted"  // in the version, and deleted since
	oldLabel      = "zqoldlabel" // in the version, and renamed since
	passingBlock  = "zqpassing"  // added after the version, and deleted before the links were made
	lateBlock     = "zqlate"     // deleted after the links were made
	proposedBlock = "zqproposed" // only in a proposal
	versionName   = "zqversion"
	changeReason  = "zqreason"
	changeAuthor  = "zqauthor"
	absenceReason = "zqsurgery"
	address       = "zqaddress"
	commentary    = "zqcomment" // the owner's, on one report
	otherBlock    = "zqother"   // in today's plan, and outside every link's filter
	fieldName     = "zqcolumn"  // a custom field that no share link names
	fieldValue    = "zqunnamed" // its value, on a block that every link shows
	namedValue    = "zqnamed"   // the value of a field that some share links name
)

var teamSecrets = []string{ancientBlock, deletedBlock, oldLabel, passingBlock, lateBlock, proposedBlock, versionName, changeReason, changeAuthor, otherBlock, fieldName, fieldValue, namedValue}

// The amounts that are planted. They are in yen, so that they are stored as they are spelled.
const (
	dailyRate   = "731904562" // and so the cost of its one day's block, beside the others
	oldRate     = "619283047" // in the version
	fixedCost   = "482615093"
	actualCost  = "395027418"
	expense     = "257840163"
	budget      = "9183746502"
	marginValue = "846209375"  // of a custom field that is money
	blockCost   = "1472359818" // dailyRate + fixedCost + expense
	totalCost   = "1867387236" // blockCost + actualCost
)

var amounts = []string{dailyRate, oldRate, fixedCost, actualCost, expense, budget, marginValue, blockCost, totalCost}

var secrets = slices.Concat([]string{absenceReason, address, commentary}, teamSecrets, amounts)

// planted is a schedule with secrets, and a link of each kind to it.
type planted struct {
	*cast
	proposal string
	rank     int
	links    map[string]string
}

func plant(t *testing.T) *planted {
	p := &planted{cast: newCast(t)}
	do := func(tool, more, key string) string { return p.do(p.tokens[0], tool, about(p.id, more), key) }
	patch := func(format string, words ...any) {
		do("apply_patch", `"reason":"`+changeReason+`","commands":[`+fmt.Sprintf(format, words...)+`]`, "")
	}
	// Each block has a line that is named otherwise, since a line outlives its block.
	const add = `{"op":"add_line","name":"L%[2]d"},{"op":"add_block","line":"L%[2]d","label":%[1]q,"notes":%[1]q,"duration":"20d"}`
	const remove = `{"op":"delete","items":[%q]}`
	for i, label := range []string{ancientBlock, deletedBlock, oldLabel, lateBlock, otherBlock} {
		patch(add, label, i)
	}
	patch(`{"op":"delete","items":["`+ancientBlock+`"]},{"op":"set_settings","currency":"JPY","budget":%s},{"op":"add_field","name":"Margin","type":"number","money":true},
		{"op":"add_member","name":"Paid","rate":"%s/d"},{"op":"add_member","name":"Travel","kind":"expense"},
		{"op":"add_block","label":"Pour more","members":["Paid"],"fixed_cost":%s,"fields":{"Margin":%s}},
		{"op":"assign","blocks":["Pour more"],"member":"Travel","amount":%s},
		{"op":"add_block","label":"Pour less"},{"op":"update_progress","block":"Pour less","actual_cost":%s}`,
		budget, oldRate, fixedCost, marginValue, expense, actualCost)
	do("save_version", `"name":"`+versionName+`"`, "")
	patch(remove+`,{"op":"update_member","member":"Paid","rate":"%s/d"}`, deletedBlock, dailyRate)
	patch(`{"op":"update_block","block":%q,"label":"Renamed","notes":""}`, oldLabel)
	patch(add, passingBlock, 9)
	patch(remove, passingBlock)
	author := p.account(changeAuthor)
	do("share_schedule", `"email":"`+author.email+`","role":"editor"`, "")
	p.do(author.newToken(), "move_periods", about(p.id, `"blocks":["Cure"],"by":"30d","reason":"`+changeReason+`"`), "")
	do("manage_members", `"update":[{"member":"Zoé","email":"`+address+`@example.org"}]`, "")
	do("set_absences", `"member":"Zoé","add":[{"from":"2027-03-02"}],"reason":"`+absenceReason+`"`, "")
	patch(`{"op":"update_block","block":"Pour","fields":{%q:%q,"Zone":%q}}`, fieldName, fieldValue, namedValue)
	patch(`{"op":"save_view","name":"Dear","filter":"cost:>%s"},{"op":"save_view","name":"Thin","filter":"margin:%s"},{"op":"save_view","name":"Coded","filter":"%s:%s"}`,
		fixedCost, marginValue, fieldName, fieldValue)
	whatIf := `"commands":[{"op":"add_block","label":"` + proposedBlock + `"}]`
	p.proposal = do("what_if", whatIf, "proposal")
	p.links = map[string]string{
		"share link":                       do("share_schedule", `"link":"All"`, "url"),
		"filtered share link":              do("share_schedule", `"link":"Some","filter":"pour"`, "url"),
		"share link with a field":          do("share_schedule", `"link":"Zones","fields":["zone"]`, "url"),
		"filtered share link with a field": do("share_schedule", `"link":"Zone","fields":["zone"],"filter":"`+fieldName+`:*"`, "url"),
		"link":                             do("show_schedule", ``, "url"),
		"editable link":                    do("show_schedule", `"editable":true`, "url"),
		"filtered link":                    do("show_schedule", `"filter":"pour"`, "url"),
		"reference's link":                 do("show_schedule", `"reference":"`+versionName+`"`, "url"),
		"comparison's link":                do("diff_versions", `"from":"`+versionName+`"`, "url"),
		"proposal's link":                  do("what_if", whatIf, "url"),
		"workload's link":                  do("get_workload", ``, "url"),
		"forecast's link":                  do("forecast", `"runs":100`, "url"),
		"report's link":                    do("status_report", ``, "url"),
		"report's PDF":                     do("status_report", ``, "pdf_url"),
		"commented report's link":          do("status_report", `"commentary":"`+commentary+`"`, "url"),
		"commented report's PDF":           do("status_report", `"commentary":"`+commentary+`","paper":"slide"`, "pdf_url"),
		"report's PDF with money":          do("status_report", `"money":true`, "pdf_url"),
		"CSV's link":                       do("export_schedule", `"format":"csv","filter":"pour"`, "url"),
		"backup's link":                    do("export_schedule", `"format":"json"`, "url"),
		"CSV's link with money":            do("export_schedule", `"format":"csv","filter":"pour","money":true`, "url"),
		"backup's link with money":         do("export_schedule", `"format":"json","money":true`, "url"),
		"link with money":                  do("show_schedule", `"money":true`, "url"),
		"report's link with money":         do("status_report", `"money":true`, "url"),
	}
	patch(remove, lateBlock)
	var feed struct{ StructuredContent struct{ Rank int } }
	p.must(json.Unmarshal([]byte(p.callBy(p.links["link"], "get_changes_since", about(p.id, ``)).body), &feed))
	p.rank = feed.StructuredContent.Rank
	return p
}

// panelStates name every panel, and every key that picks a state of the schedule.
func (p *planted) panelStates() []string {
	states := []string{"reference=" + versionName, "before=" + versionName, "proposal=" + p.proposal, "filter=zq", "filter=pour", "filter=cost:>1", "filter=unknown:1", "filter=is:slipped", "advice=report reference=1"}
	for _, panel := range frames.Panels {
		states = append(states, "view="+panel.Name, "advice="+panel.Name)
	}
	for _, rank := range p.tellingRanks() {
		states = append(states, fmt.Sprint("rank=", rank), fmt.Sprint("reference=", rank), fmt.Sprint("before=", rank), fmt.Sprint("before=1 after=", rank))
	}
	return states
}

// tellingRanks are those whose states hold, between them, every secret of the past.
func (p *planted) tellingRanks() []int { return []int{9, 13, p.rank - 1} }

type toolCall struct{ tool, arguments string }

// calls tries every tool, and asks the view's for every panel, also on top of a link's own.
func (p *planted) calls(ownPanel string) []toolCall {
	var calls []toolCall
	ask := func(tool, more string) { calls = append(calls, toolCall{tool, about(p.id, more)}) }
	for _, state := range append(p.panelStates(), "") {
		for _, base := range slices.Compact([]string{"", ownPanel}) {
			request, _ := json.Marshal(strings.ReplaceAll(state, " ", "\n") + "\n" + base + "want=page\nwidth=900\nheight=1000")
			ask("view_frame", `"state":`+string(request))
			ask("view_load", `"state":`+string(request))
			ask("view_frame", `"state":`+strings.Replace(string(request), "want=page", "", 1)) // its rows, which a page's frame may leave out
			ask("view_frame", `"state":`+strings.Replace(string(request), "want=page", "want=print", 1))
		}
	}
	for block := range 12 {
		ask("view_frame", fmt.Sprintf(`"state":%q`, fmt.Sprintf("%swant=details\nselected=b%d", ownPanel, block)))
	}
	ask("get_changes_since", `"rank":0`)
	ask("get_changes_since", `"since":"2020-01-01"`)
	ask("view_load", `"since":0`)
	for _, rank := range p.tellingRanks() {
		ask("view_load", fmt.Sprintf(`"rank":%d,"state":%q`, rank, ownPanel))
		ask("view_load", fmt.Sprintf(`"since":1,"rank":%d,"seen":"1."`, rank))
	}
	for _, format := range p.exportFormats() {
		ask("export_schedule", `"format":"`+format+`"`)
	}
	for _, reference := range []string{"", versionName, "9"} {
		view := "reference=" + reference + "\ncolumns=cost,margin,field1,field2,field3,end variance"
		ask("export_schedule", fmt.Sprintf(`"format":"svg","money":true,"view_state":%q`, view))
		ask("export_schedule", fmt.Sprintf(`"format":"json","reference":%q`, reference))
	}
	ask("diff_versions", `"proposal":"`+p.proposal+`"`)
	ask("find_items", `"kind":"versions"`)
	ask("manage_members", ``)
	ask("find_items", `"filter":"pour"`)
	ask("what_if", `"commands":[{"op":"delete","items":["Pour more"]}]`)
	return calls
}

// writes try to bring the past back into today's plan.
func (p *planted) writes() []toolCall {
	calls := []toolCall{
		{"undo", about(p.id, ``)}, {"redo", about(p.id, ``)},
		{"apply_patch", about(p.id, `"proposal":"`+p.proposal+`"`)},
		{"apply_patch", about(p.id, `"commands":[{"op":"restore_version","version":"`+versionName+`"}]`)},
		{"apply_patch", about(p.id, `"commands":[{"op":"restore_version","version":"9"}]`)},
		{"apply_patch", about(p.id, `"commands":[{"op":"restore_version","version":"unknown"}]`)},
	}
	for rank := p.rank; rank > 0; rank-- {
		calls = append(calls, toolCall{"undo", about(p.id, fmt.Sprint(`"rank":`, rank))})
	}
	return calls
}

// exportFormats reads the list from the tool's own definition, so that a new format is searched too.
func (p *planted) exportFormats() []string {
	var definition struct {
		InputSchema struct {
			Properties struct{ Format struct{ Enum []string } }
		}
	}
	content, err := os.ReadFile("tools/testdata/definitions/export_schedule.json")
	p.must(err)
	p.must(json.Unmarshal(content, &definition))
	formats := definition.InputSchema.Properties.Format.Enum
	if !slices.Contains(formats, "json") {
		p.Fatalf("the formats are %v", formats)
	}
	return formats
}

// haul is what one caller has found: each secret, with a request that gave it.
type haul struct {
	*site
	found  map[string]string
	served bool // some answer held today's plan, so the search means something
}

var downloadLink = regexp.MustCompile(`/embed/\w+/download\?[^"\s\\]+`)

// ampersands undoes JSON's escape, which is doubled in a frame.
var ampersands = strings.NewReplacer(`\\u0026`, "&", `\u0026`, "&")

var withoutSeparators = strings.NewReplacer(",", "", "\u00a0", "")

// encodedAmounts spells those that an answer holds in the binary form of the model, where their low 32 bits come first.
func encodedAmounts(body string) string {
	var found string
	for _, amount := range amounts {
		number, _ := strconv.ParseInt(amount, 10, 64)
		if strings.Contains(body, string(binary.AppendVarint(nil, int64(int32(number))))) {
			found += " " + amount
		}
	}
	return found
}

// search reads an answer, and every file that it links to. A secret that the request itself spells is no find.
func (h *haul) search(request string, r response) {
	body := unpacked(r.body)
	sent := strings.ToLower(body+fmt.Sprint(r.header)) + withoutSeparators.Replace(body) + encodedAmounts(body)
	h.served = h.served || strings.Contains(sent, "pour")
	for _, secret := range slices.Concat(secrets, linkSecrets) {
		if strings.Contains(sent, secret) && !strings.Contains(request, secret) {
			h.found[secret] = "asking for " + request
		}
	}
	if link := downloadLink.FindString(ampersands.Replace(r.body)); link != "" {
		h.search("the file of "+request, h.get(h.url+link))
	}
}

// want compares the finds with those that are allowed, of which the first must also be found.
func (h *haul) want(who string, needed, allowed []string) {
	h.Helper()
	for _, secret := range slices.Sorted(maps.Keys(h.found)) {
		if !slices.Contains(needed, secret) && !slices.Contains(allowed, secret) {
			h.Errorf("the %s gets %s by %.200s", who, secret, h.found[secret])
		}
	}
	for _, secret := range needed {
		if h.found[secret] == "" {
			h.Errorf("the %s never gets %s", who, secret)
		}
	}
	if !h.served {
		h.Errorf("the %s never gets the plan", who)
	}
}

// ownPanelOf gives the query of a link as the lines of a view's state.
func ownPanelOf(link string) string {
	parsed, _ := url.Parse(link)
	var lines strings.Builder
	for key, values := range parsed.Query() {
		if key != "t" && key != "lang" && key != "export" && key != "editable" {
			lines.WriteString(key + "=" + values[0] + "\n")
		}
	}
	return lines.String()
}

func TestALinkGivesNoSecretThatItsOwnPanelDoesNotShow(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes several seconds")
	}
	p := plant(t)
	model := unpacked(p.callBy(p.links["link with money"], "view_load", about(p.id, `"state":"want=page"`)).body)
	if !strings.Contains(encodedAmounts(model), fixedCost) {
		t.Errorf("no amount is found in a model that holds them: %.200s", model)
	}
	today := []string{otherBlock}
	reported := []string{otherBlock, versionName, deletedBlock, oldLabel, lateBlock}
	for who, rights := range map[string]struct{ needed, allowed []string }{
		"share link":                       {needed: today},
		"filtered share link":              {},
		"share link with a field":          {needed: []string{otherBlock, namedValue}},
		"filtered share link with a field": {needed: []string{namedValue}},
		"link":                             {needed: today},
		"editable link":                    {needed: today},
		"filtered link":                    {needed: today},
		"reference's link":                 {needed: today, allowed: []string{versionName}},
		"comparison's link":                {needed: []string{otherBlock, deletedBlock, oldLabel, lateBlock}},
		"proposal's link":                  {needed: []string{otherBlock, proposedBlock, lateBlock}},
		"workload's link":                  {needed: today, allowed: []string{lateBlock}},
		"forecast's link":                  {needed: today, allowed: []string{lateBlock}},
		"report's link":                    {needed: today, allowed: []string{versionName, deletedBlock, oldLabel, lateBlock}},
		"report's PDF":                     {needed: []string{versionName}, allowed: []string{otherBlock, deletedBlock, oldLabel, lateBlock}},
		"commented report's link":          {needed: []string{commentary}, allowed: reported},
		"commented report's PDF":           {needed: []string{commentary}, allowed: reported},
		"report's PDF with money":          {needed: []string{budget, totalCost}, allowed: slices.Concat(reported, amounts)},
		"link with money":                  {needed: []string{otherBlock, dailyRate, fixedCost, actualCost, expense, budget, marginValue, blockCost, totalCost}},
		"report's link with money":         {needed: []string{budget, totalCost}, allowed: append([]string{otherBlock, versionName, deletedBlock, oldLabel, lateBlock}, amounts...)},
		"CSV's link":                       {},
		"backup's link":                    {needed: []string{otherBlock, ancientBlock, deletedBlock, oldLabel, passingBlock, lateBlock, versionName}},
		"CSV's link with money":            {needed: []string{fixedCost}, allowed: amounts},
		"backup's link with money":         {needed: []string{otherBlock, ancientBlock, deletedBlock, oldLabel, passingBlock, lateBlock, versionName, oldRate}, allowed: amounts},
	} {
		link := p.links[who]
		h := &haul{site: p.site, found: map[string]string{}}
		own := p.get(link)
		p.expect("the "+who, own, http.StatusOK, "")
		h.search(ownPanelOf(link), own)
		page := p.url + "/embed/" + p.id + "?t=" + tokenOf(link)
		for _, state := range p.panelStates() {
			h.search(state, p.get(page+"&"+strings.ReplaceAll(state, " ", "&")))
		}
		exports := []string{`report.1.1.46000`, `report.9.1.46000`}
		for _, format := range p.exportFormats() {
			exports = append(exports, `{"format":"`+format+`"}`, `{"format":"`+format+`","reference":"9"}`, `{"format":"`+format+`","reference":"9","roadmap":true}`)
		}
		for _, export := range exports {
			h.search(export, p.get(strings.Replace(page, "?", "/download?export="+url.QueryEscape(export)+"&", 1)))
		}
		calls := p.writes()
		for _, row := range toolRights {
			if !slices.Contains(frames.ViewTools(), row.tool) {
				calls = append(calls, toolCall{row.tool, strings.ReplaceAll(row.arguments, "$S", p.id)})
			}
		}
		for _, call := range append(calls, p.calls(ownPanelOf(link))...) {
			h.search(call.tool+call.arguments, p.callBy(page, call.tool, call.arguments))
		}
		for _, path := range []string{"", "/history", "/versions", "/members", "/links"} {
			h.search(path, p.get(p.url+"/schedules/"+p.id+path+"?t="+tokenOf(link)))
		}
		uri := "palmaplan://schedule/" + p.id + "/json"
		h.search(uri, p.rpc(tokenOf(link), "resources/read", uri, `"uri":"`+uri+`"`))
		if !strings.Contains(who, "share link") {
			rights.allowed = append(rights.allowed, fieldName, fieldValue, namedValue)
		}
		h.want(who, rights.needed, rights.allowed)
	}
}

func TestEachRoleGetsOnlyItsOwnSecrets(t *testing.T) {
	p := plant(t)
	for actor, needed := range [][]string{secrets, slices.Concat(teamSecrets, amounts), teamSecrets, nil, teamSecrets, nil} {
		h := &haul{site: p.site, found: map[string]string{}, served: needed == nil}
		calls := p.calls("")
		for _, row := range toolRights {
			if row.rights == readers || row.rights == anyAccount {
				calls = append(calls, toolCall{row.tool, strings.ReplaceAll(row.arguments, "$S", p.id)})
			}
		}
		for _, call := range calls {
			h.search(call.tool+call.arguments, p.callWith(p.tokens[actor], call.tool, call.arguments))
		}
		uri := "palmaplan://schedule/" + p.id + "/json"
		h.search(uri, p.rpc(p.tokens[actor], "resources/read", uri, `"uri":"`+uri+`"`))
		backup := backupResource(p.id)
		h.search(backup, p.rpc(p.tokens[actor], "resources/read", backup, `"uri":"`+backup+`"`))
		for _, row := range routeRights {
			path, isPage := strings.CutPrefix(strings.NewReplacer("{id}", p.id, "{$}", "").Replace(row.route), "GET ")
			if isPage && actor < len(p.people) {
				h.search(path, p.people[actor].open(path+"?"+row.sample))
			}
		}
		h.want(actors[actor], needed, nil)
	}
}

var pdfStream = regexp.MustCompile(`(?s)\nstream\n(.*?)\nendstream`)

// unpacked adds to an answer what its compressed parts hold: the pages of a load, the files of a workbook, and the text of a PDF.
func unpacked(body string) string {
	all := bytes.NewBufferString(body)
	add := func(part io.Reader, err error) {
		if err == nil {
			_, _ = io.Copy(all, part) // what comes before a fault is searched too
		}
	}
	if _, page, isLoad := strings.Cut(body, `\"data\":\"`); isLoad {
		add(gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(page))))
	}
	if _, blob, isFile := strings.Cut(body, `"blob":"`); isFile {
		encoded, _, _ := strings.Cut(blob, `"`)
		add(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)), nil)
	}
	if archive, err := zip.NewReader(strings.NewReader(body), int64(len(body))); err == nil {
		for _, file := range archive.File {
			add(file.Open())
		}
	}
	if strings.HasPrefix(body, "%PDF") {
		for _, stream := range pdfStream.FindAllStringSubmatch(body, -1) {
			add(zlib.NewReader(strings.NewReader(stream[1])))
		}
		all.WriteString(pdfText(all.String()))
	}
	return all.String()
}

var (
	pdfGlyph = regexp.MustCompile(`<([0-9A-F]{4})> <([0-9A-F]{4})>\n`)
	pdfRun   = regexp.MustCompile(`<([0-9A-F]+)> Tj`)
)

// pdfText spells each run of glyphs through the character map of each font.
func pdfText(pdf string) string {
	var text strings.Builder
	for font := range strings.SplitSeq(pdf, "begincmap") {
		letters := map[string]rune{}
		for _, pair := range pdfGlyph.FindAllStringSubmatch(font, -1) {
			code, _ := strconv.ParseUint(pair[2], 16, 16)
			letters[pair[1]] = rune(code)
		}
		for _, run := range pdfRun.FindAllStringSubmatch(pdf, -1) {
			for glyph := range slices.Chunk([]byte(run[1]), 4) {
				text.WriteRune(letters[string(glyph)])
			}
			text.WriteByte('\n')
		}
	}
	return text.String()
}
