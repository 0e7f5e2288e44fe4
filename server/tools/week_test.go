package tools

import (
	"encoding/base64"
	"encoding/json"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/text/encoding/charmap"

	"github.com/palmaplan/palmaplan/embed"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// A planner's week, through an MCP client that passes on what the user says and never works out a date.
// The expected dates come from counting working days apart from the product.

func TestAPlannersWeekInFrench(t *testing.T) {
	w := newWeek(t, "fr", "2027-02-26") // a Friday
	brief := w.brief("renovation", "Léa Marchand", "Benoît Côté", "Chloé N'Diaye", "Jérôme Faure", "Anaïs Petit", "Menuiserie Lefèvre")
	w.id = w.ask("create_schedule", `"name":"Médiathèque","start":"lundi prochain","holidays":"FR","commands":[`+brief+
		`,{"op":"add_milestone","label":"Ouverture","after":["Réception"],"deadline":"18/06/2027"}]`,
		"du 2027-03-01 au 2027-06-11", "30 blocs, 3 jalons", "1 surcharge", "« 18/06/2027 » = vendredi 2027-06-18").field("schedule_id")
	sheet, _ := charmap.Windows1252.NewEncoder().String("Déménagement des collections;;;;\r\n\r\nN°;Tâche;Début;Durée;Prédécesseurs;Responsable\r\n" +
		"1;Inventaire;22/03/2027;5 jours;;Léa Marchand\r\n2;Mise en cartons;;1,4 sem;1;Hélène Roux\r\n3;Transport;;2 j;2FD+1j;Hélène Roux\r\n")
	w.accept(w.ask("import_schedule", `"base64":"`+base64.StdEncoding.EncodeToString([]byte(sheet))+`"`, "3 blocs ajoutés", "2027-04-12",
		"Léa Marchand : charge de 200 % pour une capacité de 100 %, du 2027-03-22 au 2027-03-26"), "")
	w.ask("save_version", `"name":"Référence"`, "rang 2")

	w.on("2027-03-15") // Monday
	w.ask("apply_patch", `"commands":[{"op":"update_progress","blocks":["Études","Installation de chantier"],"percent":100},`+
		`{"op":"update_progress","block":"Curage","remaining":"4 jours"},{"op":"reschedule_unfinished"}]`, "2027-03-18", "Fin inchangée : 2027-06-11")
	w.finds(`member:Léa from:"semaine prochaine" to:"semaine prochaine"`, "Choix du mobilier", "Inventaire")
	w.finds(`-status:done due:"fin du mois"`, "Curage", "Démolition des cloisons", "Dépose électrique", "Prise de cotes", "Choix du mobilier", "Inventaire")

	w.on("2027-03-16")
	w.ask("get_workload", ``, "2 surcharges", "Chloé N'Diaye : charge de 200 % pour une capacité de 100 %, du 2027-03-31 au 2027-04-05")
	w.accept(w.ask("propose_fixes", `"goal":"overloads","iterations":200`, "Fin inchangée : 2027-06-11"), "")
	w.ask("get_workload", ``, "0 surcharge")

	w.on("2027-03-17")
	w.accept(w.ask("what_if", `"commands":[{"op":"move_periods","blocks":["Livraison des fenêtres"],"by":"8 jours ouvrés"}]`,
		"Fin 2027-06-11 → 2027-06-23 (+8d)", "« Ouverture » (b33) dépasse son échéance de 3j"), "retard du menuisier")
	w.ask("propose_fixes", `"goal":"date","iterations":200`, "Aucune proposition", "« Livraison des fenêtres » (b20) a été repoussé au 2027-04-23")
	w.accept(w.ask("propose_fixes", `"goal":"date","iterations":200,"shorten":[{"blocks":["Peinture"],"by":"1 semaine"}]`,
		"durée 10j → 7j", "Fin 2027-06-23 → 2027-06-18 (-3d)"), "second peintre")

	w.on("2027-03-19")
	w.ask("get_changes_since", `"since":"mercredi"`, "2 modifications depuis le rang 4", "Elle était au 2027-06-11 (+5d)", "retard du menuisier")
	w.ask("diff_versions", `"from":"lundi","to":"mardi"`, "« lundi » (rang 2) → « mardi » (rang 4)", "Fin inchangée : 2027-06-11")
	w.slipIs(w.ask("status_report", ``, "5 jours ouvrés de plus que dans la version « Référence » (2027-06-11)"), "+8j | b20 start", "rang 5", "-3j | b26 duration", "rang 6")
	w.shares(`member:"Menuiserie Lefèvre"`, "5 blocs sur 36", "Pose des fenêtres", "Peinture")
	w.ask("apply_patch", `"commands":[{"op":"delete","items":["Finitions"]}]`, "6 blocs supprimés")
	w.ask("undo", ``, "6 blocs ajoutés")
	w.ask("diff_versions", `"from":"hier"`, "Aucun changement")
}

func TestAPlannersWeekInEnglish(t *testing.T) {
	w := newWeek(t, "en", "2027-02-26")
	brief := w.brief("launch", "Maya Chen", "Tom Okafor", "Priya Nair", "Sam Reyes", "Sam Walker", "Boxwell Packaging")
	w.id = w.ask("create_schedule", `"name":"Halo","start":"next week","holidays":"US","commands":[`+brief+
		`,{"op":"add_milestone","label":"Launch","after":["Engineering","Packaging","Marketing","Sales"],"deadline":"June 21, 2027"}]`,
		"2027-03-01 to 2027-06-14", "28 blocks, 3 milestones", "1 overload").field("schedule_id")
	sheet := "\ufeffTask Name,Start,Finish,Assigned To\r\nBook the stand,3/22/2027,3/24/2027,Maya Chen\r\n\"Print banners, flyers\",3/25/2027,4/2/2027,Sam Walker\r\n"
	beside := &week{w.as(w.caller), w.session, w.lang, w.now}
	beside.id = ""
	beside.ask("import_schedule", `"name":"Trade show","content":`+quoted(sheet), "2027-03-22 to 2027-04-02", "Print banners, flyers")
	w.ask("save_version", `"name":"Baseline"`, "rank 1")

	w.on("2027-03-15")
	w.ask("apply_patch", `"commands":[{"op":"update_progress","blocks":["Product","Box design","Print proofs","Approve proofs"],"percent":100},`+
		`{"op":"update_progress","block":"Firmware","percent":"25%"},{"op":"update_progress","block":"Mobile app","remaining":"4 weeks"},`+
		`{"op":"update_progress","block":"Print boxes","actual_start":"tuesday","remaining":"51d"},`+
		`{"op":"update_progress","block":"Positioning","remaining":"2 days"},{"op":"reschedule_unfinished"}]`,
		"“tuesday” = Tuesday 2027-03-09", "2027-03-16", "Finish unchanged: 2027-06-14")
	w.finds(`member:Maya from:next-week to:next-week`, "Sales deck")
	w.finds(`-status:done due:"end of month"`, "Positioning", "Website copy", "Photo shoot", "Pricing", "Sales deck")
	w.ask("find_items", `"filter":"member:Maya Chen"`, "0 found", "in quotes")

	w.on("2027-03-16")
	w.ask("get_workload", `"other_schedules":true,"members":["Maya","Priya"]`, "2 overloads",
		"Priya Nair is needed at 200% for a capacity of 100%, 2027-03-26 to 2027-04-08", "Maya Chen is needed at 200% for a capacity of 100%, 2027-03-22 to 2027-03-24")
	w.ask("what_if", `"commands":[{"op":"update_block","block":"Build website","members":["Tom"]}]`, "1 new or worse overload", "Tom Okafor is needed at 200%")
	w.accept(w.ask("propose_fixes", `"goal":"overloads","iterations":200`, "Finish unchanged: 2027-06-14"), "")
	w.ask("get_workload", ``, "0 overloads")

	w.on("2027-03-17")
	w.ask("resize_period", `"block":"Print boxes","duration":"+8 days","reason":"press broke down"`,
		"duration 55d → 63d", "Finish 2027-06-14 → 2027-06-25 (+8d)", "“Launch” (b31) misses its deadline by 4d")
	w.accept(w.ask("propose_fixes", `"goal":"date","iterations":200,"shorten":[{"blocks":["Pack units"],"by":"50%"}]`,
		"duration 10d → 6d", "Finish 2027-06-25 → 2027-06-21 (-4d)"), "second shift")
	w.ask("find_items", `"kind":"risks"`, "0 found")

	w.on("2027-03-19")
	w.ask("get_changes_since", `"since":"Monday"`, "4 changes since rank 1", "It was 2027-06-14 (+4d)", "press broke down")
	w.slipIs(w.ask("status_report", ``, "2027-06-21", "4 working days later"), "+8d | b14 duration", "rank 4", "-4d | b16 duration", "rank 5")
	w.shares(`member:"Boxwell Packaging"`, "3 of 31 blocks", "Print boxes", "Pack units")
	w.ask("move_periods", `"blocks":["Pack units"],"to":"next quarter"`, "“next quarter” = Thursday 2027-04-01", "violated")
	w.ask("undo", ``, "Rank 6 is reverted")
	w.ask("diff_versions", `"from":"today"`, "No change")
}

// week is a conversation about one schedule, on a clock that the test moves.
type week struct {
	*desk
	session *mcp.ClientSession
	lang    string
	now     *time.Time
}

func newWeek(t *testing.T, lang, today string) *week {
	t.Parallel()
	return openWeek(t, lang, today)
}

func openWeek(t *testing.T, lang, today string) *week {
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "p.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	w := &week{lang: lang, now: new(time.Time)}
	now := func() time.Time { return *w.now }
	p := planner.New(db, now)
	w.desk = &desk{TB: t, Tools: New(p, exchange.New(p), embed.NewLinks([]byte("key"), now), plan.English, "test"), caller: planner.Local(planner.ViaModel)}
	w.on(today)
	serverSide, clientSide := mcp.NewInMemoryTransports()
	if _, err = w.Server(func(*mcp.RequestExtra) planner.Caller { return w.caller }).Connect(t.Context(), serverSide, nil); err != nil {
		t.Fatal(err)
	}
	if w.session, err = mcp.NewClient(&mcp.Implementation{Name: "assistant"}, nil).Connect(t.Context(), clientSide, nil); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { w.session.Close() })
	return w
}

