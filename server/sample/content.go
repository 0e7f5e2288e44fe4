package sample

import (
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
)

var (
	scheduleName    = plan.Phrase{EN: "ERP migration (sample)", FR: "Migration ERP (exemple)"}
	scheduleNotes   = plan.Phrase{EN: "A sample plan. The company and its people are fictional.", FR: "Un planning d’exemple. L’entreprise et les personnes sont fictives."}
	baselineName    = plan.Phrase{EN: "Baseline", FR: "Référence"}
	weekendCalendar = plan.Phrase{EN: "Weekend", FR: "Week-end"}
)

// The people are fictional.
var members = []struct {
	name string
	rate string
	role plan.Phrase
}{
	{"Amara", "850/d", plan.Phrase{EN: "Project manager", FR: "Cheffe de projet"}},
	{"Lucas", "700/d", plan.Phrase{EN: "Finance lead", FR: "Référent finance"}},
	{"Ravi", "650/d", plan.Phrase{EN: "Supply chain lead", FR: "Référent logistique"}},
	{"Tomas", "900/d", plan.Phrase{EN: "Architect", FR: "Architecte"}},
	{"Mei", "720/d", plan.Phrase{EN: "Data lead", FR: "Responsable des données"}},
	{"Inès", "600/d", plan.Phrase{EN: "Change lead", FR: "Conduite du changement"}},
}

type task struct {
	key              string
	label            plan.Phrase
	duration, member string
	after            []string
}

var phases = []struct {
	name  plan.Phrase
	color string
	tasks []task
}{
	{plan.Phrase{EN: "Scoping", FR: "Cadrage"}, "purple", []task{
		{"kickoff", plan.Phrase{EN: "Kick-off", FR: "Lancement"}, "0", "", nil},
		{"charter", plan.Phrase{EN: "Project charter", FR: "Note de cadrage"}, "3d", "Amara", []string{"kickoff"}},
		{"audit", plan.Phrase{EN: "Audit of the legacy system", FR: "Audit du système existant"}, "5d", "Tomas", []string{"kickoff"}},
		{"workshops", plan.Phrase{EN: "Process workshops", FR: "Ateliers processus"}, "7d", "Lucas", []string{"charter"}},
		{"scope", plan.Phrase{EN: "Scope approved", FR: "Périmètre validé"}, "0", "", []string{"workshops", "audit"}},
	}},
	{plan.Phrase{EN: "Design", FR: "Conception"}, "blue", []task{
		{"gaps", plan.Phrase{EN: "Fit-gap analysis", FR: "Analyse des écarts"}, "7d", "Lucas", []string{"scope"}},
		{"architecture", plan.Phrase{EN: "Target architecture", FR: "Architecture cible"}, "8d", "Tomas", []string{"scope"}},
		{"accounts", plan.Phrase{EN: "Chart of accounts", FR: "Plan de comptes"}, "5d", "Lucas", []string{"gaps"}},
		{"roles", plan.Phrase{EN: "Roles and access rules", FR: "Rôles et habilitations"}, "5d", "Ravi", []string{"gaps"}},
		{"design", plan.Phrase{EN: "Design signed off", FR: "Conception validée"}, "0", "", []string{"accounts", "roles", "architecture"}},
	}},
	{plan.Phrase{EN: "Build", FR: "Réalisation"}, "teal", []task{
		{"environments", plan.Phrase{EN: "Set up environments", FR: "Installer les environnements"}, "5d", "Tomas", []string{"architecture"}},
		{"finance", plan.Phrase{EN: "Configure finance", FR: "Paramétrer la finance"}, "15d", "Lucas", []string{"design", "environments"}},
		{"purchasing", plan.Phrase{EN: "Configure purchasing", FR: "Paramétrer les achats"}, "10d", "Ravi", []string{"design+8d"}},
		{"stock", plan.Phrase{EN: "Configure inventory", FR: "Paramétrer les stocks"}, "8d", "Ravi", []string{"purchasing"}},
		{"shop", plan.Phrase{EN: "Web shop interface", FR: "Interface e-commerce"}, "12d", "Tomas", []string{"design"}},
		{"banking", plan.Phrase{EN: "Banking interface", FR: "Interface bancaire"}, "10d", "Tomas", []string{"shop"}},
		{"reports", plan.Phrase{EN: "Management reports", FR: "États de gestion"}, "8d", "Lucas", []string{"finance"}},
		{"built", plan.Phrase{EN: "Build complete", FR: "Réalisation terminée"}, "0", "", []string{"reports", "stock", "banking"}},
	}},
	{plan.Phrase{EN: "Data migration", FR: "Reprise des données"}, "orange", []task{
		{"profile", plan.Phrase{EN: "Profile legacy data", FR: "Profiler les données existantes"}, "8d", "Mei", []string{"scope"}},
		{"mapping", plan.Phrase{EN: "Mapping rules", FR: "Règles de correspondance"}, "7d", "Mei", []string{"profile"}},
		{"cleanse", plan.Phrase{EN: "Cleanse customers and suppliers", FR: "Nettoyer clients et fournisseurs"}, "15d", "Mei", []string{"mapping"}},
		{"mock1", plan.Phrase{EN: "Trial load 1", FR: "Reprise à blanc 1"}, "4d", "Mei", []string{"cleanse", "finance"}},
		{"mock2", plan.Phrase{EN: "Trial load 2", FR: "Reprise à blanc 2"}, "4d", "Mei", []string{"mock1+5d"}},
		{"data", plan.Phrase{EN: "Data accepted", FR: "Données validées"}, "0", "", []string{"mock2"}},
	}},
	{plan.Phrase{EN: "Testing", FR: "Recette"}, "green", []task{
		{"scripts", plan.Phrase{EN: "Write test scripts", FR: "Rédiger le cahier de recette"}, "10d", "Inès", []string{"design+2d"}},
		{"integration", plan.Phrase{EN: "Integration tests", FR: "Tests d’intégration"}, "8d", "Ravi", []string{"built", "scripts", "mock1"}},
		{"fixes", plan.Phrase{EN: "Fix defects", FR: "Corriger les anomalies"}, "8d", "Tomas", []string{"integration SS+3d"}},
		{"load", plan.Phrase{EN: "Performance tests", FR: "Tests de charge"}, "3d", "Ravi", []string{"integration"}},
		{"uat", plan.Phrase{EN: "User acceptance", FR: "Recette utilisateurs"}, "10d", "Lucas", []string{"integration", "data", "fixes FF+2d"}},
		{"go", plan.Phrase{EN: "Go / no-go", FR: "Go / no-go"}, "0", "", []string{"uat", "load"}},
	}},
	{plan.Phrase{EN: "Training", FR: "Formation"}, "pink", []task{
		{"guides", plan.Phrase{EN: "User guides", FR: "Guides utilisateurs"}, "10d", "Inès", []string{"finance"}},
		{"champions", plan.Phrase{EN: "Train key users", FR: "Former les utilisateurs clés"}, "4d", "Inès", []string{"guides", "built"}},
		{"users", plan.Phrase{EN: "Train all users", FR: "Former tous les utilisateurs"}, "8d", "Inès", []string{"champions+2d"}},
	}},
	{plan.Phrase{EN: "Go-live", FR: "Bascule"}, "red", []task{
		{"runbook", plan.Phrase{EN: "Cutover runbook", FR: "Plan de bascule"}, "5d", "Amara", []string{"data"}},
		{"rehearsal", plan.Phrase{EN: "Dress rehearsal", FR: "Répétition générale"}, "2d", "Mei", []string{"runbook"}},
		{"freeze", plan.Phrase{EN: "Freeze the legacy system", FR: "Geler l’ancien système"}, "1d", "Tomas", []string{"go", "rehearsal", "users"}},
		{"cutover", plan.Phrase{EN: "Cutover weekend", FR: "Week-end de bascule"}, "2d", "Mei", []string{"freeze"}},
		{"live", plan.Phrase{EN: "Go live", FR: "Mise en production"}, "0", "", []string{"cutover"}},
		{"hypercare", plan.Phrase{EN: "Hypercare", FR: "Assistance renforcée"}, "10d", "Ravi", []string{"live"}},
		{"close", plan.Phrase{EN: "Project closed", FR: "Clôture du projet"}, "0", "", []string{"hypercare"}},
	}},
}

