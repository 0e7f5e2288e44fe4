package main

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	usage           = plan.Phrase{EN: "Usage: {0} [flags]", FR: "Utilisation : {0} [options]"}
	aCommand        = plan.Phrase{EN: "<command>", FR: "<commande>"}
	commandsHeading = plan.Phrase{EN: "Commands:", FR: "Commandes :"}
	flagsHeading    = plan.Phrase{EN: "Flags:", FR: "Options :"}
	helpOfACommand  = plan.Phrase{
		EN: `Run "palmaplan <command> --help" for more information on a command.`,
		FR: "Lancez « palmaplan <commande> --help » pour l’aide d’une commande.",
	}
	wrongCommandLine = plan.Phrase{EN: "The command line is wrong: {0}", FR: "La ligne de commande est incorrecte : {0}"}
	seeHelp          = plan.Phrase{EN: "See {0} --help.", FR: "Voyez {0} --help."}
)

// helpTexts describe each command, <argument> and --flag. Those of the last two that name no command serve wherever they appear.
var helpTexts = map[string]plan.Phrase{
	"": {
		EN: "Project schedules for people who work with an AI assistant.",
		FR: "Des plannings de projet pour qui travaille avec un assistant IA.",
	},
	"--help":    {EN: "Show the help of a command.", FR: "Afficher l’aide d’une commande."},
	"--version": {EN: "Print the version.", FR: "Afficher la version."},
	"--db": {
		EN: "A SQLite file or a postgres:// URL (default: {0}).",
		FR: "Un fichier SQLite ou une URL postgres:// (par défaut : {0}).",
	},
	"--addr": {
		EN: "Where to listen, and where links point (default: {0}).",
		FR: "Où écouter, et où pointent les liens (par défaut : {0}).",
	},
	"--public-url": {
		EN: "Where links point instead, behind a proxy or tunnel.",
		FR: "Où pointent plutôt les liens, derrière un proxy ou un tunnel.",
	},
	"--lang": {EN: "The language (default: the system's, else en).", FR: "La langue (par défaut : celle du système, sinon en)."},

	"<schedule>": {EN: "Its name or ID.", FR: "Son nom ou son identifiant."},
	"--output":   {EN: "Where to write (default: standard output).", FR: "Où écrire (par défaut : la sortie standard)."},
	"--force":    {EN: "Replace the file if it exists.", FR: "Remplacer le fichier s’il existe."},
	"--start": {
		EN: "Where work with no date starts (default: the file's start, else today).",
		FR: "Le début du travail sans date (par défaut : celui du fichier, sinon aujourd’hui).",
	},
	"--holidays": {EN: "The country whose national holidays are days off.", FR: "Le pays dont les jours fériés sont chômés."},
	"--dates": {
		EN: "Whether 01/02/27 puts the day, the month or the year first.",
		FR: "Si 01/02/27 commence par le jour, le mois ou l’année.",
	},
	"--mode": {
		EN: "What an edit does to the blocks that follow (default: push).",
		FR: "L’effet d’une modification sur les blocs suivants (par défaut : push).",
	},
	"--columns": {
		EN: "Which column holds a field, by its heading or letter. May be repeated.",
		FR: "La colonne d’un champ, par son en-tête ou sa lettre. Peut se répéter.",
	},
	"--sheet": {EN: "The sheet of a workbook to read.", FR: "La feuille du classeur à lire."},
	"--encoding": {
		EN: "The encoding of a text file that is neither Unicode nor Windows-1252.",
		FR: "L’encodage d’un texte qui n’est ni en Unicode ni en Windows-1252.",
	},

	"demo": {
		EN: "Open the sample schedule, or a file, in the browser, and serve it until stopped.",
		FR: "Ouvrir le planning d’exemple, ou un fichier, dans le navigateur, et le servir jusqu’à l’arrêt.",
	},
	"demo <file>":    {EN: "A plan to open instead of the sample.", FR: "Un plan à ouvrir à la place de l’exemple."},
	"demo --no-open": {EN: "Only print the link.", FR: "Afficher seulement le lien."},

	"setup": {
		EN: "Print the configuration that connects an assistant, and where it goes.",
		FR: "Afficher la configuration qui connecte un assistant, et où la placer.",
	},
	"setup <host>": {EN: "One of {0}.", FR: "Au choix : {0}."},

	"stdio": {
		EN: "Serve MCP on standard input and output, for an assistant on this machine.",
		FR: "Servir MCP sur l’entrée et la sortie standard, pour un assistant de cette machine.",
	},

	"serve": {
		EN: "Serve MCP over HTTP, OAuth, the browser screen and links until stopped.",
		FR: "Servir MCP en HTTP, OAuth, l’écran du navigateur et les liens jusqu’à l’arrêt.",
	},
	"serve --metrics-addr": {
		EN: "Where to offer Prometheus metrics, at /metrics (default: nowhere).",
		FR: "Où offrir les métriques Prometheus, sous /metrics (par défaut : nulle part).",
	},
	"serve --rate-limit": {
		EN: "Requests a second from one caller; 0 for no limit.",
		FR: "Les requêtes par seconde d’un appelant ; 0 pour aucune limite.",
	},
	"serve --log-level": {EN: "debug (every request), info, warn or error.", FR: "debug (chaque requête), info, warn ou error."},

	"import": {EN: "Store a file as a new schedule.", FR: "Enregistrer un fichier comme nouveau planning."},
	"import <file>": {
		EN: "CSV, TSV, XLSX, Microsoft Project (.mpp or XML), Primavera XER or P6 XML, GanttProject, Mermaid, PSPLIB or PalmaPlan JSON.",
		FR: "CSV, TSV, XLSX, Microsoft Project (.mpp ou XML), XER de Primavera, GanttProject, Mermaid, PSPLIB ou JSON de PalmaPlan.",
	},
	"import --name": {EN: "The schedule's name (default: the file's).", FR: "Le nom du planning (par défaut : celui du fichier)."},
	"import --into": {
		EN: "Work the file into this schedule instead, as a proposal. Also takes iCalendar.",
		FR: "Intégrer plutôt le fichier à ce planning, comme proposition. Accepte aussi iCalendar.",
	},
	"import --member": {
		EN: "With --into and an iCalendar file: whose absences it lists (default: it lists holidays).",
		FR: "Avec --into et un fichier iCalendar : le membre dont il liste les absences (par défaut : il liste des jours fériés).",
	},
	"import --update": {
		EN: "With --into: the file is the new truth, so what it lacks is removed.",
		FR: "Avec --into : le fichier fait foi, et ce qu’il ne contient pas est supprimé.",
	},
	"import --take": {
		EN: "With --into: the conflicts that the file wins, by ID, item or field, or all.",
		FR: "Avec --into : les conflits que le fichier emporte, par identifiant, élément ou champ, ou all.",
	},
	"import --keep":  {EN: "Exceptions to --take.", FR: "Exceptions à --take."},
	"import --apply": {EN: "With --into: accept the proposal at once.", FR: "Avec --into : accepter aussitôt la proposition."},

	"export": {EN: "Write a schedule in another format.", FR: "Écrire un planning dans un autre format."},
	"export --format": {
		EN: "csv, xlsx, mspdi, xer, mermaid, ics, json, analysis, svg, png or pdf.",
		FR: "csv, xlsx, mspdi, xer, mermaid, ics, json, analysis, svg, png ou pdf.",
	},
	"export --filter": {
		EN: "Keep only the blocks that match, such as member:Ada.",
		FR: "Ne garder que les blocs qui correspondent, comme member:Ada.",
	},
	"export --paper": {
		EN: "The size of a picture's pages (default: a4 for pdf, and the room that it needs for png and svg).",
		FR: "Le format des pages d’une image (par défaut : a4 pour pdf, et la place nécessaire pour png et svg).",
	},
	"export --named-view": {EN: "Draw this saved view.", FR: "Dessiner cette vue enregistrée."},
	"export --columns": {
		EN: "A picture's columns after the name (default: start,end,duration).",
		FR: "Les colonnes d’une image, après le nom (par défaut : start,end,duration).",
	},
	"export --sort":             {EN: "Sort a picture's rows by this column.", FR: "Trier les lignes d’une image selon cette colonne."},
	"export --group-by":         {EN: "Group a picture's rows by this column.", FR: "Regrouper les lignes d’une image selon cette colonne."},
	"export --roadmap":          {EN: "Draw the phases and milestones on one slide.", FR: "Dessiner les phases et les jalons sur une diapositive."},
	"export --depth":            {EN: "Draw only so many levels of the outline.", FR: "Ne dessiner que ce nombre de niveaux du plan."},
	"export --reference":        {EN: "Draw this version or rank under the bars.", FR: "Dessiner cette version ou ce rang sous les barres."},
	"export --from":             {EN: "The first date drawn.", FR: "La première date dessinée."},
	"export --to":               {EN: "The last date drawn.", FR: "La dernière date dessinée."},
	"export --no-critical-path": {EN: "Do not highlight the critical path.", FR: "Ne pas mettre en évidence le chemin critique."},

	"analyze": {
		EN: "Read a file and print its dates, float and critical path. Touches no database.",
		FR: "Lire un fichier et afficher ses dates, ses marges et son chemin critique. Ne touche à aucune base.",
	},
	"analyze <file>": {EN: "A plan in any format that import reads.", FR: "Un plan dans l’un des formats que lit import."},
	"analyze --json": {EN: "Print JSON.", FR: "Écrire du JSON."},
	"analyze --recompute": {
		EN: "Schedule every block that is free to move as early as links and constraints allow.",
		FR: "Planifier chaque bloc libre de bouger aussi tôt que le permettent les liens et les contraintes.",
	},
	"analyze --level": {
		EN: "Then delay blocks until no member is overloaded, searching this long for the earliest finish.",
		FR: "Retarder ensuite des blocs jusqu’à ce qu’aucun membre ne soit surchargé, en cherchant pendant cette durée la fin la plus proche.",
	},
	"analyze --seed": {EN: "For --level: the seed of the search.", FR: "Pour --level : la graine de la recherche."},
	"analyze --iterations": {
		EN: "For --level: stop after this many orders, so that the result can be repeated.",
		FR: "Pour --level : s’arrêter après ce nombre d’essais, pour pouvoir retrouver le résultat.",
	},

	"portfolio":          {EN: "Print all the schedules on one time scale, as a PDF.", FR: "Écrire tous les plannings sur une même échelle de temps, en PDF."},
	"portfolio --paper":  {EN: "The size of its pages (default: a4).", FR: "Le format de ses pages (par défaut : a4)."},
	"portfolio --search": {EN: "Keep those whose name holds these words.", FR: "Ne garder que ceux dont le nom contient ces mots."},
	"report":             {EN: "Print a status report as a PDF.", FR: "Écrire un rapport d’avancement en PDF."},
	"report --milestone": {EN: "Explain this milestone's slip instead of the finish's.", FR: "Expliquer le glissement de ce jalon plutôt que celui de la fin."},
	"report --paper":     {EN: "The size of its pages (default: a4).", FR: "Le format de ses pages (par défaut : a4)."},
	"report --commentary": {
		EN: "Your own words, to head it. A line that begins with a dash or a number is an item of a list.",
		FR: "Votre commentaire, en tête du rapport. Une ligne qui commence par un tiret ou un numéro fait partie d’une liste.",
	},
	"report --as-of": {
		EN: "The last day reported on (default: the status date, or else today).",
		FR: "Le dernier jour couvert (par défaut : la date d’état, sinon aujourd’hui).",
	},
	"report --reference": {
		EN: "The version or rank to report against (default: the latest version).",
		FR: "La version ou le rang de référence (par défaut : la dernière version).",
	},

	"call": {
		EN: "Call a tool as the local user, and print its result as JSON.",
		FR: "Appeler un outil en tant qu’utilisateur local, et afficher son résultat en JSON.",
	},
	"call <tool>": {EN: "Such as list_schedules.", FR: "Par exemple list_schedules."},
	"call <json>": {
		EN: "Its arguments, or - to read them from standard input.",
		FR: "Ses arguments, ou - pour les lire sur l’entrée standard.",
	},
	"call --text": {EN: "Print only the result's text.", FR: "Afficher seulement le texte du résultat."},

	"backup": {
		EN: "Copy the whole database as it is at one instant, even while it is being served.",
		FR: "Copier toute la base telle qu’elle est à un instant, même en cours de service.",
	},
	"backup <to>": {
		EN: "A new SQLite file, or the postgres:// URL of an empty database.",
		FR: "Un nouveau fichier SQLite, ou l’URL postgres:// d’une base vide.",
	},

	"purge": {
		EN: "Remove a deleted schedule for good, and clear its text from the database's files.",
		FR: "Effacer définitivement un planning supprimé, et en retirer le texte des fichiers de la base.",
	},
	"purge --user":   {EN: "Act as this owner (default: the local user).", FR: "Agir au nom de ce propriétaire (par défaut : l’utilisateur local)."},
	"purge --yes":    {EN: "Do not ask first.", FR: "Ne pas demander de confirmation."},
	"purge --finish": {EN: "Only clear the files, after a purge that failed to.", FR: "Nettoyer seulement les fichiers, après une purge qui n’y est pas parvenue."},

	"account": {EN: "Manage who can sign in to serve.", FR: "Gérer qui peut se connecter à serve."},
	"<email>": {EN: "From account list.", FR: "Donnée par account list."},
	"account create": {
		EN: "Print a one-time link with which someone chooses a password. The first account gets the local user's schedules.",
		FR: "Afficher un lien à usage unique où quelqu’un choisit son mot de passe. Le premier compte reçoit les plannings de l’utilisateur local.",
	},
	"account create <email>": {EN: "The address to sign in with. No e-mail is sent.", FR: "L’adresse de connexion. Aucun courriel n’est envoyé."},
	"account create --name":  {EN: "For the history (default: from the address).", FR: "Pour l’historique (par défaut : tiré de l’adresse)."},
	"account create --password-stdin": {
		EN: "Read the password from standard input instead of printing a link.",
		FR: "Lire le mot de passe sur l’entrée standard au lieu d’afficher un lien.",
	},
	"account list": {EN: "List accounts: address, name, state.", FR: "Lister les comptes : adresse, nom, état."},
	"account erase": {
		EN: "Erase an account for good: its name, address, access, tokens and links. Schedules and their history stay.",
		FR: "Effacer un compte pour de bon : nom, adresse, accès, jetons et liens. Les plannings et leur historique restent.",
	},
	"account erase --heir": {EN: "The account that gets the schedules which it alone owns.", FR: "Le compte qui reçoit les plannings dont il est seul propriétaire."},
	"account reset": {
		EN: "End an account's password, sessions, apps, tokens and links, and print a new one-time link.",
		FR: "Révoquer le mot de passe, les sessions, les applications, les jetons et les liens d’un compte, et afficher un nouveau lien à usage unique.",
	},

	"token":                    {EN: "Manage the bearer tokens that serve accepts.", FR: "Gérer les jetons d’accès qu’accepte serve."},
	"token create":             {EN: "Print a new token. It is shown only this once.", FR: "Afficher un nouveau jeton. Il ne sera plus jamais montré."},
	"token create --name":      {EN: "What will use it.", FR: "Ce qui va s’en servir."},
	"token create --user":      {EN: "Whose it is (default: the local user's).", FR: "À qui il appartient (par défaut : à l’utilisateur local)."},
	"token create --read-only": {EN: "It may not write.", FR: "Il ne peut pas écrire."},
	"token create --schedule":  {EN: "The only schedule that it opens, by ID or name.", FR: "Le seul planning qu’il ouvre, par identifiant ou par nom."},
	"token list": {
		EN: "List tokens and connected apps: ID, name, most that it allows, schedule, creation, kind, user.",
		FR: "Lister les jetons et les applications connectées : identifiant, nom, rôle maximal, planning, création, type, utilisateur.",
	},
	"token revoke": {
		EN: "End a token or an app, and the links made with it.",
		FR: "Révoquer un jeton ou une application, et les liens qui en viennent.",
	},
	"token revoke <id>": {EN: "From token list.", FR: "Donné par token list."},
}