// on moves the clock to a morning that is still the day before in UTC.
func (w *week) on(day string) {
	var err error
	if *w.now, err = time.ParseInLocation(time.DateTime, day+" 09:00:00", time.FixedZone("Nouméa", 11*60*60)); err != nil {
		w.Fatal(err)
	}
}

func quoted(value any) string {
	encoded, _ := json.Marshal(value)
	return string(encoded)
}

// brief gives the commands for a file of lines such as "group|label|duration|members|predecessors".
func (w *week) brief(name string, members ...string) string {
	rows, err := os.ReadFile("testdata/week/" + name + ".txt")
	if err != nil {
		w.Fatal(err)
	}
	commands, group := mapped(members, func(name string) string { return `{"op":"add_member","name":` + quoted(name) + `}` }), ""
	list := func(cell string) []string { return strings.FieldsFunc(cell, func(r rune) bool { return r == ';' }) }
	for row := range strings.Lines(string(rows)) {
		cells := strings.Split(strings.TrimSpace(row), "|")
		if cells[0] != group {
			group, commands = cells[0], append(commands, `{"op":"add_group","name":`+quoted(cells[0])+`}`)
		}
		commands = append(commands, quoted(map[string]any{
			"op": "add_block", "group": group, "label": cells[1], "duration": cells[2], "members": list(cells[3]), "after": list(cells[4]),
		}))
	}
	return strings.Join(commands, ",")
}

