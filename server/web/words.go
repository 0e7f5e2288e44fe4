package web

import (
	"maps"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// words are all that the screen says, by key.
var words = func() map[string]*plan.Phrase {
	all := maps.Clone(pageWords)
	maps.Copy(all, formWords)
	maps.Copy(all, workWords)
	maps.Copy(all, peopleWords)
	return all
}()

func say(word string, args ...any) plan.Message { return words[word].With(args...) }

var pageWords = map[string]*plan.Phrase{
	// Everywhere
	"other-tag":      {EN: "fr", FR: "en"},
	"other-language": {EN: "Français", FR: "English"},
	"problem":        {EN: "That did not work", FR: "Cela n’a pas fonctionné"},
	"fault": {
		EN: "The server failed; its log says why. Try again in a moment.",
		FR: "Le serveur a échoué ; son journal dit pourquoi. Réessayez dans un instant.",
	},
	"bad-form": {EN: "The form could not be read. Reload the page and try again.", FR: "Le formulaire est illisible. Rechargez la page et réessayez."},
	"no-page": {
		EN: "There is no page at this address. If you were sent a link, check that it was copied whole.",
		FR: "Aucune page ne se trouve à cette adresse. Si l’on vous a envoyé un lien, vérifiez qu’il a été copié en entier.",
	},
	"no-schedule": {
		EN: "There is no such schedule, or you have no access to it. Ask its owner.",
		FR: "Ce planning n’existe pas, ou vous n’y avez pas accès. Demandez à son propriétaire.",
	},
	"back-home":     {EN: "Back to my schedules", FR: "Retour à mes plannings"},
	"name":          {EN: "Name", FR: "Nom"},
	"email":         {EN: "E-mail address", FR: "Adresse e-mail"},
	"password":      {EN: "Password", FR: "Mot de passe"},
	"password-help": {EN: "At least {0} characters.", FR: "{0} caractères au moins."},
	"cancel":        {EN: "Cancel", FR: "Annuler"},
	"remove":        {EN: "Remove", FR: "Retirer"},
	"revoke":        {EN: "Revoke", FR: "Révoquer"},
	"done-revoked":  {EN: "Revoked. It no longer works.", FR: "Accès révoqué. Il ne fonctionne plus."},
	"role-owner":    {EN: "Owner", FR: "Propriétaire"},
	"role-editor":   {EN: "Editor", FR: "Éditeur"},
	"role-viewer":   {EN: "Viewer", FR: "Lecteur"},
	"may":           {EN: "Rights", FR: "Droits"},
	"read-write":    {EN: "Read and write", FR: "Lecture et écriture"},
	"read-only":     {EN: "Read only", FR: "Lecture seule"},
	"all-schedules": {EN: "All my schedules", FR: "Tous mes plannings"},

	// Coming in
	"sign-in": {EN: "Sign in", FR: "Se connecter"},
	"sign-in-help": {
		EN: "No account, or a lost password? Ask whoever runs this server for a link.",
		FR: "Pas de compte, ou mot de passe perdu ? Demandez un lien à la personne qui gère ce serveur.",
	},
	"no-account": {EN: "No account yet", FR: "Pas encore de compte"},
	"no-account-help": {
		EN: "Open the one-time link that the server printed as it started, or run this on its machine:",
		FR: "Ouvrez le lien à usage unique affiché au démarrage du serveur, ou lancez ceci sur sa machine :",
	},
	"welcome": {EN: "Welcome", FR: "Bienvenue"},
	"welcome-first": {
		EN: "Make the first account. It gets the schedules already here, and can invite others.",
		FR: "Créez le premier compte. Il reçoit les plannings déjà présents et peut inviter d’autres personnes.",
	},
	"welcome-invited": {EN: "Choose a password for your account.", FR: "Choisissez un mot de passe pour votre compte."},
	"your-name":       {EN: "Your name", FR: "Votre nom"},
	"start":           {EN: "Continue", FR: "Continuer"},
	"consent":         {EN: "Connect an app", FR: "Connecter une application"},
	"consent-ask":     {EN: "Let “{0}” use your schedules?", FR: "Autoriser « {0} » à utiliser vos plannings ?"},
	"consent-as":      {EN: "It will act as {0}.", FR: "L’application agira au nom de {0}."},
	"publisher":       {EN: "Published by", FR: "Publiée par"},
	"unverified":      {EN: "Not verified: the app chose its own name", FR: "Non vérifié : l’application a choisi son nom"},
	"returns-to":      {EN: "Access goes to", FR: "Accès remis à"},
	"local-app":       {EN: "A program on this computer ({0})", FR: "Un programme de cet ordinateur ({0})"},
	"faulty-app":      {EN: "“{0}” sent a faulty request, so nothing was shared.", FR: "« {0} » a envoyé une demande incorrecte : rien n’a été partagé."},
	"back-to":         {EN: "Back to {0}", FR: "Retourner sur {0}"},
	"allow":           {EN: "Allow", FR: "Autoriser"},
	"deny":            {EN: "Deny", FR: "Refuser"},
	"consent-help": {
		EN: "Allow it only if you have just asked this app to connect. You can disconnect it at any time, under Connections.",
		FR: "N’autorisez que si vous venez de demander cette connexion. Vous pourrez y mettre fin à tout moment, dans Connexions.",
	},

	// Schedules
	"home":            {EN: "Schedules", FR: "Plannings"},
	"my-schedules":    {EN: "My schedules", FR: "Mes plannings"},
	"search":          {EN: "Search", FR: "Rechercher"},
	"search-by-name":  {EN: "Search by name", FR: "Rechercher par nom"},
	"found":           {EN: "{0} of {1} {1|schedule|schedules}", FR: "{0} sur {1} {1|planning|plannings}"},
	"print-portfolio": {EN: "Download the PDF", FR: "Télécharger le PDF"},
	"show-all":        {EN: "Show all", FR: "Tout afficher"},
	"no-schedules":    {EN: "No schedule yet", FR: "Pas encore de planning"},
	"no-schedules-help": {
		EN: "Start one, import a file, or connect your assistant and ask it to plan your project.",
		FR: "Créez-en un, importez un fichier, ou connectez votre assistant et demandez-lui de planifier votre projet.",
	},
	"connect":        {EN: "Connect an assistant", FR: "Connecter un assistant"},
	"deleted":        {EN: "{0} deleted {0|schedule|schedules}", FR: "{0} {0|planning supprimé|plannings supprimés}"},
	"undelete":       {EN: "Bring back", FR: "Rétablir"},
	"done-deleted":   {EN: "The schedule is deleted. You can bring it back below.", FR: "Le planning est supprimé. Vous pouvez le rétablir ci-dessous."},
	"done-undeleted": {EN: "The schedule is back.", FR: "Le planning est rétabli."},
	"new":            {EN: "New schedule", FR: "Nouveau planning"},
	"first-day":      {EN: "First day", FR: "Premier jour"},
	"holidays":       {EN: "National holidays", FR: "Jours fériés"},
	"none":           {EN: "None", FR: "Aucun"},
	"mode":           {EN: "When a block moves", FR: "Quand un bloc est déplacé"},
	"mode-push":      {EN: "Push what follows later, if needed", FR: "Repousser la suite, si nécessaire"},
	"mode-auto":      {EN: "Push what follows, and pull it back too", FR: "Repousser la suite, et la ramener aussi"},
	"mode-manual":    {EN: "Move nothing else", FR: "Ne rien déplacer d’autre"},
	"create":         {EN: "Create", FR: "Créer"},
	"import":         {EN: "Import a file", FR: "Importer un fichier"},
	"file":           {EN: "File", FR: "Fichier"},
	"file-help": {
		EN: "Excel, CSV, Microsoft Project (.mpp or XML), Primavera XER or P6 XML, GanttProject, Mermaid, PSPLIB or a JSON backup.",
		FR: "Excel, CSV, Microsoft Project (.mpp ou XML), XER de Primavera, GanttProject, Mermaid, PSPLIB ou sauvegarde JSON.",
	},
	"no-file":       {EN: "Choose a file that is not empty.", FR: "Choisissez un fichier qui n’est pas vide."},
	"read-again":    {EN: "Read the file again", FR: "Relire le fichier"},
	"do-preview":    {EN: "Preview", FR: "Aperçu"},
	"import-report": {EN: "Import report", FR: "Rapport d’import"},
	"imported":      {EN: "The file is imported", FR: "Le fichier est importé"},
	"open":          {EN: "Open the schedule", FR: "Ouvrir le planning"},

	// One schedule
	"plan":          {EN: "Plan", FR: "Planning"},
	"history":       {EN: "History", FR: "Historique"},
	"via-model":     {EN: "through the assistant", FR: "par l’assistant"},
	"via-view":      {EN: "in the view", FR: "dans la vue"},
	"via-screen":    {EN: "in the browser", FR: "dans le navigateur"},
	"via-following": {EN: "following a change made elsewhere", FR: "à la suite d’un changement fait ailleurs"},
	"via-cli":       {EN: "on the command line", FR: "en ligne de commande"},
	"before-after":  {EN: "Before and after", FR: "Avant et après"},
	"undo":          {EN: "Undo", FR: "Annuler"},
	"done-undone":   {EN: "The change is undone.", FR: "La modification est annulée."},
	"undone":        {EN: "Undone", FR: "Annulée"},
	"redo":          {EN: "Redo", FR: "Rétablir"},
	"done-redone":   {EN: "The change is back.", FR: "La modification est rétablie."},
	"newer":         {EN: "Newer", FR: "Plus récent"},
	"older":         {EN: "Older", FR: "Plus ancien"},
	"versions":      {EN: "Versions", FR: "Versions"},
	"versions-help": {
		EN: "A version names the plan as it stands, and never changes.",
		FR: "Une version donne un nom à l’état actuel du planning, et ne change jamais.",
	},
	"no-versions":  {EN: "No version has been saved.", FR: "Aucune version n’a été enregistrée."},
	"compare":      {EN: "Compare with now", FR: "Comparer à l’état actuel"},
	"restore":      {EN: "Restore", FR: "Restaurer"},
	"version-name": {EN: "Name of a new version", FR: "Nom d’une nouvelle version"},
	"save-version": {EN: "Save version", FR: "Enregistrer la version"},
	"done-version": {EN: "The version is saved.", FR: "La version est enregistrée."},
	"delete":       {EN: "Delete the schedule", FR: "Supprimer le planning"},
	"delete-help": {
		EN: "It disappears for everyone, and its links stop. An owner can bring it back whole.",
		FR: "Il disparaît pour tout le monde, et ses liens s’arrêtent. Un propriétaire peut le rétablir en entier.",
	},
	"members": {EN: "Members", FR: "Membres"},
	"access":  {EN: "Who has access", FR: "Qui a accès"},
	"access-help": {
		EN: "Viewers read. Editors change the plan. Owners also share and delete it.",
		FR: "Les lecteurs consultent. Les éditeurs modifient le planning. Les propriétaires peuvent aussi le partager et le supprimer.",
	},
	"your-role": {
		EN: "Your role: {0}. Only owners see and change who has access.",
		FR: "Votre rôle : {0}. Seuls les propriétaires voient et modifient les accès.",
	},
	"role":        {EN: "Role", FR: "Rôle"},
	"role-of":     {EN: "Role of {0}", FR: "Rôle de {0}"},
	"apply":       {EN: "Apply", FR: "Appliquer"},
	"give-access": {EN: "Give access", FR: "Donner l’accès"},
	"workers":     {EN: "Who does the work", FR: "Qui fait le travail"},
	"workers-help": {
		EN: "Blocks are assigned to them. They need no account, and being here gives no access.",
		FR: "Les blocs leur sont affectés. Aucun compte n’est nécessaire, et figurer ici ne donne aucun accès.",
	},
	"no-workers":   {EN: "Nobody yet.", FR: "Personne pour l’instant."},
	"capacity":     {EN: "{0}% of full time", FR: "{0} % d’un temps plein"},
	"add":          {EN: "Add", FR: "Ajouter"},
	"done-members": {EN: "The members are changed.", FR: "Les membres sont modifiés."},
	"links":        {EN: "Links", FR: "Liens"},
	"links-help": {
		EN: "Anyone who has a link can read the plan, with no account. With a filter, they get only the blocks that it keeps.",
		FR: "Quiconque a un lien peut consulter le planning, sans compte. Avec un filtre, seuls les blocs retenus lui parviennent.",
	},
	"no-links":     {EN: "No link is in use.", FR: "Aucun lien n’est actif."},
	"shows-all":    {EN: "The whole schedule", FR: "Tout le planning"},
	"shows-only":   {EN: "Only {0} · {1} {1|block|blocks} of {2}", FR: "Seulement {0} · {1} {1|bloc|blocs} sur {2}"},
	"until":        {EN: "until {0}", FR: "jusqu’au {0}"},
	"preview":      {EN: "Open", FR: "Ouvrir"},
	"link-name":    {EN: "Who it is for", FR: "Destinataire"},
	"no-link-name": {EN: "Say who the link is for.", FR: "Indiquez à qui le lien est destiné."},
	"filter":       {EN: "Filter (optional)", FR: "Filtre (facultatif)"},
	"link-fields":  {EN: "Custom fields to show", FR: "Champs personnalisés à montrer"},
	"with-fields":  {EN: "with {0}", FR: "avec {0}"},
	"days":         {EN: "Days", FR: "Durée en jours"},
	"make-link":    {EN: "Make a link", FR: "Créer un lien"},
	"done-link": {
		EN: "The link is ready. Open it to see what it shows, then copy it.",
		FR: "Le lien est prêt. Ouvrez-le pour voir ce qu’il montre, puis copiez-le.",
	},

	// Accounts
	"connections": {EN: "Connections", FR: "Connexions"},
	"connections-help": {
		EN: "Add this address as a connector in Claude, ChatGPT or VS Code. The app then sends you here to allow it.",
		FR: "Ajoutez cette adresse comme connecteur dans Claude, ChatGPT ou VS Code. L’application vous renvoie ensuite ici pour l’autoriser.",
	},
	"apps":          {EN: "Connected apps", FR: "Applications connectées"},
	"no-apps":       {EN: "No app is connected.", FR: "Aucune application n’est connectée."},
	"disconnect":    {EN: "Disconnect", FR: "Déconnecter"},
	"lost-schedule": {EN: "A schedule that you can no longer see", FR: "Un planning que vous ne voyez plus"},
	"tokens":        {EN: "Tokens", FR: "Jetons"},
	"tokens-help": {
		EN: "For scripts, and for clients that take a bearer token. One lasts until you revoke it.",
		FR: "Pour les scripts et les clients qui acceptent un jeton. Il dure jusqu’à sa révocation.",
	},
	"no-tokens":  {EN: "You have no token.", FR: "Vous n’avez aucun jeton."},
	"make-token": {EN: "Make a token", FR: "Créer un jeton"},
	"token-made": {EN: "Copy this token now. No other page shows it.", FR: "Copiez ce jeton maintenant. Aucune autre page ne l’affiche."},
	"account":    {EN: "My account", FR: "Mon compte"},
	"sign-out":   {EN: "Sign out", FR: "Se déconnecter"},
	"everywhere": {EN: "Sign out everywhere", FR: "Se déconnecter partout"},
	"everywhere-help": {
		EN: "End every session, connected app and one-hour link of yours. Your tokens and share links stay.",
		FR: "Mettez fin à toutes vos sessions, applications connectées et liens d’une heure. Vos jetons et liens de partage restent.",
	},
	"change-password-help": {
		EN: "Changing it ends your other sessions, connected apps and one-hour links. Your tokens and share links stay.",
		FR: "Le changer met fin à vos autres sessions, applications connectées et liens d’une heure. Vos jetons et liens de partage restent.",
	},
	"current-password": {EN: "Current password", FR: "Mot de passe actuel"},
	"new-password":     {EN: "New password", FR: "Nouveau mot de passe"},
	"change-password":  {EN: "Change password", FR: "Changer le mot de passe"},
	"done-password": {
		EN: "Your password is changed, and you are signed out everywhere else.",
		FR: "Votre mot de passe est changé, et vos autres connexions ont pris fin.",
	},
	"people": {EN: "People", FR: "Personnes"},
	"people-help": {
		EN: "Only people whom you invite can have an account. They see a schedule once its owner gives them access.",
		FR: "Seules les personnes que vous invitez ont un compte. Elles voient un planning quand son propriétaire leur y donne accès.",
	},
	"administrator": {EN: "Administrator", FR: "Administrateur"},
	"administrator-only": {
		EN: "Only the first account invites people. Ask whoever runs this server.",
		FR: "Seul le premier compte peut inviter. Demandez à la personne qui gère ce serveur.",
	},
	"invited":      {EN: "Invited", FR: "Invitation en attente"},
	"invite":       {EN: "Invite", FR: "Inviter"},
	"invite-again": {EN: "New link", FR: "Nouveau lien"},
	"invitation-made": {
		EN: "Send this link to {0}, and to nobody else. It works once, within {1} days.",
		FR: "Envoyez ce lien à {0}, et à personne d’autre. Il sert une fois, sous {1} jours.",
	},
}