// actions is keyed by task.
var actions = map[string][]plan.Phrase{
	"accounts": {
		{EN: "Map the old accounts", FR: "Rapprocher les anciens comptes"},
		{EN: "Review with the auditors", FR: "Revoir avec les commissaires aux comptes"},
	},
	"finance": {
		{EN: "General ledger", FR: "Comptabilité générale"},
		{EN: "VAT codes", FR: "Codes de TVA"},
		{EN: "Payment terms", FR: "Conditions de paiement"},
		{EN: "Month-end close", FR: "Clôture mensuelle"},
	},
	"shop": {
		{EN: "Order import", FR: "Import des commandes"},
		{EN: "Stock feed", FR: "Flux des stocks"},
		{EN: "Refunds", FR: "Remboursements"},
	},
	"cleanse": {
		{EN: "Merge duplicate customers", FR: "Fusionner les clients en double"},
		{EN: "Check bank details", FR: "Vérifier les coordonnées bancaires"},
		{EN: "Archive dormant suppliers", FR: "Archiver les fournisseurs inactifs"},
	},
	"uat": {
		{EN: "Book the testers", FR: "Réserver les testeurs"},
		{EN: "Sign the acceptance report", FR: "Signer le procès-verbal"},
	},
	"runbook": {
		{EN: "Write the fallback plan", FR: "Écrire le plan de retour arrière"},
		{EN: "Warn customers and banks", FR: "Prévenir clients et banques"},
	},
}

var estimates = []struct {
	key    string
	points []string
}{
	{"finance", []string{"13d", "15d", "20d"}},
	{"banking", []string{"8d", "10d", "16d"}},
	{"integration", []string{"6d", "8d", "14d"}},
	{"uat", []string{"8d", "10d", "15d"}},
}

const budget = "230000"

// purchases is keyed by task: licences, hosting and rooms.
var purchases = map[string]edit.BlockCost{
	"environments": {FixedCost: new("36000"), Accrual: "start"},
	"load":         {FixedCost: new("4500")},
	"users":        {FixedCost: new("6400")},
}

// byWork is keyed by task: those that last as long as their people need.
var byWork = map[string]bool{"reports": true, "mock1": true, "fixes": true, "champions": true, "runbook": true}