// ask makes one call, which must succeed and state some facts in both its text and its data.
func (w *week) ask(tool, arguments string, facts ...string) answer {
	w.Helper()
	if w.id != "" {
		arguments = words(",", `"schedule":"`+w.id+`"`, arguments)
	}
	arguments = `{"lang":"` + w.lang + `",` + arguments + "}"
	result, err := w.session.CallTool(w.Context(), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
	if err != nil {
		w.Fatal(err)
	}
	a := answer{result, result.Content[0].(*mcp.TextContent).Text, quoted(result.StructuredContent)}
	if a.IsError {
		w.Fatalf("%s: %s", tool, a.text)
	}
	w.says(a, facts...)
	return a
}

func (w *week) accept(proposed answer, reason string) {
	w.Helper()
	w.ask("apply_patch", `"proposal":"`+proposed.field("proposal")+`","reason":`+quoted(reason), proposed.field("finish"))
}

func (w *week) finds(filter string, labels ...string) {
	w.Helper()
	var items []string
	if err := json.Unmarshal([]byte(w.ask("find_items", `"filter":`+quoted(filter)).field("items")), &items); err != nil {
		w.Fatal(err)
	}
	if got := mapped(items, labelIn); !slices.Equal(got, labels) {
		w.Errorf("%s finds %q, want %q", filter, got, labels)
	}
}

// labelIn reads a line such as "b3 Design | 2027-03-01".
func labelIn(line string) string {
	named, _, _ := strings.Cut(line, " | ")
	_, label, _ := strings.Cut(named, " ")
	return label
}

func (w *week) slipIs(report answer, causes ...string) {
	w.Helper()
	for _, cause := range causes {
		if !strings.Contains(report.text, cause) {
			w.Errorf("%q is missing from:\n%s", cause, report.text)
		}
	}
}

// shares makes a supplier's link, and looks at the page that its holder gets.
func (w *week) shares(filter, count, theirs, others string) {
	w.Helper()
	link := w.ask("share_schedule", `"link":"Supplier","filter":`+quoted(filter), count, theirs).field("url")
	page := httptest.NewRecorder()
	embed.Handler(w.links, nil, w.ForLinks(), plan.English).ServeHTTP(page, httptest.NewRequestWithContext(w.Context(), "GET", link, nil))
	if !strings.Contains(page.Body.String(), theirs) || strings.Contains(page.Body.String(), others) {
		w.Errorf("the page must show %q and not %q", theirs, others)
	}
}
