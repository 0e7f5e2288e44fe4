package web

import "github.com/palmaplan/palmaplan/layout/plan"

// formWords are the questions that forms ask, and what they report.
var formWords = map[string]*plan.Phrase{
	"question": {EN: "Confirm", FR: "Confirmer"},
	"item":     {EN: "{0}", FR: "{0}"},
	"amend":    {EN: "Change it", FR: "Modifier"},

	// Tokens, apps and sessions
	"ask-revoke-token": {EN: "Revoke the token {0}?", FR: "Révoquer le jeton {0} ?"},
	"ends-token": {
		EN: "Whatever uses it loses access at once, and the one-hour links that it asked for stop. It cannot be brought back.",
		FR: "Ce qui s’en sert perd aussitôt l’accès, et les liens d’une heure qu’il a demandés s’arrêtent. Il ne pourra pas être rétabli.",
	},
	"ask-disconnect": {EN: "Disconnect {0}?", FR: "Déconnecter {0} ?"},
	"ends-app": {
		EN: "The app loses access at once, and the one-hour links that it asked for stop. You can connect it again from the app.",
		FR: "L’application perd aussitôt l’accès, et les liens d’une heure qu’elle a demandés s’arrêtent. Vous pourrez la reconnecter depuis celle-ci.",
	},
	"already-ended": {
		EN: "That token or app is no longer among yours: its access has already ended.",
		FR: "Ce jeton ou cette application ne figure plus parmi les vôtres : son accès a déjà pris fin.",
	},
	"ask-everywhere": {EN: "Sign out everywhere?", FR: "Se déconnecter partout ?"},
	"ends-sessions": {
		EN: "Every browser is signed out, this one too, and your one-hour links stop. Your tokens and share links stay.",
		FR: "Tous les navigateurs sont déconnectés, celui-ci compris, et vos liens d’une heure s’arrêtent. Vos jetons et liens de partage restent.",
	},
	"ends-apps": {
		EN: "This disconnects {0} {0|app|apps}: {1}.",
		FR: "Cela déconnecte {0} {0|application|applications} : {1}.",
	},
	"agree-apps": {
		EN: "Disconnect my {0|app|apps} too: {1}",
		FR: "Déconnecter aussi {0|mon application|mes applications} : {1}",
	},
	"apps-unconfirmed": {
		EN: "Your password is not changed. A new one disconnects your apps: tick the box to agree.",
		FR: "Votre mot de passe n’est pas changé. En changer déconnecte vos applications : cochez la case pour accepter.",
	},
	"ask-invite-again": {EN: "Make a new link for {0}?", FR: "Créer un nouveau lien pour {0} ?"},
	"ends-invitation": {
		EN: "This address is already invited. The link made for it before stops working, even if you have sent it.",
		FR: "Cette adresse est déjà invitée. Le lien créé auparavant cesse de fonctionner, même si vous l’avez envoyé.",
	},

	// Roles
	"ask-deny":  {EN: "Remove the access of {0}?", FR: "Retirer l’accès de {0} ?"},
	"ask-lower": {EN: "Change the role of {0} from {1} to {2}?", FR: "Faire passer {0} du rôle {1} au rôle {2} ?"},
	"ends-reading": {
		EN: "{0} can no longer open {1}, and nor can that account’s apps, tokens and one-hour links.",
		FR: "{0} ne peut plus ouvrir {1}, pas plus que les applications, jetons et liens d’une heure de ce compte.",
	},
	"ends-editing": {EN: "{0} can no longer change the plan.", FR: "{0} ne peut plus modifier le planning."},
	"ends-owning":  {EN: "{0} can no longer share or delete it.", FR: "{0} ne peut plus le partager ni le supprimer."},
	"ends-own-role": {
		EN: "This is your own account. Only another owner can give you the role back.",
		FR: "C’est votre propre compte. Seul un autre propriétaire pourra vous rendre ce rôle.",
	},
	"ends-shares": {
		EN: "This ends for good {0} share {0|link|links} made by that account: {1}.",
		FR: "Cela met fin définitivement à {0} {0|lien de partage créé|liens de partage créés} par ce compte : {1}.",
	},
	"change-role": {EN: "Change the role", FR: "Changer le rôle"},
	"has-access": {
		EN: "Already has access: {0}, as {1}. Nothing was changed; set the role in the list.",
		FR: "A déjà accès : {0}, avec le rôle {1}. Rien n’a été changé ; réglez le rôle dans la liste.",
	},
	"has-role":      {EN: "{0} already has the role {1}. Nothing was changed.", FR: "{0} a déjà le rôle {1}. Rien n’a été changé."},
	"has-no-access": {EN: "{0} has no access. Nothing was changed.", FR: "{0} n’a pas accès. Rien n’a été changé."},
	"done-role":     {EN: "{0} now has the role {1}.", FR: "{0} a maintenant le rôle {1}."},
	"done-denied":   {EN: "{0} no longer has access to {1}.", FR: "{0} n’a plus accès à {1}."},

	// Share links
	"ask-revoke-link": {EN: "Revoke the link {0}?", FR: "Révoquer le lien {0} ?"},
	"ends-link": {
		EN: "It stops at once for everyone who has it. A new link would have another address.",
		FR: "Il s’arrête aussitôt pour tous ceux qui l’ont. Un nouveau lien aurait une autre adresse.",
	},
	"ask-link": {
		EN: "This link shows {0} {0|block|blocks} of {1}",
		FR: "Ce lien montre {0} {0|bloc|blocs} sur {1}",
	},
	"link-for":   {EN: "It is for {0}.", FR: "Il est destiné à {0}."},
	"link-shows": {EN: "It shows {0}.", FR: "Il montre {0}."},
	"link-more":  {EN: "{0} more", FR: "{0} de plus"},
	"link-grows": {EN: "A block that comes to match the filter appears too.", FR: "Un bloc qui viendra à correspondre au filtre apparaîtra aussi."},
	"keeps-none": {EN: "{0} matches no block. Check its spelling.", FR: "{0} ne correspond à aucun bloc. Vérifiez son orthographe."},
	"hides-none": {EN: "{0} matches no block, so it hides nothing. Check its spelling.", FR: "{0} ne correspond à aucun bloc, et ne masque donc rien. Vérifiez son orthographe."},
	"make-it":    {EN: "Make the link", FR: "Créer le lien"},

	// Schedules
	"ask-delete": {EN: "Delete {0}?", FR: "Supprimer {0} ?"},
	"ends-holders": {
		EN: "{0} other {0|person loses|people lose} it meanwhile: {1}.",
		FR: "{0} {0|autre personne en est privée|autres personnes en sont privées} entre-temps : {1}.",
	},
	"stops-shares": {
		EN: "{0} share {0|link stops|links stop} meanwhile: {1}.",
		FR: "{0} {0|lien de partage s’arrête|liens de partage s’arrêtent} entre-temps : {1}.",
	},
	"do-delete": {EN: "Delete", FR: "Supprimer"},
	"purge":     {EN: "Purge", FR: "Purger"},
	"ask-purge": {EN: "Purge {0} for good?", FR: "Purger {0} définitivement ?"},
	"ends-schedule": {
		EN: "Its plan, history, versions and share links are erased, with the tokens and apps limited to it. Nobody can bring it back.",
		FR: "Son contenu, son historique, ses versions et ses liens de partage sont effacés, avec les jetons et applications limités à ce planning. Personne ne pourra le rétablir.",
	},
	"purge-limits": {
		EN: "Earlier backups and exports still hold it. Changes to other schedules wait while the database is rewritten.",
		FR: "Les sauvegardes et exports antérieurs le contiennent toujours. Les modifications des autres plannings attendent pendant la réécriture de la base.",
	},
	"done-purged":   {EN: "{0} is purged for good.", FR: "{0} est purgé définitivement."},
	"done-restored": {EN: "The version is restored.", FR: "La version est restaurée."},
	"undo-restore":  {EN: "Undo the restore", FR: "Annuler la restauration"},
	"nothing-to-restore": {
		EN: "Nothing to restore: the plan is already the same as that version.",
		FR: "Rien à restaurer : le planning est déjà identique à cette version.",
	},
}
